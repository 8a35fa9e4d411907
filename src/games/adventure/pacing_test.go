package adventure

import (
	"slices"
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/dimensions"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

var subjectStages = []stage.ID{stage.Chinese, stage.English, stage.Maths, stage.Social}

// eachRun has a bot play every stage on Normal, with some seeds.
func eachRun(t *testing.T, skill bot.Skill, seeds []game.Seed, check func(*testing.T, *bot.Run)) {
	t.Helper()
	for _, id := range stage.Order {
		t.Run(string(id), func(t *testing.T) {
			t.Parallel()
			level := dimensions.Load(id)
			for _, seed := range seeds {
				check(t, simtest.Clear(t, bot.SetupOf(level, seed), skill))
			}
		})
	}
}

func TestPacingOfEveryStage(t *testing.T) {
	const longestLull, minute = 5 * game.Second, 60 * game.Second
	eachRun(t, bot.Pupil, []game.Seed{1, 2, 3}, func(t *testing.T, run *bot.Run) {
		t.Helper()
		p := &run.Pacing
		t.Log(p)
		checkBosses(t, run, 60)
		if p.Lull > longestLull {
			t.Error("there is too long with nothing to do")
		}
		if !slices.Contains(subjectStages, run.Stage.ID) {
			return
		}
		if most := slices.Max(p.Spent[:]); p.Share(bot.Fighting) < 0.2 || 100*most > 35*p.Total {
			t.Error("fighting is under a fifth of it, or one activity is over 35%")
		}
		if p.Total < 8*minute || p.Total > 12*minute || p.Questions < 15 {
			t.Error("it is not from 8 to 12 minutes, or asks under 15 questions")
		}
	})
}

func TestPacingForAPlayerWhoHoldsFire(t *testing.T) {
	eachRun(t, bot.Masher, []game.Seed{2}, func(t *testing.T, run *bot.Run) {
		t.Helper()
		p := &run.Pacing
		share := float32(p.Helpless) / float32(p.Total)
		t.Logf("%.1f%% with no SP and nothing to do about it; %s", 100*share, p)
		if share > 0.05 {
			t.Error("that is over 5%")
		}
	})
}

func TestPacingOfASubjectsBossOnStory(t *testing.T) {
	for _, id := range subjectStages {
		level := dimensions.Load(id)
		setup := bot.SetupOf(level, 1)
		setup.Difficulty = grade.Story
		run := bot.NewRun(setup, sim.CheckpointAt(level.Last()), bot.Pupil)
		run.SkipsMission = true
		if err := run.Clear(); err != nil {
			t.Fatal(err)
		}
		checkBosses(t, run, 40)
	}
}

// checkBosses wants every signature attack seen, and a subject's boss to take from some seconds to two minutes.
func checkBosses(t *testing.T, run *bot.Run, least game.Ticks) {
	t.Helper()
	const most = 120
	if !isBoss(run.Stage.Last()) {
		t.Error("it does not end with a boss")
	}
	for _, area := range run.Stage.Areas {
		signed, is := area.Task.(boss.Signed)
		if !is {
			continue
		}
		ticks := run.Pacing.InArea[area.Index]
		if area == run.Stage.Last() {
			ticks -= sim.VictoryTime
		}
		seconds := ticks / game.Second
		t.Logf("%s: %d s", area.Name, seconds)
		if slices.Contains(subjectStages, run.Stage.ID) && (seconds < least || seconds > most) {
			t.Errorf("that is not from %d to %d s", least, most)
		}
		if len(signed.Signatures()) == 0 {
			t.Errorf("%s has no signature attack", area.Name)
		}
		for _, attack := range signed.Signatures() {
			if !slices.Contains(run.Pacing.Warnings, attack) {
				t.Errorf("%s was never seen", attack)
			}
		}
	}
}
