package journey

import (
	"maps"
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/wardrobe"
)

func TestAMissBreaksTheComboTeachesAndComesBack(t *testing.T) {
	c := playing(t, "times-7", Pick)
	for range 4 {
		c.finishBoard()
	}
	r := c.round()
	missed := r.board.prompt().Plain()
	if r.combo != 4 || c.Scene().Energy != 1 {
		t.Fatalf("a combo of %d has the energy %d", r.combo, c.Scene().Energy)
	}
	c.moveWrong()
	if r.combo != 0 || c.Scene().Energy != 0 || !c.sees(draw.RolePicture) || !c.sees(draw.RoleMessage) || c.Scene().Name != "play" {
		t.Fatalf("after a miss the combo is %d, and the screen has %+v", r.combo, c.look())
	}
	c.tick(input.Event{Kind: input.KeyPress, Key: input.Enter})
	if r.phase != teaching {
		t.Error("the lesson was skipped unseen")
	}
	for range 8 {
		if r.phase == teaching {
			c.readLesson()
		}
		c.finishBoard()
		if r.ask.IsReturn && r.board.prompt().Plain() == missed {
			return
		}
	}
	t.Errorf("%s did not come back", missed)
}

func firstSuiting(kind Kind) quiz.Skill {
	return course.Skills()[slices.IndexFunc(course.Skills(), kind.Suits)].ID
}

func TestABoardOfAnyKindIsOneAnswer(t *testing.T) {
	for _, kind := range Kinds {
		c := playing(t, firstSuiting(kind), kind)
		c.finishBoard()
		score := c.round().score
		c.moveWrong()
		c.readLesson()
		if c.round().score != score {
			t.Errorf("%s: the move that was taught scored", kind)
		}
		c.finishBoard()
		if len(c.answers) != 2 || c.answers[0].Outcome != learn.Right || c.answers[1].Outcome != learn.Wrong || c.answers[1].Skill != firstSuiting(kind) {
			t.Errorf("%s: %+v", kind, c.answers)
		}
	}
}

func TestARoundLastsAboutThreeMinutesHoweverItIsPlayed(t *testing.T) {
	for name, way := range map[string]struct {
		year  int
		think game.Ticks
		knows func(*round) bool
	}{
		"a slow beginner": {1, 14 * game.Second, always}, "a quick expert": {6, 4 * game.Second, always},
		"one who misses all": {3, 6 * game.Second, never}, "one who misses some": {4, 8 * game.Second, func(r *round) bool { return r.answers%4 != 3 }},
	} {
		if took := inYear(t, way.year).playRound(way.think, way.knows); took < 135*game.Second || took > 255*game.Second {
			t.Errorf("%s took %s", name, took.Clock())
		}
	}
}

func TestPraiseFitsWhatHappened(t *testing.T) {
	perfect, lost := inYear(t, 2), inYear(t, 2)
	_, owned, _ := wardrobe.Present(nil) // a present has its own headline
	maps.Copy(perfect.options, owned)
	maps.Copy(lost.options, owned)
	perfect.playRound(5*game.Second, always)
	lost.playRound(5*game.Second, never)
	for c, want := range map[*child]string{perfect: "Every one right!", lost: "You kept going. That is how we learn!"} {
		c.look()
		if message, _ := c.canvas.Find(draw.RoleMessage); message.Text != want {
			t.Errorf("%q, want %q", message.Text, want)
		}
	}
}

func TestTheYoungestHaveNoClock(t *testing.T) {
	for year, hasClock := range map[int]bool{1: false, 2: false, 5: true} {
		c := inYear(t, year)
		if c.sees(draw.RoleTimer) {
			t.Errorf("year %d has a clock while it is placed", year)
		}
		for !c.pupil.progress().IsPlaced() {
			c.playRound(5*game.Second, always)
			c.playOn()
		}
		for c.round().phase != asking {
			c.tick(input.Event{Kind: input.KeyPress, Key: input.Enter})
		}
		if c.sees(draw.RoleTimer) != hasClock {
			t.Errorf("year %d: want a clock %v", year, hasClock)
		}
		c.wait(5 * 60 * game.Second)
		if timedOut := c.answers[len(c.answers)-1].Outcome == learn.TimeOut; timedOut != hasClock || c.Scene().Name != "play" {
			t.Errorf("year %d: timed out %v, on %s", year, timedOut, c.Scene().Name)
		}
	}
}

func TestTheClockAndTheTimeTakenWaitForTheVoice(t *testing.T) {
	c := playing(t, "times-7", Pick)
	c.voice = game.Voice{Found: true, Busy: true}
	c.wait(60 * game.Second)
	if len(c.said) != 1 || c.said[0].Lines[0] != c.round().board.prompt() || c.round().timeLeft != float32(c.round().allowed) {
		t.Fatalf("said %+v, with %v ticks left", c.said, c.round().timeLeft)
	}
	c.voice.Busy = false
	c.wait(2 * game.Second)
	c.moveRight()
	if took := c.answers[0].Took; took != 2*learn.Second {
		t.Errorf("it took %d ms", took)
	}
}

func TestChipsAreMoreAndFasterForAQuickChild(t *testing.T) {
	after := func(think game.Ticks, knows func(*round) bool) *round {
		c := playing(t, "times-7", Pick)
		r := c.round()
		c.playRound(think, knows)
		return r
	}
	quick, slow := after(game.Second, always), after(9*game.Second, func(r *round) bool { return r.answers%2 == 0 })
	if quick.pace.choices(quick.ask) <= slow.pace.choices(quick.ask) || quick.pace.drift(0).Speed < 1.5*slow.pace.drift(0).Speed {
		t.Errorf("quick %+v, slow %+v", quick.pace, slow.pace)
	}
}

func (c *child) grab(power chips.Power) {
	r := c.round()
	at, _ := r.FreePlace()
	r.Add(chips.Body{At: at, IsPowerup: true, Power: power})
	c.click(chips.Target.Nth(r.Serials))
}

func TestPowerups(t *testing.T) {
	c := playing(t, "add-within-10", Pick)
	for c.round().age < powerupLatest && !c.sees(draw.RolePowerup) {
		c.wait(game.Second)
	}
	came := c.sees(draw.RolePowerup)
	c.wait(powerupStay + game.Second)
	if !came || c.sees(draw.RolePowerup) {
		t.Errorf("a powerup should come, and then go; it came: %v", came)
	}
	c.grab(chips.Double)
	c.finishBoard()
	if c.round().score != 2*chipPoints {
		t.Errorf("doubled, a chip scored %d", c.round().score)
	}
	c.grab(chips.Shield)
	for _, want := range []int{1, 0} {
		c.moveWrong()
		if c.round().combo != want {
			t.Errorf("the combo is %d, want %d", c.round().combo, want)
		}
		for c.round().phase == teaching {
			c.readLesson()
			c.awaitBoard()
		}
	}

	c = playing(t, "times-7", Pick)
	c.grab(chips.Slow)
	before := c.round().timeLeft
	c.wait(4 * game.Second)
	if used := before - c.round().timeLeft; used != float32(2*game.Second) {
		t.Errorf("slowed, 4 s used %v ticks", used)
	}
}

func TestShowMeTeachesAndKeepsTheCombo(t *testing.T) {
	c := playing(t, "times-7", Pick)
	c.finishBoard()
	c.click(helpButton.Target)
	if r := c.round(); r.phase != teaching || r.combo != 1 || c.answers[1].Outcome != learn.Wrong || slices.Contains(c.sounds, soundWrong) {
		t.Errorf("phase %d, combo %d, %+v", r.phase, r.combo, c.answers)
	}
}

func TestTheHandShowsEachKindOnceToTheYoungest(t *testing.T) {
	for _, kind := range Kinds[1:] {
		c := newChild(t)
		clear(c.options)
		c.start(game.Setup{Ranked: true, Origin: game.Direct, Year: 1}, Launch{Skill: course.Find(firstSuiting(kind)), Kind: kind})
		for _, wantMoves := range []int{1, 0} {
			moves := c.round().board.movesLeft()
			c.wait(3 * demoTime)
			if made := moves - c.round().board.movesLeft(); made != wantMoves {
				t.Errorf("%s: the hand made %d moves, want %d", kind, made, wantMoves)
			}
			c.finishBoard()
		}
	}
}

func TestEveryKindCanBePlayedByKeys(t *testing.T) {
	for _, kind := range Kinds {
		c := playing(t, firstSuiting(kind), kind)
		r := c.round()
		press := func(key input.Key) { c.tick(input.Event{Kind: input.KeyPress, Key: key}) }
		reach := func(isThere func() bool) {
			for tries := 0; !isThere() && tries < 50; tries++ {
				press(input.Right)
			}
			press(input.Enter)
		}
		for tries := 0; r.phase == asking && tries < 10; tries++ {
			hint := r.board.hint()
			for _, chip := range hint.chips {
				reach(func() bool {
					body, found := r.Find(chips.Target.Nth(r.keys.Chosen))
					return found && body.Place == chip
				})
			}
			if line, isLine := r.board.(*placing); isLine {
				reach(func() bool { return line.ringed == hint.tick })
			}
		}
		if len(c.answers) != 1 || c.answers[0].Outcome != learn.Right {
			t.Errorf("%s: %+v", kind, c.answers)
		}
	}
}

func TestASeedAsksTheSameWhateverTheHistory(t *testing.T) {
	veteran := inYear(t, 5)
	veteran.playRound(3*game.Second, always)
	var asked [2][]string
	for i, c := range []*child{newChild(t), veteran} {
		c.start(game.Setup{Seed: 7, Origin: game.Direct, Year: 1 + 4*i}, Launch{})
		c.playRound(3*game.Second, func(r *round) bool {
			asked[i] = append(asked[i], quiz.Join(r.board.choices(), " "))
			return true
		})
	}
	if len(asked[0]) < 20 || !slices.Equal(asked[0], asked[1]) {
		t.Errorf("%q\n%q", asked[0], asked[1])
	}
}

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	for _, kind := range Kinds {
		c := playing(t, firstSuiting(kind), kind)
		c.wait(game.Second)
		c.look()
		in, out := game.Input{Options: c.options}, &game.Events{}
		if count := testing.AllocsPerRun(60, func() { c.Step(in, out); c.look() }); count > 0 {
			t.Errorf("%s: %v allocations a frame", kind, count)
		}
	}
}

func TestTheRaceIsWonByRightAnswersAndLostByDawdling(t *testing.T) {
	positionAfter := func(think game.Ticks, knows func(*round) bool) int {
		c := playing(t, "times-7", Pick)
		r := c.round()
		c.playRound(think, knows)
		return r.race.position
	}
	quick := positionAfter(3*game.Second, always)
	slow := positionAfter(9*game.Second, func(r *round) bool { return r.answers%3 != 2 })
	if quick != 1 || slow == 1 {
		t.Errorf("the quick child came %d, and the slow one %d", quick, slow)
	}
	young := inYear(t, 1)
	r := young.round()
	young.playRound(5*game.Second, always)
	if len(r.race.rivals) > 0 {
		t.Error("a six-year-old has rivals")
	}
}

func TestACorrectedMissStillMovesTheChildOn(t *testing.T) {
	c := playing(t, "count-to-10", Pick)
	c.moveWrong()
	c.readLesson()
	if c.round().race.done == 0 {
		t.Fail()
	}
}

func TestAYoungChildWhoSitsStillHearsItAgain(t *testing.T) {
	c := playing(t, "count-to-10", Pick)
	c.wait(nudgeAfter + game.Second)
	c.look()
	hasHand := slices.ContainsFunc(c.canvas.Ops, func(op draw.Op) bool { return op.Art == handArt })
	if len(c.said) != 2 || c.said[1].Lines[0] != c.said[0].Lines[0] || !hasHand {
		t.Errorf("said %+v; the hand is shown: %v", c.said, hasHand)
	}
}

func TestAPictureCanBeCountedByTouching(t *testing.T) {
	c := playing(t, "measure-with-cubes", Pick)
	c.click(countTarget)
	c.tick(input.Event{Kind: input.Press, At: c.round().counted[0].Add(draw.Vec{X: 50}), Target: countTarget})
	if last := c.said[len(c.said)-1]; len(c.round().counted) != 2 || last.Lines[0].Text != "2" || len(c.answers) > 0 {
		t.Errorf("counted %v, and said %+v", c.round().counted, last)
	}
	c.click(countTarget)
	if len(c.round().counted) != 0 {
		t.Error("touching a number again did not start over")
	}
}

func TestAnOlderGuestCanSaySoOnce(t *testing.T) {
	c := inYear(t, 0)
	c.click(ageTarget.Nth(oldestTold))
	if year := c.round().ask.Skill.Year; year <= lastYoungYear || c.round().asksAge() || len(c.answers) > 0 {
		t.Errorf("the next question is of year %d", year)
	}
	c.start(game.Setup{Ranked: true}, Launch{})
	if c.pupil.year != 6 {
		t.Errorf("next time the year is %d", c.pupil.year)
	}
}

func TestWithNoVoiceTheYoungestAreAskedNothingInWordsAlone(t *testing.T) {
	for _, skill := range course.Skills() {
		if skill.Year > lastYoungYear {
			break
		}
		c := playing(t, skill.ID, "")
		for r := c.round(); r.answers < 12; c.finishBoard() {
			prompt := r.board.prompt()
			if (r.kind == Pick || r.kind == Sort) && prompt.Picture == nil && prompt.Formula == nil {
				t.Errorf("%s asks %q", skill.ID, prompt.Plain())
			}
		}
	}
}
