// Package film has a bot play a stage of the adventure, and takes pictures on the way.
package film

import (
	"flag"
	"fmt"
	"image"
	"log"
	"slices"

	"golang.org/x/text/language"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/quiz/bank"
	"compuclick/src/tools/studio"
	"compuclick/src/ui"
)

type options struct {
	stage, from, bot, lang, out      string
	skip, every                      float64
	count, columns, width, year      int
	seed                             uint64
	isRich, isLean, isAerial, isCost bool
}

var skills = map[string]bot.Skill{
	"pupil": bot.Pupil, "expert": bot.Expert, "sloppy": bot.Sloppy, "masher": bot.Masher, "explorer": bot.Explorer,
}

// Main reads the command line, and films the stage that load returns.
func Main(load func(stage.ID) *stage.Stage) {
	var o options
	flag.StringVar(&o.stage, "stage", string(stage.Chinese), "the stage")
	flag.StringVar(&o.from, "from", "", "the area to start in")
	flag.StringVar(&o.bot, "bot", "pupil", "pupil, expert, sloppy, masher or explorer")
	flag.Float64Var(&o.skip, "skip", 0.5, "the seconds before the first picture")
	flag.Float64Var(&o.every, "every", 0, "the seconds between pictures; with 0, there is one just inside each area")
	flag.IntVar(&o.count, "count", 12, "how many pictures; with 0, it only prints where the bot's time goes")
	flag.IntVar(&o.columns, "columns", 3, "pictures across the sheet")
	flag.IntVar(&o.width, "width", 640, "each picture's width on the sheet")
	flag.IntVar(&o.year, "year", 3, "the school year")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed")
	flag.StringVar(&o.lang, "lang", "en", "the language")
	flag.BoolVar(&o.isRich, "rich", false, "draw as a GPU would")
	flag.BoolVar(&o.isLean, "lean", false, "draw as an old PC would")
	flag.BoolVar(&o.isCost, "cost", false, "take no pictures, and print the -count areas whose frames cost most; one is timed -every seconds, or each second")
	flag.BoolVar(&o.isAerial, "aerial", false, "take the whole stage from the air instead")
	flag.StringVar(&o.out, "out", "tour.png", "the sheet")
	flag.Parse()
	if _, isKnown := skills[o.bot]; !isKnown || !slices.Contains(stage.Order[:], stage.ID(o.stage)) {
		log.Fatalf("there is no bot %q, or no stage %q", o.bot, o.stage)
	}
	if err := o.film(load(stage.ID(o.stage))); err != nil {
		log.Fatal(err)
	}
}

func (o *options) film(level *stage.Stage) error {
	if err := level.Check(); err != nil {
		fmt.Println(err)
	}
	var from sim.Checkpoint
	if area := level.Area(stage.AreaName(o.from)); area != nil {
		from = sim.CheckpointAt(area)
	} else if o.from != "" {
		return fmt.Errorf("there is no area %q", o.from)
	}
	setup := bot.SetupOf(level, game.Seed(o.seed))
	setup.Questions.Options.Year = bank.Year(o.year)
	run := bot.NewRun(setup, from, skills[o.bot])
	run.SkipsMission = o.from != ""
	if o.count == 0 {
		return report(run)
	}
	camera, err := studio.Open(studio.Options{Size: image.Pt(1280, 720), Language: language.Make(o.lang), Rich: o.isRich, Lean: o.isLean})
	if err != nil {
		return err
	}
	defer camera.Close()
	if o.isCost {
		return o.weigh(camera, run)
	}
	if o.isAerial {
		err = fromTheAir(camera, run)
	} else {
		err = o.follow(camera, run)
	}
	if err != nil {
		fmt.Println(err)
	}
	return camera.Save(o.out, o.columns, o.width)
}

func report(run *bot.Run) error {
	err := run.Clear()
	for i, ticks := range run.Pacing.InArea {
		fmt.Printf("%s %d s, ", run.Areas[i].Name, ticks/game.Second)
	}
	fmt.Printf("\n%s\n%+v of %+v; total %d\n", &run.Pacing, run.Tally, run.Stage.Census(), run.Run().Score().Total)
	return err
}

func (o *options) follow(camera *studio.Studio, run *bot.Run) error {
	const settleTime = game.Second * 3 / 4
	set := scenery.New(run.Stage)
	seen := view.New(run.World, set, game.Seed(1).Stream(0))
	next := game.Ticks(o.skip * float64(game.Second))
	filmed := map[*stage.Area]bool{}
	for tick := game.Ticks(0); camera.Count() < o.count && run.Outcome != sim.Cleared; tick++ {
		if err := run.Play(); err != nil {
			return err
		}
		seen.World = run.World
		seen.Step(&game.Events{})
		if tick < next || o.every == 0 && (filmed[run.Here.Area] || run.SinceEntering < settleTime) {
			continue
		}
		next, filmed[run.Here.Area] = tick+game.Ticks(o.every*float64(game.Second)), true
		err := camera.Take(func(c *ui.Canvas) {
			seen.Draw(c, 1, fmt.Sprintf("%s, %.1f s", run.Here.Name, float32(tick)*sim.Tick))
			fmt.Printf("%s: %d models, %d triangles\n", run.Here.Name, len(c.World.Models), triangles(c))
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func triangles(c *ui.Canvas) (count int) {
	for i := range c.World.Models {
		count += len(c.World.Models[i].Mesh.Vertices) / 3
	}
	return count
}
