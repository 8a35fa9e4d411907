package gadgets

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/words"
)

const (
	// A friend turns to Martin within noticeReach, and talks within talkReach.
	noticeReach, talkReach = 14, 5.5
	friendGirth            = 0.6
	gladTime               = 3 * game.Second
)

// Meeting is someone to meet. They say their lines in turn while Martin is near, and never stop him.
type Meeting struct {
	site
	who     *Character
	lines   []words.ID
	present int
	// thanks is said once the task of an area is done or, with no area, the stage's mission.
	thanks    words.ID
	thanksFor stage.AreaName
}

// Friend adds someone to meet.
func Friend(floor *stage.Floor, across, along float32, who *Character, lines ...words.ID) *Meeting {
	m := &Meeting{site: siteOn(floor, across, along), who: who, lines: lines}
	floor.Add(m)
	return m
}

// Gives has them give that many bits when they first meet him.
func (m *Meeting) Gives(bits int) *Meeting {
	m.present = bits
	return m
}

// AfterMission gives them a line for when the stage's mission is done.
func (m *Meeting) AfterMission(line words.ID) *Meeting { return m.After("", line) }

// After gives them a line for when an area's task is done.
func (m *Meeting) After(area stage.AreaName, line words.ID) *Meeting {
	m.thanks, m.thanksFor = line, area
	return m
}

// Census implements stage.Gadget.
func (m *Meeting) Census() stage.Census { return stage.Census{Bits: m.present} }

// Start implements sim.GadgetRules.
func (m *Meeting) Start(w *sim.World, keepsake sim.Keepsake) sim.Actor {
	f := &friend{Meeting: m, keepsake: keepsake, stands: m.Spot, spokeAt: never, gladAt: never}
	if m.thanksFor != "" {
		f.awaited = &w.Areas[w.Stage.Area(m.thanksFor).Index]
	}
	return f
}

// friend is a Meeting as it is now.
type friend struct {
	*Meeting
	keepsake sim.Keepsake
	stands   space.Spot
	awaited  *sim.Area
	// said counts the lines of this visit.
	said                   int
	isHeardOut, hasThanked bool
	spokeAt, gladAt        game.Ticks
	payout                 Payout
}

func (f *friend) Arrange(w *sim.World) { w.AddSolid(space.Post(f.At, friendGirth, f.who.Height())) }

// Face implements view.Friendly.
func (f *friend) Face() sim.Vec { return f.Place(0, f.who.Height(), 0) }

func (f *friend) isThankful(w *sim.World) bool {
	if f.awaited == nil {
		return f.thanks != "" && w.MissionDone() == w.Stage.Mission.Parts
	}
	return f.awaited.IsDone
}

func (f *friend) Step(w *sim.World, _ sim.Controls) {
	f.payout.Step(w)
	if !isLevelWithin(w, f.At, noticeReach) {
		if f.said == len(f.lines) {
			f.said = 0
		}
		return
	}
	f.stands.Yaw = turnedToward(f.stands, w.Hero.At)
	if isLevelWithin(w, f.At, talkReach) && canSpeak(w) {
		f.talk(w)
	}
}

func (f *friend) talk(w *sim.World) {
	const breath, leastShown = view.LineTime - game.Second/4, 2 * game.Second
	if f.present > 0 && !w.IsSpent(f.keepsake) {
		f.gladAt = w.Now
		f.payout.payOnce(w, f.keepsake, f.Place(0, f.who.Height(), 0), f.present)
	}
	isMidLine := w.Now-f.spokeAt < breath
	if w.SinceLine < leastShown || isMidLine || w.IsListening && w.Line.Speaker == f.who.Speaker {
		return
	}
	switch isThankful := f.isThankful(w); {
	case isThankful && (!f.hasThanked || f.said < len(f.lines)):
		f.said, f.hasThanked = len(f.lines), true
		f.say(w, f.thanks)
	case f.said < len(f.lines):
		f.say(w, f.lines[f.said])
		f.said++
	}
	f.isHeardOut = f.isHeardOut || f.said == len(f.lines)
}

func (f *friend) say(w *sim.World, line words.ID) {
	f.spokeAt = w.Now
	w.Say(f.who.Says(line))
}

// Draw implements view.Drawer.
func (f *friend) Draw(s view.Scene) {
	f.payout.Draw(s)
	if !isSeen(s, f.Place(0, 1.5, 0), 2.5) {
		return
	}
	isThankful := f.isThankful(s.World)
	stands := f.stands
	stands.At[1] += 0.35 * space.Abs(wobble(since(s, f.spokeAt), 1.5, 1))
	f.who.Draw(s, stands, f.At[1], isThankful || s.Now-f.gladAt < gladTime)
	if !f.isHeardOut || isThankful && !f.hasThanked || s.Now-f.spokeAt < view.LineTime {
		f.who.DrawSpeechMark(s, f.At)
	}
}
