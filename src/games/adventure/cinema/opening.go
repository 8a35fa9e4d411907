package cinema

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
)

const partCount = len(sim.FormatCommand)

// Before returns the scenes that lead into a stage.
func Before(id stage.ID) []*Scene {
	switch id {
	case stage.Prologue:
		return []*Scene{school(), university(), building(), takeover(), shattering(), dive("adventure.tale.quest", martin, labAlarm, circuits)}
	case stage.Chinese:
		return []*Scene{heckle("adventure.tale.chinese.heckle", ink, 0), dive("adventure.tale.chinese", nil, cityNight, ink)}
	case stage.English:
		return []*Scene{heckle("adventure.tale.english.heckle", library, 1), dive("adventure.tale.english", nil, cityNight, library)}
	case stage.Maths:
		return []*Scene{heckle("adventure.tale.maths.heckle", numbers, 2), dive("adventure.tale.maths", nil, cityNight, numbers)}
	case stage.Social:
		return []*Scene{heckle("adventure.tale.social.heckle", harbour, 3), dive("adventure.tale.social", nil, cityNight, harbour)}
	case stage.Final1:
		return []*Scene{heckle("adventure.tale.final1.heckle", glitches, 4), dive("adventure.tale.final1", nil, cityNight, glitches)}
	case stage.Final2:
		return []*Scene{joining(), heckle("adventure.tale.final2.heckle", core, partCount), dive("adventure.tale.final2", martin, cityNight, core)}
	default:
		return []*Scene{plea(), dive("adventure.tale.inferno", nil, labBright, fire)}
	}
}

func school() *Scene {
	door, mark := vec{-7.8, 0, 5}, vec{2, 0, -1}
	act := func(k *take) {
		k.boat(vec{20, 0, 34})
		at, pose := k.run(door, mark, 0.6, 3.3)
		hop := k.share(3.5, 4.1)
		pose.Airborne, pose.Rising, pose.Land = k.during(3.35, 3.85), 1-hop, k.during(3.95, 4.25)
		pose.Wave, pose.Mood = k.after(4.5), model.HappyFace
		k.martin(at.Add(space.Up(0.7*arc(hop))), mix(space.YawOf(mark.Sub(door)), towardUs, k.after(3.2)), pose)
		k.put(star(), mark.Add(vec{1.1, 2.35 + 0.06*wave(k.clock/2), 0}), 0.4*wave(k.clock/3), 0.7*k.pop(3.8))
		k.burst(mark.Add(vec{1.1, 2.35, 0}), 3.8, 1.2, model.Yellow)
		k.person(model.Citizens[4], vec{-3.6, 0, 1.2}, towardUs-0.6, model.Pose{Cheer: k.during(3.8, 6), Wave: k.during(1, 3), Mood: model.HappyFace})
		k.friend(model.Caretaker, vec{-6.2, 0, 1.4}, towardUs-0.7, k.seconds > 3.8)
	}
	return &Scene{
		Text: "adventure.tale.school", Music: "story",
		cues:  []cue{{0.3, "tram-bell"}, {3.5, "jump"}, {3.8, "star"}},
		shots: []shot{{5, harbourMorning, camera{vec{1, 6, -9}, vec{-3, 4, 5}}, camera{vec{1.2, 1.3, -5.7}, vec{0.3, 1.8, 0}}, act}},
	}
}

func university() *Scene {
	gate, mark := vec{3.5, 0, -7}, vec{1.6, 0, 1.5}
	act := func(k *take) {
		k.city(daylitGlass, 0)
		at, pose := k.run(gate, mark, 1.4, 4.2)
		pose.Cheer, pose.Idle = k.during(4.7, 6.5), k.after(8)
		pose.Mood = k.face(model.SurprisedFace, 4.6, model.HappyFace)
		k.martin(at, mix(-0.2, 0.25-towardUs, k.ease(4.3, 4.8)), pose)
		k.person(model.Citizens[2], vec{-5, 0, 7}, towardUs-0.5, model.Pose{Wave: k.after(3), Mood: model.HappyFace})
		k.person(model.Citizens[3], vec{7.5, 0, 8}, towardUs+0.6, model.Pose{Wave: k.after(3.5), Time: 1, Mood: model.HappyFace})
		k.put(tram(), vec{70*fraction(k.clock/22+0.3) - 35, 1.6, 26.8}, 0, 3)
	}
	return &Scene{
		Text: "adventure.tale.city", Music: "story",
		cues:  []cue{{0.2, "whoosh"}, {1.6, "tram-bell"}, {4.7, "checkpoint"}},
		shots: []shot{{5.5, cityMorning, camera{vec{16, 24, -6}, vec{0, 12, 30}}, camera{vec{1, 0.9, -2.6}, vec{0, 2.1, 3}}, act}},
	}
}

// builderAt is where Martin stands in the lab, with only the sky behind him.
var builderAt = vec{0.2, 0, 1}

// building has Martin throw the computer's pieces into place, and switch it on.
func building() *Scene {
	act := func(k *take) {
		k.standUnder(computerAt, k.pop(0.3))
		for i := range 5 {
			start := 0.5 + 0.35*float32(i)
			flown := k.share(start, start+0.6)
			if flown > 0 && flown < 1 {
				at := space.Toward(builderAt.Add(space.Up(1.2)), computerAt, flown).Add(space.Up(1.6 * arc(flown)))
				k.tumble(microchip(), at, 5*flown, 0.8, draw.Color{})
			}
			k.burst(computerAt.Add(vec{scatter(i, 0), scatter(i, 1), -1}), start+0.6, 1.2, model.Yellow)
		}
		awake := face{open: k.ease(3.3, 3.7), gaze: k.during(4, 5.4), talk: k.talk(4.2, 5.2)}
		size := (k.pop(1.1) + k.pop(1.8) + k.pop(2.5)) / 3
		if size > 0 {
			k.head(k.swaying(computerAt, computerYaw, computerSize*size, awake), awake, k.pop(2.8))
		}
		k.put(heart(), computerAt.Add(vec{3, 0.9 + 0.1*wave(k.clock/2), -1}), 0, k.pop(4.4))
		k.martin(builderAt, mix(-1.1, 0.5-towardUs, k.ease(4.3, 4.8)), model.Pose{
			Aim: k.during(0.2, 2.4), Recoil: k.talk(0.3, 2.2), Think: k.during(2.6, 3.5), Cheer: k.during(3.8, 7), Mood: k.face(model.DeterminedFace, 3.5, model.HappyFace),
		})
		k.robot(builderAt.Add(vec{1.5, 0.7, 0}), towardUs+0.6, model.RobotPose{Mood: k.mood(ui.Calm, 3.6, ui.Happy)})
	}
	return &Scene{
		Text: "adventure.tale.build", Music: "story",
		cues:  []cue{{0.3, "place"}, {1.1, "ding1"}, {1.45, "ding2"}, {1.8, "ding3"}, {2.15, "ding4"}, {2.5, "ding5"}, {3.2, "boot"}, {4.4, "heal"}},
		shots: []shot{{5.5, labBright, camera{vec{-4, 3.4, -4.5}, vec{-1.8, 1.8, 3}}, camera{vec{-0.6, 1.4, -3.3}, vec{-1.2, 2.3, 3}}, act}},
	}
}

// takeover has the computer get a sum wrong, take fright, and turn on the city.
func takeover() *Scene {
	turning := func(k *take) {
		turned := k.ease(2.1, 2.7)
		k.computer(face{open: 1, gaze: k.during(0.3, 1.7), worry: k.after(1) * (1 - turned), wicked: turned, talk: k.talk(2.7, 4)})
		k.slate(computerAt.Add(vec{3.5, 0.2, -1.2}), 0.9*(k.pop(0.1)-k.after(2.1)), slip(), k.pop(0.9), 0)
		k.burst(computerAt.Add(vec{3.5, 0.2, -1.2}), 2.2, 2, wicked)
	}
	spreading := func(k *take) {
		var red float32
		for row := range streets {
			red += k.after(0.5 + 0.7*float32(row))
		}
		k.city(lamplight, red)
		gloat := face{open: 1, wicked: 1, talk: k.talk(3.2, 4.6)}
		size := k.pop(3.1)
		if size > 0 {
			k.head(k.swaying(vec{3, 15.5, 22}, 0, 3.2*size, gloat), gloat, 1)
		}
	}
	return &Scene{
		Text: "adventure.tale.wrong", Speaker: wickedComputer, Music: "menace",
		cues: []cue{{0.9, "wrong"}, {2.1, "glitch"}, {2.7, "heckle"}, {4, "slam"}, {4.7, "slam"}, {5.4, "slam"}, {6.1, "slam"}, {6.7, "boss-laugh"}},
		shots: []shot{
			{3.5, labBright, camera{vec{-1, 2.6, -2}, vec{-2, 3, 5}}, camera{vec{-2, 2.5, -0.4}, vec{-2.6, 3.5, 5}}, turning},
			{4, cityNight, camera{vec{-4, 12, 4}, vec{0, 11, 30}}, camera{vec{3, 15, 1}, vec{2, 15, 30}}, spreading},
		},
	}
}

// shattering has the command fly at the computer, break on its shield, and drain into the great screen.
func shattering() *Scene {
	const thrown, broken, drained = 1.9, 2.4, 3.6
	held := builderAt.Add(vec{1.8, 2.5, 0}) // to the right, clear of the computer's face
	shield := computerAt.Add(vec{1.2, 0, -2})
	act := func(k *take) {
		k.computer(face{open: 1, wicked: 1, gaze: 0.8, talk: k.talk(2.8, 4.4)})
		k.portal(k.ease(2.9, 3.5), circuits.deep, circuits.bright)
		k.glow(shield, 3*k.during(2.1, 2.7), wicked.Fade(0.7))
		k.burst(shield, broken, 3.5, model.Yellow)
		for i := range partCount {
			n := float32(i)
			flight, flung := k.share(thrown, broken), k.share(broken, broken+1)
			flung *= 2 - flung
			at := space.Toward(held, shield, flight*flight).Add(vec{0.52 * (n - 3.5), 0, 0})
			at = space.Toward(at, vec{0.6*n - 0.3, 3.5 + 0.7*wave(0.42*n), 2 + 0.5*scatter(i, 0)}, flung)
			sucked := k.ease(drained+0.2*(7-n), drained+0.2*(7-n)+0.9)
			at = space.Toward(at, portalAt.Add(vec{-0.2, 0, -0.8}), sucked).Add(space.Up(-0.7 * arc(sucked) * wave(sucked)))
			k.tumble(model.Part(i), at, flung*0.6*scatter(i, 1)+7*sucked*sucked, 0.38*k.pop(0.2+0.15*n)*(1-sucked*sucked*sucked), draw.Color{})
		}
		heading := mix(towardUs+0.3, towardUs+1.4, k.during(1.6, 3.2)) - 1.3*k.during(3.6, 5.8)
		k.martin(builderAt, heading, model.Pose{
			Carry: k.during(0, 1.7), Aim: k.during(1.7, 2.4), Flinch: k.during(2.4, 3), Slump: k.during(5.8, 7),
			Mood: k.face(model.DeterminedFace, broken, k.face(model.SurprisedFace, 5.8, k.face(model.SadFace, 7.2, model.DeterminedFace))),
		})
		k.robot(builderAt.Add(vec{1.6, 0.3, -0.4}), towardUs, model.RobotPose{Mood: k.mood(ui.Calm, broken, ui.Worried)})
	}
	return &Scene{
		Text: "adventure.tale.split", Music: "menace",
		cues:  []cue{{0.2, "powerup-appear"}, {thrown, "whoosh"}, {broken, "crack"}, {2.9, "boss-laugh"}, {drained + 0.4, "dive"}},
		shots: []shot{{6.5, labAlarm, camera{vec{0.2, 1.3, -3.3}, vec{0.2, 2.3, 2}}, camera{vec{0.6, 1.6, -4}, vec{0.4, 2.5, 3}}, act}},
	}
}

// joining clicks the eight parts together over Martin's head.
func joining() *Scene {
	const first, each, whole = 1, 0.35, 4
	cues := []cue{{whole, "cheer"}}
	for i := range partCount {
		cues = append(cues, cue{first + each*float32(i), ding(i)})
	}
	act := func(k *take) {
		row := vec{0, 2.7 + 0.05*wave(k.clock/2), 0}
		k.glow(row.Add(vec{0, 0, 0.6}), 3.2*k.after(whole), model.Yellow.Fade(0.5))
		for i := range partCount {
			n := float32(i)
			turns := n/8 + k.clock/5
			home, set := row.Add(vec{0.7 * (n - 3.5), 0, 0}), k.ease(first+each*n-0.45, first+each*n)
			circling := vec{2.6 * wave(turns), 1.2 + 0.7*wave(turns+0.25), 1.6 * wave(turns+0.25)}
			k.tumble(model.Part(i), space.Toward(circling, home, set), 0.5*(1-set)*wave(2*turns), 0.5, draw.Color{})
			k.burst(home, first+each*n, 0.8, model.White)
		}
		k.martin(vec{}, towardUs, model.Pose{Look: 0.5 * wave(k.clock/3) * (1 - k.after(3)), Cheer: k.after(whole), Mood: k.face(model.SurprisedFace, whole, model.HappyFace)})
		k.robot(vec{1.6, 0.5, 0}, towardUs+0.4, model.RobotPose{Mood: k.mood(ui.Calm, whole, ui.Happy)})
	}
	return &Scene{
		Text: "adventure.tale.whole", Music: "story", cues: cues,
		shots: []shot{{5, labBright, camera{vec{-3, 3.6, -5.4}, vec{0, 1.6, 0}}, camera{vec{0, 1.4, -4.4}, vec{0, 1.7, 0}}, act}},
	}
}
