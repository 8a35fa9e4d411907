package cinema

import (
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
)

// Ending returns the scenes that follow the last boss.
func Ending() []*Scene {
	return []*Scene{waking(), cheering(), sittingApart(), sittingDown(), confessing(), tryingTogether(), curtainCall(), smouldering()}
}

// ding returns a note of a rising scale of eight.
func ding(note int) game.Sound { return game.Sound("ding" + strconv.Itoa(note+1)) }

func waking() *Scene {
	wiping := func(k *take) {
		k.computer(face{open: 1 - k.ease(1.9, 2.7), wicked: 1 - k.ease(1.4, 2.2), worry: k.after(1.2)})
		for i := range partCount {
			flown := k.ease(0.3+0.14*float32(i), 0.8+0.14*float32(i))
			at := space.Toward(builderAt.Add(vec{0.6 * (float32(i) - 3.5), 2.5, 0}), computerAt, flown)
			k.put(model.Part(i), at, 0, 0.43*(1-flown*flown*flown))
		}
		k.burst(computerAt.Add(vec{0, 0, -1}), 1.8, 3, model.Yellow)
		k.martin(builderAt, towardUs+1.5, model.Pose{Aim: 1 - k.after(2.2), Mood: model.DeterminedFace})
		k.robot(builderAt.Add(vec{1.5, 0.7, 0}), towardUs+0.9, model.RobotPose{})
	}
	booting := func(k *take) {
		k.computer(face{open: 0.3*k.after(0.3) + 0.7*k.after(1.1), gaze: k.during(2, 9) - k.during(1.3, 1.8), talk: k.talk(2.2, 4)})
		k.put(heart(), computerAt.Add(vec{3, 0.9 + 0.1*wave(k.clock/2), -1}), 0, k.pop(2.4))
		k.martin(builderAt, towardUs+mix(1.5, 0.6, k.after(2.6)), model.Pose{Think: 1 - k.after(1.6), Wave: k.after(2.6), Mood: k.face(model.CalmFace, 1.6, model.HappyFace)})
		k.robot(builderAt.Add(vec{1.5, 0.7, 0}), towardUs+0.6, model.RobotPose{Mood: k.mood(ui.Calm, 2, ui.Happy)})
	}
	return &Scene{
		Text: "adventure.tale.mended", Speaker: kindComputer, Music: "ending",
		cues: []cue{{0.3, "whoosh"}, {1.7, "power-down"}, {3.7, "boot"}, {5.6, "talk"}},
		shots: []shot{
			{3.4, labAlarm, camera{vec{0.6, 1.6, -4}, vec{-0.8, 2.1, 3}}, camera{vec{-0.8, 1.6, -3}, vec{-1.8, 2.2, 3}}, wiping},
			{4.4, labBright, camera{vec{-2.6, 3, 0.6}, computerAt}, camera{vec{-0.6, 1.4, -3.3}, vec{-1.2, 2.3, 3}}, booting},
		},
	}
}

// friendsMet are in the order that they stand in, from the left.
var friendsMet = [...]*model.Friend{model.Caretaker, model.Owl, model.Panda, model.Professor, model.Conductor, model.LostFile}

// friendsPlace leaves a gap in the middle of the line, so that no one is behind Martin.
func friendsPlace(i int, gap float32) vec {
	n := float32(i) - 2.5
	if n < 0 {
		gap = -gap
	}
	return vec{1.7*n + gap, 0, 2.2 - 0.12*n*n}
}

func cheering() *Scene {
	act := func(k *take) {
		k.city(daylitGlass, 0)
		for i, friend := range friendsMet {
			at := friendsPlace(i, 1.7)
			hop := k.share(0.8+0.4*float32(i), 1.3+0.4*float32(i))
			k.friend(friend, at.Add(space.Up(0.6*arc(hop))), towardUs+at[0]/12, true)
		}
		for i, x := range [...]float32{-4.7, 4.7} {
			k.person(model.Citizens[i*4], vec{x, 0, -1.4}, towardUs+x/9, model.Pose{Cheer: 1, Time: float32(i) / 5})
		}
		k.martin(vec{0, 0, -0.6}, towardUs, model.Pose{Wave: 1 - k.after(3.7), Dance: k.after(3.7), Mood: model.HappyFace})
		k.robot(vec{-1, 2.7, 0.4}, towardUs, model.RobotPose{Mood: ui.Happy})
		k.confetti(vec{}, -3)
	}
	return &Scene{
		Text: "adventure.tale.thanks", Music: "ending",
		cues:  []cue{{0.3, "cheer"}, {2, "tram-bell"}, {3.8, "win"}},
		shots: []shot{{6, cityMorning, camera{vec{-2, 5, -6}, vec{-2, 2, 2}}, camera{vec{0, 2.2, -6.8}, vec{0, 2.4, 2}}, act}},
	}
}

// Where everyone is at the bench.
var (
	childsSeat  = benchAt.Add(vec{0.55, seatHeight, -0.15})
	martinsSeat = benchAt.Add(vec{-0.65, seatHeight, -0.15})
	martinWaits = benchAt.Add(vec{-2.3, 0, -0.8})
	visitorAt   = benchAt.Add(vec{2.3, 1.05, -0.3})
)

func atBench(eye, focus vec) camera { return camera{benchAt.Add(eye), benchAt.Add(focus)} }

// child sits on the bench. look turns the head toward the picture's left.
func (k *take) child(slump, look, cheer float32, mood model.Expression) {
	// A sitting pose has an upright back, so the whole child leans forward.
	place := k.place(childsSeat, towardUs, 1).Mul4(tipForward(0.3 * slump))
	pose := model.Pose{Time: k.clock, Sit: 1 - 0.25*slump, Slump: slump, Look: look, Cheer: cheer, Mood: mood}
	model.Schoolchild.Draw(k.world, draw.Model{Place: place}, pose)
}

// visitor is the computer, small enough to come and sit with them.
func (k *take) visitor(at vec, f face) { k.head(k.swaying(at, 0.45, 0.36, f), f, 1) }

func sittingApart() *Scene {
	act := func(k *take) {
		k.child(1, 0.3*k.during(3.4, 5), 0, model.SadFace)
		k.slate(childsSeat.Add(vec{1.45, 1.2, 0}), 0.5*k.pop(2.4), tooHard(), k.pop(3), 0)
		at, pose := k.run(benchAt.Add(vec{-7, 0, -1.5}), martinWaits, 1, 3.6)
		pose.Think, pose.Mood = k.after(4.4), k.face(model.HappyFace, 3, model.CalmFace)
		k.martin(at, 1.5+0.5*k.after(3.6), pose)
	}
	return &Scene{
		Text: "adventure.tale.hard", Speaker: child, Music: "story",
		cues:  []cue{{2.4, "page"}, {3, "talk"}},
		shots: []shot{{6, harbourSunset, atBench(vec{-2, 3.2, -10}, vec{-2, 1.2, 0}), atBench(vec{-0.2, 1, -4.1}, vec{-0.2, 1.2, 0}), act}},
	}
}

func sittingDown() *Scene {
	act := func(k *take) {
		k.child(1-0.8*k.ease(3.4, 4.2), 0.55*k.ease(3.2, 3.8), 0, k.face(model.SadFace, 3.6, model.SurprisedFace))
		at, pose := k.run(martinWaits, vec{martinsSeat[0], 0, martinWaits[2]}, 0.1, 1.3)
		sat := k.ease(1.4, 1.9)
		pose.Sit, pose.Look, pose.Mood = sat, -0.5*k.after(2), k.face(model.CalmFace, 4.2, model.HappyFace)
		k.martin(space.Toward(at, martinsSeat, sat).Add(space.Up(0.2*arc(sat))), mix(1.6, towardUs, k.after(1.2)), pose)
		for i, sum := range ownSlips {
			n := float32(i)
			at := martinsSeat.Add(vec{-1.45 - 0.25*arc(n/2), 1.65 - 0.68*n, 0})
			k.slate(at, 0.4*k.pop(2.4+0.6*n), sum(), k.pop(2.6+0.6*n), 0)
		}
	}
	return &Scene{
		Text: "adventure.tale.me-too", Speaker: martin, Music: "story",
		cues:  []cue{{1.8, "land"}, {2.4, "page"}, {3, "page"}, {3.6, "page"}},
		shots: []shot{{5.5, harbourSunset, atBench(vec{-0.2, 1, -4.1}, vec{-0.2, 1.2, 0}), atBench(vec{-0.5, 1.1, -2.9}, vec{-0.6, 1.35, 0}), act}},
	}
}

func confessing() *Scene {
	act := func(k *take) {
		notice := k.after(1.2)
		k.child(0, mix(0.55, -0.6, notice), 0, k.face(model.SurprisedFace, 4, model.CalmFace))
		k.martin(martinsSeat, towardUs, model.Pose{Sit: 1, Look: -0.6, Mood: k.face(model.CalmFace, 4, model.HappyFace)})
		shy := vec{3 * (1 - k.ease(0, 1.2)), 0, 0}.Add(vec{0.6 * (1 - k.ease(2, 2.8)), 0, 0})
		k.visitor(visitorAt.Add(shy), face{open: 1, worry: 1, gaze: -k.during(0.8, 2) - k.after(3.8), talk: 0.6 * k.talk(1.4, 4.4)})
		k.slate(visitorAt.Add(vec{0, 1.15, 0}), 0.42*k.pop(2.9), slip(), k.pop(3.2), 0)
	}
	return &Scene{
		Text: "adventure.tale.afraid", Speaker: kindComputer, Music: "story",
		cues:  []cue{{1, "beep"}, {1.6, "talk"}, {2.9, "page"}},
		shots: []shot{{5.5, harbourSunset, atBench(vec{-0.5, 1.1, -2.9}, vec{-0.3, 1.2, 0}), atBench(vec{0.7, 1.1, -3.1}, vec{0.9, 1.45, 0}), act}},
	}
}

// tryingTogether counts out the child's sum, one counter at a time.
func tryingTogether() *Scene {
	const counters, first, each, solved = 8, 1.3, 0.43, 5
	cues := []cue{{0.4, "page"}, {solved, "win"}}
	for i := range counters {
		cues = append(cues, cue{first + each*float32(i), ding(i)})
	}
	act := func(k *take) {
		const size = 0.72
		at, sum, joy := benchAt.Add(vec{0.7, 2.55, 0}), asked, k.during(solved, solved+3)
		if k.seconds > solved {
			sum = answered
		}
		k.slate(at, size*k.pop(0.4), sum(), 0, k.pop(solved))
		for i := range counters {
			x, color := 0.25*float32(i)-0.97, model.Yellow
			if i >= 3 {
				x, color = x+0.2, model.Cyan
			}
			radius := 0.08 * k.pop(first+each*float32(i))
			if radius > 0 {
				k.add(dot(), k.place(at.Add(vec{x, -0.42, -0.1}.Mul(size)), 0, radius), color)
			}
		}
		k.burst(at.Add(vec{0, 0, 0.3}), solved, 2.2, model.Yellow)
		k.child(0, 0.4*k.after(solved+3), joy, k.face(model.CalmFace, solved, model.HappyFace))
		k.martin(martinsSeat, towardUs, model.Pose{Sit: 1, Look: -0.5, Cheer: k.during(solved+0.3, solved+2.5), Mood: model.HappyFace})
		k.visitor(visitorAt, face{open: 1, worry: 1 - k.ease(0.4, 1.2), gaze: -0.8, talk: k.talk(first, solved)})
		k.put(heart(), visitorAt.Add(vec{0.2, 1.1 + 0.05*wave(k.clock/2), 0}), 0, 0.45*k.pop(solved+0.5))
		k.robot(benchAt.Add(vec{-1.9, 0.5, -0.2}), towardUs-0.5, model.RobotPose{Mood: k.mood(ui.Calm, solved, ui.Happy)})
	}
	return &Scene{
		Text: "adventure.tale.together", Speaker: martin, Music: "ending", cues: cues,
		shots: []shot{{7, harbourSunset, atBench(vec{0.5, 1.5, -3.5}, vec{0.5, 1.85, 0}), atBench(vec{0.3, 1.3, -4.1}, vec{0.3, 1.65, 0}), act}},
	}
}

// curtainCall has everyone take a bow in turn, and then dance.
func curtainCall() *Scene {
	middle := vec{8, 0, -4}
	act := func(k *take) {
		for i, friend := range friendsMet {
			at := middle.Add(friendsPlace(i, 2.3))
			bow := k.during(0.5+0.6*float32(i), 1.1+0.6*float32(i))
			first := len(k.world.Models)
			friend.Draw(k.world, draw.Model{Place: k.place(at, towardUs, 1).Mul4(tipForward(0.45 * bow))}, k.clock+at[0], true)
			k.world.AddShadows(first, 0)
		}
		dance := model.Pose{Wave: 1 - k.after(3.9), Dance: k.after(3.9), Mood: model.HappyFace}
		k.martin(middle.Add(vec{-0.75, 0, -0.8}), towardUs, dance)
		k.person(model.Schoolchild, middle.Add(vec{0.75, 0, -0.8}), towardUs, dance)
		k.robot(middle.Add(vec{-1.9, 2.7, 0.5}), towardUs, model.RobotPose{Mood: ui.Happy})
		k.friend(model.KindChip, middle.Add(vec{4.6, 2.7, 2.5}), towardUs, true)
		k.head(k.swaying(middle.Add(vec{0.4, 3.7, 2}), 0, 0.6, face{open: 1}), face{open: 1, gaze: wave(k.clock / 4)}, 1)
		k.confetti(middle, 2)
	}
	return &Scene{
		Text: "adventure.tale.credits", Music: "ending", cues: []cue{{4, "cheer"}},
		shots: []shot{{
			6.5, harbourSunset,
			camera{middle.Add(vec{-4, 1.5, -3.8}), middle.Add(vec{-3.6, 1.6, 2})}, camera{middle.Add(vec{0, 1.5, -6.3}), middle.Add(vec{0, 2.2, 0})}, act,
		}},
	}
}

// blaze draws the great screen on fire.
func (k *take) blaze(from float32) {
	k.portal(k.ease(from, from+1.2), fire.deep, fire.bright)
	for i := range 7 {
		n := float32(i - 3)
		size := (1.15 + 0.2*wave(k.clock*1.3+scatter(i, 0)) - 0.06*n*n) * k.pop(from+0.8+0.12*float32(i))
		k.put(flame(), portalAt.Add(vec{0.72 * n, 1.9 + 0.45*size, -0.3 - 0.18*n}), k.clock, size)
	}
}

func smouldering() *Scene {
	act := func(k *take) {
		k.blaze(0.6)
		k.computer(face{open: 1, worry: k.after(2.4), gaze: k.after(2)})
		k.friend(model.Snowman, vec{6.6, 0, 2.6}, towardUs+0.6, false)
		k.martin(builderAt, towardUs-mix(0, 1.2, k.during(2, 4.2))-0.3, model.Pose{
			Flinch: k.during(2, 2.5), Mood: k.face(model.HappyFace, 2, k.face(model.SurprisedFace, 4.2, model.DeterminedFace)),
		})
		k.robot(builderAt.Add(vec{-1.4, 0.2, -0.4}), towardUs-0.6, model.RobotPose{Mood: k.mood(ui.Asleep, 2, ui.Worried)})
	}
	return &Scene{
		Text: "adventure.tale.more", Music: "inferno", cues: []cue{{0.5, "rumble"}, {1.5, "flame"}, {2.6, "roar"}},
		shots: []shot{{5, labBright, camera{vec{3, 3.4, -0.8}, portalAt.Add(space.Up(0.8))}, camera{vec{1, 1.5, -4}, vec{1.2, 2.6, 3}}, act}},
	}
}

// plea has the computer, which is kind by now, ask for help with the fire.
func plea() *Scene {
	act := func(k *take) {
		k.blaze(-3)
		k.computer(face{open: 1, worry: 1 - k.after(4), gaze: k.during(1.5, 3), talk: k.talk(0.4, 3.6)})
		k.martin(builderAt, towardUs+mix(1.2, -0.4, k.after(3.6)), model.Pose{Think: k.during(1, 3.2), Cheer: k.during(3.8, 5), Mood: model.DeterminedFace})
		k.robot(builderAt.Add(vec{1.5, 0.3, -0.4}), towardUs, model.RobotPose{Mood: k.mood(ui.Worried, 3.8, ui.Calm)})
	}
	return &Scene{
		Text: "adventure.tale.inferno.plea", Speaker: kindComputer, Music: "menace", cues: []cue{{0.2, "flame"}, {0.6, "talk"}, {2.4, "rumble"}},
		shots: []shot{{5, labBright, camera{vec{-2.6, 3, 0.2}, computerAt}, camera{vec{0.4, 1.5, -4}, vec{0.4, 2.6, 3}}, act}},
	}
}
