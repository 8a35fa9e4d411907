package toytest

import (
	"math"
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/view"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
)

// Screen draws a bot's run.
type Screen struct {
	*ui.Canvas
	View *view.View
}

// NewScreen returns one for a run.
func NewScreen(tb testing.TB, run *bot.Run) Screen {
	tb.Helper()
	return Screen{uitest.NewCanvas(tb), view.New(run.World, scenery.New(run.Stage), game.Seed(1).Stream(0))}
}

// Draw paints the run as it is now.
func (s Screen) Draw() {
	s.Reset()
	s.View.Draw(s.Canvas, 1, "Martin")
}

// CheckLabels wants each label drawn legibly below the card, with its place in view, and nearer to that than to any other.
func (s Screen) CheckLabels(tb testing.TB, labels []quiz.Content, places []sim.Vec) {
	tb.Helper()
	s.Draw()
	uitest.CheckLegible(tb, s.Canvas)
	card, _ := s.Find(draw.RoleQuestion)
	seen := make([]draw.Vec, len(places))
	for i, place := range places {
		at, _, isInFront := s.World.Project(place)
		if !isInFront || !draw.Stage.Contains(at) || card.Box.Contains(at) {
			tb.Errorf("the place of %q is out of view, at %v", labels[i].Plain(), at)
		}
		seen[i] = at
	}
	for i, label := range labels {
		isAtItsPlace := func(r draw.Region) bool {
			return r.Role == draw.RoleChoice && r.Text == s.Reading(label) && !r.Box.Overlaps(card.Box) && nearest(seen, r.Box.Centre()) == i
		}
		if !slices.ContainsFunc(s.Regions, isAtItsPlace) {
			tb.Errorf("%q is not at its place, %v, among %+v", label.Plain(), seen[i], s.Regions)
		}
	}
}

func nearest(points []draw.Vec, to draw.Vec) (index int) {
	distance := func(p draw.Vec) float64 { return math.Hypot(float64(p.X-to.X), float64(p.Y-to.Y)) }
	for i, point := range points {
		if distance(point) < distance(points[index]) {
			index = i
		}
	}
	return index
}

// everyKindIsLegible looks at every question, more than once where its places move, and at the praise after it.
func (s subject) everyKindIsLegible(t *testing.T) {
	t.Helper()
	const between = game.Second * 3 / 4
	looks := 1
	if s.level == toy.Twisted {
		looks = 4
	}
	screen := NewScreen(t, s.start(quick, 1))
	for i, each := range kinds() {
		setup := bot.SetupOf(s.stage, game.Seed(i))
		setup.Questions.Bank = func(bank.Subject, bank.Options) quiz.Topic { return quiz.Topic{quiz.Fixed(each.question)} }
		run := bot.NewRun(setup, sim.Checkpoint{}, quick)
		screen.View.World = run.World
		for range s.questions() {
			playToRead(t, run)
			for range looks {
				screen.CheckLabels(t, run.Quiz.Shown, run.Quiz.Places)
				hold(run.World, between, sim.Controls{})
			}
			playToAnswer(t, run)
			hold(run.World, between, sim.Controls{})
			screen.Draw()
			uitest.CheckLegible(t, screen.Canvas)
			if t.Failed() || run.Wrong > 0 {
				t.Fatalf("%s: %q, with %d wrong", each.name, each.question.Prompt.Plain(), run.Wrong)
			}
		}
	}
}

// rightPlaceIsUniform counts where the right answer is, from left to right.
func (s subject) rightPlaceIsUniform(t *testing.T) {
	t.Helper()
	const runs, deviations = 100, 3.5
	topic := quiz.Topic{quiz.Fixed(written("Which?", "a", "b", "c", "d"))}
	var counts []int
	for seed := range game.Seed(runs) {
		run := s.start(quick, seed)
		run.Questions.Bank = func(bank.Subject, bank.Options) quiz.Topic { return topic }
		PlayUntil(t, run, func() bool { return run.IsAsking() && run.Quiz.Age > 0 })
		if counts == nil {
			counts = make([]int, len(run.Quiz.Places))
		}
		counts[rank(run.Quiz, space.Spot{Yaw: run.Camera.Yaw})]++
	}
	chance := 1 / float64(len(counts))
	for _, count := range counts {
		if math.Abs(float64(count)-runs*chance) > deviations*math.Sqrt(runs*chance*(1-chance)) {
			t.Fatalf("from left to right, it was right %v times", counts)
		}
	}
}

// rank counts the places to the left of the right one. Of two that are one above the other, the lower is first.
func rank(q *sim.Quiz, camera space.Spot) (before int) {
	const slant = 0.01
	order := func(place sim.Vec) float32 {
		right, up, _ := camera.Local(place)
		return right + slant*up
	}
	for _, place := range q.Places {
		if order(place) < order(q.Places[q.Right]) {
			before++
		}
	}
	return before
}

func (s subject) frameAllocatesNothing(t *testing.T) {
	t.Helper()
	skill := quick
	skill.WrongEvery = 2
	run := s.start(skill, 1)
	CheckFrames(t, run, func() bool { return run.Here.Index > s.area().Index })
}

// CheckFrames plays until something is so, and wants no frame on the way to allocate, nor a tick in which he is reading.
func CheckFrames(tb testing.TB, run *bot.Run, isOver func() bool) {
	tb.Helper()
	const every = game.Second / 3
	screen := NewScreen(tb, run)
	screen.Measurer = uitest.FixedWidth{}
	var out game.Events
	PlayUntil(tb, run, func() bool {
		screen.View.Step(&out)
		if run.Now%every != 0 {
			return isOver()
		}
		count := testing.AllocsPerRun(2, screen.Draw)
		if run.IsAsking() && run.Quiz.Age+every < run.Think {
			count += testing.AllocsPerRun(2, func() { run.Step(sim.Controls{}) })
		}
		if count > 0 {
			tb.Fatalf("%v allocations at tick %d, %s", count, run.Now, run.Doing)
		}
		return isOver()
	})
}
