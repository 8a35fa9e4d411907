package cinema

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// dimension is what the way into a stage looks like.
type dimension struct {
	deep, bright draw.Color
	things       []thing
}

var (
	circuits = &dimension{hex(0x2450D8), model.Cyan, []thing{microchip, sign("1", model.White), sign("0", model.Yellow), star}}
	ink      = &dimension{hex(0xB8262E), hex(0xFFC56B), []thing{lantern, seal("山"), lantern, seal("中"), seal("王"), lantern, seal("田")}}
	library  = &dimension{hex(0x5B34C4), hex(0xE2B8FF), []thing{book, sign("A", model.Yellow), sign("B", model.Green), book, sign("C", model.Orange)}}
	numbers  = &dimension{hex(0x1670D0), hex(0xB8ECFF), []thing{
		sign("8", model.Yellow), ball, sign("+", model.White), cone, sign("3", model.Orange), cube, sign("×", model.Pink),
	}}
	harbour  = &dimension{hex(0x0E8FB0), hex(0xB8FFE8), []thing{tram, lifebelt, toyJunk}}
	glitches = &dimension{hex(0x2A1466), hex(0xFF3FA4), []thing{static, sign("?", model.Cyan), static, microchip}}
	core     = &dimension{hex(0x160C34), wicked, []thing{static, sign("1", wicked), microchip, sign("0", model.Cyan)}}
	fire     = &dimension{hex(0x7A1420), model.Orange, []thing{flame, cinder, flame}}
)

// heckle has the computer sneer from the city's screens at Martin, who has won so many parts.
func heckle(text words.ID, next *dimension, partsWon int) *Scene {
	side := float32(1 - 2*(partsWon%2)) // the camera swings in from either side in turn
	act := func(k *take) {
		k.city(lamplight, streets)
		sneer := face{open: k.ease(0.2, 0.5), wicked: 1, talk: k.talk(0.6, 4.2), gaze: -k.during(1.6, 3.4)}
		k.standUnder(portalAt, 0.8)
		k.head(k.swaying(portalAt, portalYaw, portalSize, sneer), sneer, 1)
		for i, at := range [...]vec{{9.5, 5.4, 7}, {-0.8, 6.6, 8}, {9, 1.8, 4}, {-5.4, 6.2, 7}} {
			sneer.gaze = mgl32.Clamp(-at[0]/4, -1, 1)
			size := k.pop(1 + 0.35*float32(i))
			if size > 0 {
				k.screen(k.swaying(at, at[0]/14, 0.75*size, sneer), sneer)
			}
		}
		for i := range 5 {
			at := portalAt.Add(vec{1.25 * float32(i-2), 0.12*wave(k.clock/2+float32(i)/5) - 2.1, -1.8 - 0.38*float32(i-2)})
			k.put(next.things[i%len(next.things)](), at, 0.3*wave(k.clock/3), 0.8*k.pop(2.4+0.12*float32(i)))
		}
		resolve := k.after(3.9)
		k.martin(runUp, mix(1.1, towardUs-0.7, resolve), model.Pose{
			Flinch: k.during(0.4, 1), Think: k.during(2, 3.6), Mood: k.face(model.SurprisedFace, 2, model.DeterminedFace),
		})
		k.robot(runUp.Add(vec{-1.3, 0.7, 0.2}), towardUs-0.9, model.RobotPose{Mood: k.mood(ui.Worried, 3.9, ui.Calm)})
		for i := range partsWon {
			at := runUp.Add(vec{0.42 * (float32(i) - float32(partsWon-1)/2), 2.35 + 0.05*wave(k.clock/2+float32(i)/8), 0})
			k.put(model.Part(i), at, 0, 0.28)
		}
	}
	return &Scene{
		Text: text, Speaker: wickedComputer, Music: "menace",
		cues: []cue{{0.2, "glitch"}, {0.7, "heckle"}, {1.35, "beep"}, {2.05, "beep"}, {2.9, "boss-laugh"}},
		shots: []shot{{
			5, cityNight, camera{vec{3.2 + side, 2.9, 0}, portalAt.Add(space.Up(0.5))}, camera{vec{0.4 + 0.3*side, 1.3, -4.6}, vec{1.1, 2.7, 2}}, act,
		}},
	}
}

// runUp is where Martin stands before he dives.
var runUp = vec{-0.8, 0, 0}

// dive has Martin leap into the great screen from a set, fly down a tunnel, and land in the stage.
func dive(text words.ID, speaker *sim.Speaker, from *setting, to *dimension) *Scene {
	return &Scene{
		Text: text, Speaker: speaker,
		cues: []cue{{0.1, "powerup-appear"}, {1.2, "jump"}, {1.6, "dive"}, {4.6, "whoosh"}, {6.6, "land"}, {7, "checkpoint"}},
		shots: []shot{
			{2, from, camera{vec{0.6, 1.5, -5.2}, vec{1, 2, 2}}, camera{vec{3.6, 1.7, -3}, vec{2.6, 2, 3}}, func(k *take) { k.leap(from, to) }},
			{2.6, nil, camera{vec{-2.9, 1, -1.7}, vec{0, 1, 0.6}}, camera{vec{-1.5, 1.3, -3.1}, vec{0.2, 1.05, 0.4}}, to.fly},
			{3.4, destination, camera{vec{0, 13, -15}, vec{0, 7, 10}}, camera{vec{1.9, 2.2, -5.4}, vec{1.9, 2.35, 0}}, (*take).land},
		},
	}
}

func (k *take) leap(from *setting, to *dimension) {
	if from == cityNight {
		k.city(lamplight, streets)
	} else {
		f := face{open: 1, gaze: 1}
		if from == labAlarm {
			f.wicked = 1
		}
		k.computer(f)
	}
	k.portal(k.ease(0, 0.5), to.deep, to.bright)
	takeOff := vec{1.4, 0, 1.6}
	heading := space.YawOf(portalAt.Sub(runUp))
	at, pose := k.run(runUp, takeOff, 0.45, 1.2)
	flown := k.share(1.2, 1.9)
	at = space.Toward(at, portalAt.Add(vec{0.5, -0.7, 0.8}), flown).Add(space.Up(0.9 * arc(flown)))
	pose.Dive, pose.Land, pose.Mood = k.ease(1.2, 1.45), k.during(0, 0.3), model.DeterminedFace
	if flown < 1 {
		k.martin(at, heading, pose)
	}
	k.robot(space.Toward(runUp.Add(vec{-1.3, 0.7, 0.2}), portalAt, k.ease(0.7, 2.15)), heading, model.RobotPose{Pace: k.after(0.6)})
	k.burst(portalAt.Add(vec{-0.2, 0, -1}), 1.65, 2.5, to.bright)
}

// The tunnel's size in metres, and its speed in metres a second.
const tunnelRadius, tunnelLength, tunnelSpeed = 5, 48, 13

// tunnelStripes are two sets of spiral bands that make a tube, seen from inside.
var tunnelStripes = [...]thing{stripes(0), stripes(1)}

func stripes(first int) thing {
	const sides, rings, twist = 12, 18, 0.035
	point := func(side, ring int) vec {
		turns := float32(side)/sides + twist*float32(ring)
		return vec{tunnelRadius * wave(turns), tunnelRadius * wave(turns+0.25), tunnelLength*float32(ring)/rings - 8}
	}
	return model.Lazy(func(p pen) {
		for side := first; side < sides; side += 2 {
			for ring := range rings {
				p.Glow().Quad(point(side, ring), point(side+1, ring), point(side+1, ring+1), point(side, ring+1), model.White, model.White)
			}
		}
	})
}

// fly has Martin come head first toward the camera, while the dimension's things stream away behind him.
func (d *dimension) fly(k *take) {
	const things, streaks = 34, 20
	k.world.Fog, k.world.FogNear, k.world.FogFar = d.bright, 8, tunnelLength-10
	k.world.Light = draw.Light{Toward: vec{-0.3, 0.5, -1}, Shade: hex(0xC4C0E8)}
	travel := k.seconds * tunnelSpeed / tunnelLength
	if k.isCalm {
		travel = 0
	}
	spin := mgl32.HomogRotate3DZ(3 * travel)
	k.add(tunnelStripes[0](), spin, d.deep)
	k.add(tunnelStripes[1](), spin, d.deep.Mix(d.bright, 0.2))
	k.add(dot(), model.Place(vec{0, 0, tunnelLength - 9}, 0, 2*tunnelRadius), d.bright)
	around := func(i, count int, radius, speed float32) vec {
		turns := 0.382 * float32(i)
		return vec{radius * wave(turns), radius * wave(turns+0.25), 26*fraction(float32(i)/float32(count)+speed*travel) - 3}
	}
	for i := range things {
		at := around(i, things, 3.9+0.4*scatter(i, 0), 1)
		k.tumble(d.things[i%len(d.things)](), at, 0.5*wave(2*travel+scatter(i, 1)), 1.15*min(1, (23-at[2])/4), draw.Color{})
	}
	for i := range streaks {
		k.add(spark(), model.Stretched(around(i, streaks, 4.5, 3), 0, vec{0.04, 0.04, 1.4}), model.White)
	}
	sway := wave(k.seconds * 0.45)
	k.martin(vec{0.2 * sway, 0.08 * wave(k.seconds*0.8), 0}, towardUs+0.1, model.Pose{Dive: 1, Look: 0.45, Lean: 0.4 * sway, Mood: model.HappyFace})
	k.robot(vec{1.7 - 0.2*sway, 0.9, -0.6}, towardUs+0.4, model.RobotPose{Pace: 1, Mood: ui.Happy})
}

// land swoops Martin down over the stage to its start, where he looks ahead and then back at us.
func (k *take) land() {
	const touchDown = 2
	flown := k.share(0, touchDown)
	at := vec{0, 11 * (1 - flown*flown), -10 * (1 - flown) * (1 - flown/2)}
	upright, turn := k.ease(1.2, 1.7), k.ease(2.6, 3.1)
	k.martin(at, turn*(towardUs-0.6), model.Pose{
		Dive: 1 - upright, Airborne: upright - k.ease(touchDown-0.1, touchDown), Land: k.ease(touchDown-0.1, touchDown) - k.after(2.2),
		Wave: k.during(3, 5), Idle: k.after(7), Mood: model.HappyFace,
	})
	k.robot(at.Add(vec{-1.4, 0.8 + arc(k.share(1.6, 2.8)), 0.3}), turn*(towardUs-0.8), model.RobotPose{Pace: 1 - upright})
	k.burst(vec{0, 0.2, 0}, touchDown, 1.6, model.White)
}
