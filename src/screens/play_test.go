package screens

import (
	"slices"
	"strings"
	"testing"
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/school"
	"compuclick/src/ui/uitest"
)

const easy, impossible = 0, 3

func typed(text string) input.Event { return input.Event{Kind: input.Typed, Text: text} }

func TestARecordIsStoredBeforeItsNameIsAsked(t *testing.T) {
	r := newRig(t, playing(easy))
	r.loseAt(3)
	r.expect("name")
	r.expectStored("easy 3 Guest")
	r.expectLegible()
	if !strings.Contains(r.text(draw.RoleQuestion), " = ") || !slices.Contains(r.heard, game.SoundRecord) {
		t.Errorf("the question reads %q; heard %v", r.text(draw.RoleQuestion), r.heard)
	}

	r.send(letter('r'), typed("r"), typed(" 陳e\u0301\n"), key(input.Backspace))
	r.send(input.Event{Kind: input.Composing, Text: "xiao"}, key(input.Enter))
	if r.expect("name"); r.text(draw.RoleInput) != "r 陳xiao" {
		t.Errorf("the field holds %q", r.text(draw.RoleInput))
	}
	r.send(typed("小"), key(input.Enter))
	r.expect("click/over")
	r.expectLegible()
	r.expectStored("easy 3 r 陳小")

	r.send(letter('r'))
	if r.expect("click/play"); !strings.Contains(r.text(draw.RoleText), "|3|r 陳小|") {
		t.Errorf("the record is not shown: %s", r.text(draw.RoleText))
	}
}

func TestOtherRunsAreStoredWithoutAsking(t *testing.T) {
	r := newRig(t, playing(easy), func(c *Config) { c.Player = "Ana" })
	r.loseAt(0)
	r.expect("click/over")
	r.tap("Play again")
	r.loseAt(2)
	r.send(key(input.Enter))
	r.tap("Play again")
	r.loseAt(2)
	r.expect("click/over")
	r.expectStored("easy 2 Ana", "easy 2 Ana")
	r.tap("Menu")
	r.expect("menu")
}

func TestASeededRunIsNotRanked(t *testing.T) {
	r := newRig(t, playing(easy), seeded(5))
	first := r.text(draw.RoleQuestion)
	r.loseAt(4)
	r.expect("click/over")
	r.expectStored()
	if r.send(letter('r')); r.text(draw.RoleQuestion) != first {
		t.Errorf("the second go starts with %q, the first with %q", r.text(draw.RoleQuestion), first)
	}
}

func TestLeavingAtAnyPointKeepsTheScore(t *testing.T) {
	quit := input.Event{Kind: input.Quit}
	for name, leave := range map[string]func(*rig){
		"closing":               func(r *rig) { r.send(quit) },
		"closing in a pause":    func(r *rig) { r.send(letter('p')); r.send(quit) },
		"closing in settings":   func(r *rig) { r.tap("Pause", "Settings"); r.send(quit) },
		"closing when hidden":   func(r *rig) { r.send(input.Event{Kind: input.Hidden}); r.send(quit) },
		"closing after a stall": func(r *rig) { r.after(time.Hour, quit) },
		"the menu":              func(r *rig) { r.tap("Pause", "Menu") },
		"starting again":        func(r *rig) { r.tap("Pause", "Start again") },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, playing(easy))
			r.score(2)
			leave(r)
			r.App.Quit() // as Run does on its way out
			r.settle()
			r.expectStored("easy 2 Guest")
		})
	}
}

func TestALongNameIsCutOffWithAMessage(t *testing.T) {
	r := newRig(t, playing(easy))
	r.loseAt(1)
	r.send(typed(strings.Repeat("ab", 1e5)))
	r.says("It can have up to 32 characters")
	r.send(input.Event{Kind: input.Quit})
	r.expectStored("easy 1 " + strings.Repeat("ab", school.LongestName/2))
}

func TestADoubleClickIsOneClick(t *testing.T) {
	twice := func(r *rig, at draw.Vec, gap time.Duration) {
		r.send(press(at))
		r.wait(gap)
		r.send(press(at.Add(draw.Vec{X: 9, Y: -7})))
	}
	for _, gap := range []time.Duration{0, 120 * time.Millisecond, 470 * time.Millisecond} {
		r := newRig(t, seeded(1))
		twice(r, r.button("Impossible"), gap)
		for range 22 {
			r.wait(600 * time.Millisecond)
			twice(r, r.chip(true), gap)
		}
		r.send(letter('p'))
		r.wait(600 * time.Millisecond)
		twice(r, r.button("Resume"), gap)
		if r.expect("click/play"); r.text(draw.RoleScore) != "22" {
			t.Errorf("22 double clicks %v apart scored %s", gap, r.text(draw.RoleScore))
		}
		r.wait(600 * time.Millisecond)
		r.send(press(draw.Vec{X: 3, Y: 400}))
		r.expect("click/over")
	}
}

func TestPauseHidesTheQuestionAndStopsTheClock(t *testing.T) {
	for name, pause := range map[string]func(*rig){
		"P":          func(r *rig) { r.send(letter('p')) },
		"Esc":        func(r *rig) { r.send(key(input.Escape)) },
		"its button": func(r *rig) { r.send(press(r.button("Pause"))) },
		"lost focus": func(r *rig) { r.send(input.Event{Kind: input.Away}) },
		"minimising": func(r *rig) { r.send(input.Event{Kind: input.Hidden}); r.send(input.Event{Kind: input.Shown}) },
		"a stall":    func(r *rig) { r.after(time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, playing(impossible))
			r.wait(2500 * time.Millisecond)
			pause(r)
			r.wait(30 * time.Second)
			if r.expect("pause"); r.text(draw.RoleQuestion)+r.text(draw.RoleChoice) != "" {
				t.Error("the question or the choices show")
			}
			r.send(letter('p'))
			if r.expect("click/play"); r.text(draw.RoleTimer) != "18" {
				t.Errorf("%s s are left", r.text(draw.RoleTimer))
			}
		})
	}
}

func TestPlayRunsAtOneSpeedAndAClickShowsInTheNextFrame(t *testing.T) {
	for _, rate := range []time.Duration{24, 30, 60, 144, 240} {
		r := newRig(t, playing(easy), seeded(2))
		for range rate * 15 / 2 {
			r.after(time.Second / rate)
		}
		if r.text(draw.RoleTimer) != "13" {
			t.Errorf("at %d frames a second, %s s are left after 7.5", rate, r.text(draw.RoleTimer))
		}
		if r.after(time.Second/rate, press(r.chip(true))); r.text(draw.RoleScore) != "1" {
			t.Errorf("at %d frames a second, the click did not show", rate)
		}
	}
}

func BenchmarkFrameWithoutPainting(b *testing.B) {
	r := newRig(b, playing(easy), seeded(3))
	r.Measurer = uitest.FixedWidth{}
	r.score(22)
	b.ReportAllocs()
	for b.Loop() {
		r.after(0)
	}
}

func TestAClickMadeWhileANewScreenIsPaintedDoesNotLandOnIt(t *testing.T) {
	r := newRig(t)
	quit := r.button("Quit")
	r.openShuffle()
	r.meanwhile = []input.Event{press(quit), key(input.Fullscreen)}
	r.send(key(input.Escape))
	r.send(r.Events(nil, 0)...)
	if r.expect("menu"); r.App.Done() || !r.fullscreen {
		t.Errorf("quit: %t; the key was taken: %t", r.App.Done(), r.fullscreen)
	}
	if r.send(press(quit)); !r.App.Done() {
		t.Error("a click on the screen now shown did nothing")
	}
}
