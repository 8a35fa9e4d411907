// Package bosstest holds a boss to what is asked of them all.
package bosstest

import (
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// Length is the seconds that the pupil bot may take: from Least to Most on Normal, and from 40 to Story on Story.
type Length struct{ Least, Most, Story float32 }

const leastOnStory = 40

// The lengths of a subject's boss, and of one that has risen.
var (
	Subject = Length{Least: 60, Most: 120, Story: 92}
	Risen   = Length{Least: 50, Most: 75, Story: 75}
)

// Area names the boss's area in a Stage.
const Area stage.AreaName = "boss"

// Stage returns a stage with a boss, laid after a bend so that it does not face along z.
func Stage(lay func(p *stage.Plan, name stage.AreaName)) *stage.Stage {
	return simtest.Stage(func(p *stage.Plan) {
		p.Path(6, 24)
		p.Bend(6, 14, 50, 2)
		p.Path(6, 10)
		lay(p, Area)
	})
}

// Start returns a bot that is about to come to the boss of a Stage.
func Start(level *stage.Stage, skill bot.Skill, difficulty grade.Difficulty, weapon sim.Weapon, seed game.Seed) *bot.Run {
	setup := bot.SetupOf(level, seed)
	setup.Difficulty, setup.Weapons[0] = difficulty, weapon
	return bot.NewRun(setup, sim.Checkpoint{}, skill)
}

// FightOf returns the fight in the world of a Stage.
func FightOf(w *sim.World) *boss.Fight { return boss.In(&w.Areas[w.Stage.Area(Area).Index]) }

// Until plays until something is so.
func Until(tb testing.TB, run *bot.Run, isSo func(f *boss.Fight) bool) {
	tb.Helper()
	for !isSo(FightOf(run.World)) {
		if err := run.Play(); err != nil {
			tb.Fatal(err)
		}
	}
}

// Win plays until the boss is beaten, and returns the seconds spent in its area.
func Win(tb testing.TB, run *bot.Run) float32 {
	tb.Helper()
	Until(tb, run, func(f *boss.Fight) bool { return f.Area.IsDone })
	return float32(run.Pacing.InArea[run.Stage.Area(Area).Index]) * sim.Tick
}

// Check runs every test on the boss of a Stage. With -v it prints the times.
func Check(t *testing.T, level *stage.Stage, length Length) {
	t.Helper()
	if err := level.Check(); err != nil {
		t.Fatal(err)
	}
	t.Run("length", func(t *testing.T) { checkLength(t, level, length) })
	t.Run("dodging", func(t *testing.T) { checkDodging(t, level) })
	t.Run("standing", func(t *testing.T) { checkStanding(t, level) })
	t.Run("sloppy", func(t *testing.T) { Win(t, Start(level, bot.Sloppy, grade.Story, sim.Pencil, 1)) })
	t.Run("masher", func(t *testing.T) {
		const mostHelpless = 0.05
		run := Start(level, bot.Masher, grade.Normal, sim.Pencil, 1)
		seconds := Win(t, run)
		helpless := float32(run.Pacing.Helpless) * sim.Tick
		t.Logf("%.0f s, %.1f s of it helpless; %d deaths", seconds, helpless, run.Deaths)
		if helpless > mostHelpless*seconds {
			t.Error("it waits too long with no SP")
		}
	})
	t.Run("wander", func(t *testing.T) { simtest.Wander(t, level, level.Area(Area), 1) })
	t.Run("pads", func(t *testing.T) { checkPads(t, level) })
	t.Run("reach", func(t *testing.T) { checkReach(t, level) })
	t.Run("picture", func(t *testing.T) { checkPicture(t, level) })
	t.Run("hit", func(t *testing.T) { checkBeingHit(t, level) })
}

func checkLength(t *testing.T, level *stage.Stage, length Length) {
	t.Helper()
	// These three make the longest fights.
	for i, weapon := range [...]sim.Weapon{sim.Pencil, sim.Eraser, sim.Ruler} {
		normal, story := Start(level, bot.Pupil, grade.Normal, weapon, game.Seed(i)), Start(level, bot.Pupil, grade.Story, weapon, game.Seed(i))
		onNormal, onStory := Win(t, normal), Win(t, story)
		t.Logf("%s: %.0f s on Normal and %.0f s on Story; longest lull %.1f s", weapon, onNormal, onStory, float32(normal.Pacing.Lull)*sim.Tick)
		if onNormal < length.Least || onNormal > length.Most || onStory < leastOnStory || onStory > length.Story {
			t.Errorf("%s: the times are not within %+v", weapon, length)
		}
		for _, warning := range FightOf(normal.World).Signatures() {
			if !slices.Contains(normal.Pacing.Warnings, warning) || !slices.Contains(story.Pacing.Warnings, warning) {
				t.Errorf("%s: %s was not seen", weapon, warning)
			}
		}
	}
}

func checkDodging(t *testing.T, level *stage.Stage) {
	t.Helper()
	careful := bot.Expert
	careful.Runs = false
	for seed := range game.Seed(2) {
		run := Start(level, careful, grade.Normal, sim.Pencil, seed)
		Until(t, run, func(f *boss.Fight) bool { return f.Area.IsDone || run.Damage > 0 })
		if f := FightOf(run.World); run.Damage > 0 {
			t.Errorf("seed %d: a careful player was hit in phase %d, %.1f s into %s", seed, f.Phase, f.Time, f.Attack)
		}
	}
}

// checkStanding has Martin stand still through each phase's first round.
func checkStanding(t *testing.T, level *stage.Stage) {
	t.Helper()
	const longestRound = 60 * game.Second
	run := Start(level, bot.Expert, grade.Normal, sim.Pencil, 1)
	for phase := range FightOf(run.World).Phases {
		Until(t, run, func(f *boss.Fight) bool { return f.Phase == phase && f.State == boss.Attacking })
		f, before := FightOf(run.World), run.Damage
		for tick := game.Ticks(0); tick < longestRound && f.State != boss.Open; tick++ {
			run.Hero.HP = sim.FullHP
			run.Step(sim.Controls{})
		}
		if run.Damage == before {
			t.Errorf("phase %d did not hit a player who stood still", phase)
		}
	}
}

// checkBeingHit has a player shoot without fault, but be hit in every round.
func checkBeingHit(t *testing.T, level *stage.Stage) {
	t.Helper()
	openings := func(difficulty grade.Difficulty, isHit bool) (count int) {
		run := Start(level, bot.Expert, difficulty, sim.Pencil, 1)
		Until(t, run, func(f *boss.Fight) bool {
			run.Hero.HP = sim.FullHP
			f.Hurt(run.World, sim.Blow{Damage: 1000}, sim.Vec{})
			if isHit && f.State == boss.Attacking {
				run.Hit(1)
			}
			if f.State == boss.Open && f.Passed(0) {
				count++
			}
			return f.Phase > 0
		})
		return count
	}
	clean, hit := openings(grade.Normal, false), openings(grade.Normal, true)
	if hit != clean+1 {
		t.Errorf("the first phase took %d openings with dodging, and %d without", clean, hit)
	}
	if openings(grade.Story, false) != openings(grade.Story, true) {
		t.Error("a hit made it longer on Story")
	}
}
