// Package plane is the English dimension's toy. A giant page folds into a paper plane, which Martin
// surfs over the void. He answers by diving through one of a row of rings.
package plane

import (
	"slices"

	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/quiz/bank"
)

// The sizes of a course, in metres.
const (
	padWidth, padLength = 10, 14
	// A page's middle is pageInset from its pad's edge, and he is set down dropInset from the other edge.
	pageInset, dropInset        = 2.6, 4
	legSpan, wordSpan, homeSpan = 44, 64, 30
	// straightRun is the level end of a leg, on which he hovers.
	straightRun = 12
	// cruiseLift is how far above the pads' level the plane flies.
	cruiseLift = 1
)

// legShape is how a level's legs go, in metres.
type legShape struct{ rise, swerve, swoop float32 }

var legShapes = [...]legShape{
	toy.Shown:   {swerve: 2.5, swoop: 1.6},
	toy.Grown:   {rise: 3, swerve: 4, swoop: 2.6},
	toy.Twisted: {rise: 2, swerve: 4, swoop: 3},
}

// Task is a course, with a pad at each end.
type Task struct {
	level  toy.Level
	course course
	// pads are the launch and the landing.
	pads [2]pad
	// rows holds how far along the course each question's rings are.
	rows []float32
	// hasWord is set if a word is spelt between wordFrom and wordTo.
	hasWord          bool
	wordFrom, wordTo float32
	// strays are loose letters to pop, and gusts are hoops to fly through.
	strays, gusts []stray
}

// pad is a floor with a page on it, which faces the void.
type pad struct {
	floor *stage.Floor
	page  space.Spot
}

// stray is something adrift over the course.
type stray struct {
	at     space.Vec
	metres float32
}

// Lay adds an area with a launch pad, a flight and a landing pad, at whose far edge it leaves the plan.
// It returns the pads. Each is 10 m wide and 14 m long, in the zone's ground. Props may stand within
// 1.5 m of their sides.
//
// The flight has a leg for each question. A leg turns by one of turns, in degrees to the right and 90 at
// most, or goes straight on. It ends 44 m from its start, in the direction of half its turn. Then come,
// straight and level, 64 m for the word if it is Twisted, and 30 m to the landing. The word is asked, as one
// more question, only if the stage's subjects include English.
//
// Keep clear 14 m to each side of the way, from 3 m below it to 9 m above, or to 15 m over a Twisted
// course's last 30 m. Scenery just outside that makes the speed felt.
//
//	level    rise of a leg  straight length for n questions
//	Shown    0              44n + 58
//	Grown    3              44n + 58
//	Twisted  2              44n + 122
func Lay(p *stage.Plan, name stage.AreaName, level toy.Level, questions int, turns ...float32) (launch, landing *stage.Floor) {
	p.Area(name)
	t := &Task{level: level, hasWord: level == toy.Twisted && slices.Contains(p.Stage.Subjects, bank.English)}
	launch = p.Path(padWidth, padLength)
	t.pads[0] = pad{launch, p.Moved(0, 0, -pageInset)}
	var pen coursePen
	pen.start(t.pads[0].page.Moved(0, cruiseLift, 0))
	end := p.Spot
	for i := range questions {
		var turn float32
		if i < len(turns) {
			turn = turns[i]
		}
		shape := legShapes[level]
		end = end.Turned(turn/2).Moved(0, shape.rise, legSpan).Turned(turn / 2)
		pen.curve(end.Moved(0, cruiseLift, -straightRun), shape.swerve*float32(1-i%2*2), shape.swoop)
		pen.curve(end.Moved(0, cruiseLift, 0), 0, 0)
		t.rows = append(t.rows, pen.metres())
	}
	if level == toy.Twisted {
		t.wordFrom, end = pen.metres(), end.Moved(0, 0, wordSpan)
		pen.curve(end.Moved(0, cruiseLift, 0), 0, 0)
		t.wordTo = pen.metres()
		pen.curve(end.Moved(0, cruiseLift, loopAfter), 0, 0)
		pen.loop()
	}
	end = end.Moved(0, 0, homeSpan)
	pen.curve(end.Moved(0, cruiseLift, pageInset), 0, 0)
	t.course = pen.finish()

	landing = p.Ride(end).Path(padWidth, padLength)
	t.pads[1] = pad{landing, end.Moved(0, 0, pageInset).Turned(180)}
	p.Branch(landing, 180, 0).Ride(t.pads[0].page).Drop(launch)
	launch.Put(stage.Bit, 0, -2).Put(stage.Bit, 0, 0)
	landing.Put(stage.Bit, 0, padLength/2-dropInset)
	t.scatter(launch)
	p.Task(t)
	return launch, landing
}

// scatter lays a curving line of bits between each two rows, through a hoop at each end of its sway, with loose letters across from it.
func (t *Task) scatter(floor *stage.Floor) {
	const spacing, afterRow, beforeRow, bitSway, straySway, waveLength, strayEvery = 2.6, 8, 13, 3.6, 4.6, 34, 2
	from, count := float32(0), 0
	for _, to := range append(slices.Clip(t.rows), t.course.length()+afterRow/2) {
		for metres := from + afterRow; metres < to-beforeRow; metres += spacing {
			if t.hasWord && metres > t.wordFrom && metres < t.wordTo+spacing {
				continue
			}
			here := t.course.at(metres)
			sway := sine(2*(metres-from-afterRow)/waveLength) * here.room
			floor.PutAt(stage.Bit, here.place(bitSway*sway, 0))
			count++
			if isAtPeak(metres-from-afterRow, waveLength, spacing) && here.looping == 0 {
				t.gusts = append(t.gusts, stray{here.place(bitSway*sway, ringLift), metres})
			}
			if count%strayEvery == 0 && space.Abs(sway) > 0.3 {
				t.strays = append(t.strays, stray{here.place(-straySway*sway, ringLift), metres})
			}
		}
		from = to
	}
}

// isAtPeak reports whether the step at some metres is the one nearest to a crest or a trough of a wave.
func isAtPeak(metres, waveLength, step float32) bool {
	return space.Abs(sine(2*metres/waveLength)) >= sine(0.5-step/waveLength)
}

// Census implements stage.Task.
func (t *Task) Census() stage.Census { return stage.Census{Questions: t.questions()} }

func (t *Task) questions() int {
	if t.hasWord {
		return len(t.rows) + 1
	}
	return len(t.rows)
}
