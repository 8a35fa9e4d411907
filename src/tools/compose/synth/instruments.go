package synth

// instruments is the orchestra. A new instrument is a new entry here.
var instruments = map[string]Instrument{
	"pulse": analog{
		width: 0.32, detunes: []cents{0}, vibrato: 14,
		cutoff: 2400, sweep: 2600, sweepDecay: 0.12, resonance: 0.8,
		envelope: envelope{attack: 0.005, decay: 0.18, sustain: 0.62, release: 0.07},
	},
	"saw": analog{
		detunes: []cents{0, -8, 9}, vibrato: 12,
		cutoff: 2100, sweep: 1800, sweepDecay: 0.25, resonance: 0.9,
		envelope: envelope{attack: 0.012, decay: 0.3, sustain: 0.75, release: 0.12},
	},
	"brass": analog{
		detunes: []cents{0, 7}, vibrato: 8,
		cutoff: 1500, sweep: 3000, sweepDecay: 0.2, resonance: 1,
		envelope: envelope{attack: 0.015, decay: 0.25, sustain: 0.7, release: 0.14},
	},
	"flute": analog{
		width: 0.42, detunes: []cents{0}, sine: 0.7, vibrato: 13,
		cutoff: 2200, sweep: 1000, sweepDecay: 0.1, resonance: 0.6,
		envelope: envelope{attack: 0.045, decay: 0.6, sustain: 0.75, release: 0.16},
	},
	"pluck": analog{
		width: 0.42, detunes: []cents{0, 6},
		cutoff: 650, sweep: 3800, sweepDecay: 0.05, resonance: 1.1,
		envelope: envelope{attack: 0.003, decay: 0.14, release: 0.09},
	},
	// The saw's overtones carry the line on laptop speakers, which lose the sine.
	"bass": analog{
		detunes: []cents{0}, sine: 0.35,
		cutoff: 480, sweep: 1000, sweepDecay: 0.07, resonance: 1,
		envelope: envelope{attack: 0.005, decay: 0.4, sustain: 0.5, release: 0.06},
	},
	"pad": analog{
		detunes: []cents{0, -9, 10},
		cutoff:  1400, resonance: 0.6,
		envelope: envelope{attack: 0.25, sustain: 1, release: 0.4},
	},
	"blip": analog{
		width: 0.5, detunes: []cents{0}, sine: 1.5,
		cutoff: 2200, resonance: 0.7,
		envelope: envelope{attack: 0.003, decay: 0.12, sustain: 0.4, release: 0.04},
	},
	// A square wave has only odd harmonics, like a clarinet's low register.
	"clarinet": analog{
		width: 0.5, detunes: []cents{0}, vibrato: 9,
		cutoff: 2000, sweep: 900, sweepDecay: 0.08, resonance: 0.7,
		envelope: envelope{attack: 0.022, decay: 0.4, sustain: 0.8, release: 0.07},
	},
	// A Chinese bamboo flute: its membrane makes it brighter than "flute".
	"dizi": analog{
		detunes: []cents{0}, sine: 1.1, vibrato: 24,
		cutoff: 3800, sweep: 1200, sweepDecay: 0.06, resonance: 0.7,
		envelope: envelope{attack: 0.035, decay: 0.8, sustain: 0.8, release: 0.12},
	},
	"accordion": analog{
		width: 0.22, detunes: []cents{0, -13, 14},
		cutoff: 3200, resonance: 0.6,
		envelope: envelope{attack: 0.018, sustain: 1, release: 0.05},
	},
	"chip": analog{
		width: 0.25, detunes: []cents{0},
		cutoff: 4500, resonance: 0.6,
		envelope: envelope{attack: 0.002, decay: 0.09, sustain: 0.7, release: 0.012},
	},
	"acid": analog{
		detunes: []cents{0}, sine: 0.3,
		cutoff: 420, sweep: 1900, sweepDecay: 0.045, resonance: 3,
		envelope: envelope{attack: 0.003, decay: 0.15, sustain: 0.5, release: 0.025},
	},
	"upright": analog{
		detunes: []cents{0}, sine: 0.5,
		cutoff: 420, sweep: 600, sweepDecay: 0.09, resonance: 0.6,
		envelope: envelope{attack: 0.008, decay: 0.3, release: 0.08},
	},

	"ray": fm{
		ratio: 2.02, index: 1.6, indexDecay: 0.1,
		envelope: envelope{attack: 0.003, decay: 0.2, sustain: 0.2, release: 0.06},
	},
	"epiano": fm{
		ratio: 1, index: 1.5, indexDecay: 0.45, tine: 0.09,
		envelope: envelope{attack: 0.003, decay: 0.95, release: 0.18},
	},

	"bell":    struck{{1, 1, 0.2}, {2, 0.3, 0.11}, {3, 0.12, 0.07}, {5.4, 0.06, 0.025}},
	"celesta": struck{{1, 1, 0.55}, {2, 0.22, 0.3}, {4, 0.16, 0.12}, {6.8, 0.04, 0.03}},
	"marimba": struck{{1, 1, 0.22}, {2, 0.15, 0.12}, {4, 0.45, 0.07}, {9.9, 0.14, 0.015}},
	"harp":    struck{{1, 1, 0.5}, {2, 0.5, 0.3}, {3, 0.25, 0.18}, {4, 0.12, 0.11}, {5, 0.07, 0.07}, {6, 0.04, 0.04}},
	"block":   struck{{1, 1, 0.03}, {1.58, 0.25, 0.012}, {2.7, 0.15, 0.007}},

	"musicbox": struck{{1, 1, 0.3}, {2, 0.1, 0.15}, {3, 0.2, 0.09}, {6.27, 0.14, 0.03}},
	"zheng":    struck{{1, 1, 0.55}, {2, 0.75, 0.36}, {3, 0.6, 0.24}, {4.01, 0.3, 0.16}, {5.02, 0.28, 0.1}, {6.03, 0.18, 0.07}, {8.06, 0.1, 0.04}},
	"pipa":     struck{{1, 1, 0.13}, {2, 0.9, 0.1}, {3, 0.7, 0.075}, {4, 0.5, 0.055}, {5, 0.3, 0.04}, {7, 0.15, 0.02}},
	"gong":     struck{{1, 1, 0.9}, {1.5, 0.6, 0.8}, {2.02, 0.6, 0.7}, {2.76, 0.45, 0.5}, {3.43, 0.35, 0.4}, {4.9, 0.2, 0.3}, {6.6, 0.1, 0.2}},
	"tin":      struck{{1, 1, 0.045}, {1.47, 0.5, 0.035}, {2.09, 0.35, 0.025}, {2.56, 0.2, 0.015}},
	"handbell": struck{{1, 1, 0.28}, {1.004, 0.4, 0.24}, {2.32, 0.7, 0.17}, {3.87, 0.4, 0.09}, {5.6, 0.2, 0.04}},
	"tamtam":   struck{{1, 1, 0.55}, {1.03, 0.4, 0.5}, {1.52, 0.7, 0.5}, {2.11, 0.7, 0.45}, {2.76, 0.6, 0.4}, {3.43, 0.5, 0.35}, {4.9, 0.35, 0.3}, {6.6, 0.25, 0.25}, {8.9, 0.15, 0.2}},
	"droplet":  struck{{1, 1, 0.035}},

	"wind": noise{
		focus:    1.6,
		envelope: envelope{attack: 0.012, sustain: 1, release: 0.12},
	},
	"flutter": noise{
		focus: 1.2, flutter: 24, depth: 0.92,
		envelope: envelope{attack: 0.008, decay: 0.5, sustain: 0.4, release: 0.1},
	},
	"crackle": noise{
		focus: 0.8, grains: 70,
		envelope: envelope{attack: 0.002, decay: 0.3, sustain: 0.3, release: 0.08},
	},

	"kick":    drum{from: 170, to: 54, drop: 0.025, skin: 1, skinDecay: 0.085, rattle: 0.15, band: 2200, focus: 0.7, rattleDecay: 0.006},
	"snare":   drum{from: 260, to: 185, drop: 0.015, skin: 0.55, skinDecay: 0.04, rattle: 1, band: 3200, focus: 0.55, rattleDecay: 0.055},
	"rim":     drum{from: 900, to: 780, drop: 0.004, skin: 0.7, skinDecay: 0.012, rattle: 0.7, band: 2100, focus: 1.6, rattleDecay: 0.014},
	"tom":     drum{from: 220, to: 125, drop: 0.05, skin: 1, skinDecay: 0.09, rattle: 0.15, band: 1400, focus: 0.7, rattleDecay: 0.015},
	"hat":     drum{rattle: 1, band: 8500, focus: 1.6, rattleDecay: 0.02},
	"openhat": drum{rattle: 1, band: 8000, focus: 1.6, rattleDecay: 0.075},
	"shaker":  drum{rattle: 1, band: 6200, focus: 1.8, swell: 0.014, rattleDecay: 0.028},
	"cymbal":  drum{rattle: 1, band: 6500, focus: 1, swell: 0.004, rattleDecay: 0.38},
	"swish":   drum{rattle: 1, band: 1300, focus: 1.1, swell: 0.025, rattleDecay: 0.028},
	"brush":   drum{rattle: 1, band: 3600, focus: 0.7, swell: 0.008, rattleDecay: 0.06},
	"puff":    drum{rattle: 1, band: 750, focus: 1.2, rattleDecay: 0.025},
	"whoosh":  drum{rattle: 1, band: 1700, focus: 1.8, swell: 0.08, rattleDecay: 0.08},
	"blast":   drum{from: 210, to: 70, drop: 0.06, skin: 0.22, skinDecay: 0.12, rattle: 1, band: 380, focus: 1.1, rattleDecay: 0.12},
}
