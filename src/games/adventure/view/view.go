// Package view shows and sounds a run of the adventure: its world, the labels in it, and the HUD.
package view

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// View is a world together with the animations that it sets off. It never changes the world.
type View struct {
	*sim.World
	// Martin is the hero as the player has dressed him.
	Martin *model.Person
	set    *model.Set
	debris debris
	pose   model.Pose
	streak int
	// gate is the latest one answered, which sinks away, and gateArea its area.
	gate     *sim.Quiz
	gateArea int
	// firstPart is the index of the first program part that this stage holds.
	firstPart int
	banner    words.Phrase
	zone      int
	card      puzzleCard

	sinceBanner, sinceHurt, sinceMiss, sinceGate, sinceSlip, sinceLanding game.Ticks
}

// New returns the view of a world that has just been made.
func New(world *sim.World, set *model.Set, firstPart int, decoration *rand.Rand) *View {
	v := &View{
		World: world, Martin: model.Martin, set: set, debris: debris{rng: decoration}, firstPart: firstPart, zone: -1,
		sinceBanner: game.LongAgo, sinceHurt: game.LongAgo, sinceMiss: game.LongAgo, sinceGate: game.LongAgo, sinceSlip: game.LongAgo, sinceLanding: game.LongAgo,
	}
	v.arrive(&game.Events{})
	return v
}

// reaction is the sound of a happening, and the pixels that fly from it.
type reaction struct {
	sound  game.Sound
	pixels int
	speed  float32
	colors []draw.Color
}

var confetti = []draw.Color{ui.Accent, ui.Green, ui.Blue, ui.Red, ui.Violet}

var reactions = map[sim.What]reaction{
	sim.Jumped:        {sound: "jump"},
	sim.Landed:        {"land", 4, 2.5, []draw.Color{ui.White}},
	sim.Sprung:        {"spring", 10, 6, []draw.Color{ui.Green, ui.White}},
	sim.Fell:          {"fall", 12, 4, []draw.Color{ui.Blue, ui.White}},
	sim.Hurt:          {"hurt", 8, 5, []draw.Color{ui.Red}},
	sim.Healed:        {"heal", 8, 3, []draw.Color{ui.Red, ui.White}},
	sim.Drained:       {sound: "empty"},
	sim.Recharged:     {"recharged", 10, 4, []draw.Color{ui.Blue}},
	sim.Overpowered:   {"overpower", 24, 12, []draw.Color{ui.Blue, ui.White}},
	sim.Struck:        {"hit", 5, 5, []draw.Color{ui.White, ui.Accent}},
	sim.Blocked:       {"clink", 4, 5, []draw.Color{ui.Blue}},
	sim.Exploded:      {"boom", 10, 9, []draw.Color{ui.Orange, ui.Accent}},
	sim.Popped:        {"pop", 20, 7, confetti},
	sim.Appeared:      {"", 6, 3, []draw.Color{ui.Violet}},
	sim.Spat:          {sound: "spit"},
	sim.Collected:     {"pickup", 18, 6, []draw.Color{ui.Accent, ui.White}},
	sim.AnsweredRight: {"gate", 36, 9, confetti},
	sim.AnsweredWrong: {"hurt", 12, 6, []draw.Color{ui.Red}},
	sim.Fitted:        {"", 10, 5, []draw.Color{ui.Green, ui.White}},
	sim.Slipped:       {sound: "bump"},
	sim.Opened:        {"level-up", 24, 9, []draw.Color{ui.Blue, ui.White}},
	sim.Warned:        {sound: "warn"},
	sim.ShieldFell:    {"shield-down", 36, 13, []draw.Color{ui.Blue, ui.White}},
	sim.BossPopped:    {"part", 90, 15, confetti},
}

// Step follows one tick of the world.
func (v *View) Step(out *game.Events) {
	for _, age := range [...]*game.Ticks{&v.sinceBanner, &v.sinceHurt, &v.sinceMiss, &v.sinceGate, &v.sinceSlip, &v.sinceLanding} {
		*age++
	}
	v.debris.step()
	v.stepPose()
	for _, happening := range v.Happened {
		r := reactions[happening.What]
		v.debris.burst(happening.At, r.pixels, r.speed, r.colors)
		play(out, r.sound)
		v.react(happening, out)
	}
}

// play asks for a sound once a tick at most: several of one kind at once would clip.
func play(out *game.Events, sound game.Sound) {
	if sound != "" && !slices.Contains(out.Sounds, sound) {
		out.Play(sound)
	}
}

func (v *View) react(happening sim.Happening, out *game.Events) {
	switch happening.What {
	case sim.Fired:
		play(out, Arms[v.Hero.Used].sound)
	case sim.Landed:
		v.sinceLanding = 0
	case sim.Hurt, sim.Fell:
		v.sinceHurt = 0
	case sim.AnsweredWrong:
		v.sinceHurt, v.sinceMiss, v.streak = 0, 0, 0
	case sim.AnsweredRight:
		if v.Here().Doors > 0 {
			v.gate, v.gateArea, v.sinceGate = v.Quiz, v.Area, 0
		}
	case sim.Fitted:
		v.streak++
		v.sinceSlip = game.LongAgo
		play(out, game.Ding(v.streak))
	case sim.Slipped:
		v.sinceSlip, v.streak = 0, 0
	case sim.Collected:
		v.announce(words.Phrase{ID: "adventure.mission.count", Count: v.MissionDone(), Other: v.Stage.Mission.Parts})
	case sim.Reached:
		v.arrive(out)
	case sim.BossPopped:
		v.announce(words.Phrase{ID: "adventure.boss.beaten"})
		if v.Boss.Part {
			v.announce(words.Phrase{ID: "adventure.part.won", Count: v.partIndex() + 1, Other: len(sim.FormatCommand)})
		}
	default:
	}
}

func (v *View) announce(phrase words.Phrase) { v.banner, v.sinceBanner = phrase, 0 }

func (v *View) arrive(out *game.Events) {
	area := v.Here()
	v.streak, v.sinceMiss, v.sinceSlip = 0, game.LongAgo, game.LongAgo
	switch {
	case area.Level > 0 && !area.NoCheckpoint:
		v.announce(words.Phrase{ID: "adventure.checkpoint"})
		play(out, "checkpoint")
	case area.ZoneIndex != v.zone && area.Boss == nil:
		v.announce(words.Phrase{ID: v.Stage.ZoneName(area)})
		play(out, "checkpoint")
	}
	v.zone = area.ZoneIndex
}

// partIndex returns which program part the boss in hand keeps.
func (v *View) partIndex() int {
	index := v.firstPart
	for _, area := range v.Stage.Areas[:v.Area] {
		if area.Boss != nil && area.Boss.Part {
			index++
		}
	}
	return index
}

func (v *View) stepPose() {
	const fullPace = 8.6
	h := &v.Hero
	ease := func(value *float32, on bool) {
		if *value *= 0.7; on {
			*value += 0.3
		}
	}
	ease(&v.pose.Airborne, !h.Grounded)
	ease(&v.pose.Aim, h.Aiming > 0)
	ease(&v.pose.Cheer, v.Won() || v.Puzzle != nil && v.Puzzle.Carried >= 0)
	v.pose.Stride, v.pose.Pace = h.Stride, min(sim.Apart(h.Velocity, sim.Vec{})/fullPace, 1)
	v.pose.Weapon = Arms[v.Weapons[0]].Color
	if h.Used != "" {
		v.pose.Weapon = Arms[h.Used].Color
	}
}

// Music returns the piece that fits.
func (v *View) Music() game.Music {
	switch id := v.Stage.ID; {
	case v.Boss != nil && !v.Boss.Gone:
		return "boss"
	case id == stage.Prologue:
		return "adventure"
	case id == stage.Final1, id == stage.Final2, id == stage.Inferno:
		return "finals"
	default:
		return game.Music(id)
	}
}

// Draw paints the run the given share of the way through the latest tick.
func (v *View) Draw(c *ui.Canvas, between float32, player string) {
	v.DrawWorld(c.List, between)
	v.drawLabels(c, between)
	v.drawHUD(c, between, player)
}
