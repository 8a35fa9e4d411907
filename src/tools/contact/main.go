// Command contact draws contact sheets of the course: for each skill a question, its choices, and the
// lesson for a mistake, as the Journey shows them.
package main

import (
	"flag"
	"fmt"
	"image"
	imagedraw "image/draw"
	"image/png"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"golang.org/x/text/language"

	"compuclick/src/draw"
	"compuclick/src/games/click/chips"
	"compuclick/src/games/click/lesson"
	"compuclick/src/platform"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/store"
	"compuclick/src/typeface"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const columns, rows = 3, 4

var frameSize = image.Pt(656, 369)

func main() {
	only := flag.String("only", "", "a pattern for the skills' strand/id")
	lang := flag.String("lang", "en", "the language")
	level := flag.Int("level", int(kit.Middling), "the level, from 1 to 3")
	seed := flag.Uint64("seed", 1, "the seed")
	out := flag.String("out", "build/out/contact", "the folder for the sheets")
	flag.Parse()
	pattern := regexp.MustCompile(*only)
	skills := slices.DeleteFunc(slices.Clone(course.Skills()), func(s *course.Skill) bool {
		return !pattern.MatchString(fmt.Sprint(s.Strand, "/", s.ID))
	})
	if err := run(skills, language.Make(*lang), kit.Level(*level), *seed, *out); err != nil {
		log.Fatal(err)
	}
}

func run(skills []*course.Skill, tag language.Tag, level kit.Level, seed uint64, folder string) error {
	catalogue, err := words.Load(tag)
	if err != nil {
		return err
	}
	if err := os.Setenv("SDL_VIDEODRIVER", "dummy"); err != nil {
		return err
	}
	fonts := typeface.New(string(store.CacheFolder()))
	fonts.Covers("學学") // waits for the system's fonts
	window, err := platform.Open(platform.Options{Icon: ui.AppIcon, Size: frameSize, Renderer: platform.Software, Fonts: fonts})
	if err != nil {
		return err
	}
	defer window.Close()
	c := &ui.Canvas{List: &draw.List{}, Measurer: window, Words: catalogue, Simplified: catalogue.Simplified()}
	c.Width("學学", ui.Body) // its font is asked for here, and arrives in the background
	time.Sleep(time.Second)
	for number, some := range slices.Collect(slices.Chunk(skills, columns*rows)) {
		sheet := image.NewRGBA(image.Rect(0, 0, columns*frameSize.X, (len(some)+columns-1)/columns*frameSize.Y))
		for i, skill := range some {
			drawSkill(c, skill, level, rand.New(rand.NewPCG(seed, uint64(skill.Index))))
			if err := window.Present(c.List); err != nil {
				return err
			}
			corner := image.Pt(i%columns*frameSize.X, i/columns*frameSize.Y)
			imagedraw.Draw(sheet, image.Rectangle{Max: frameSize}.Add(corner), window.Picture(), image.Point{}, imagedraw.Src)
		}
		if err := save(sheet, filepath.Join(folder, fmt.Sprintf("%02d.png", number+1))); err != nil {
			return err
		}
	}
	return nil
}

// drawSkill shows the answer in green, and in red the mistake that the lesson is about.
func drawSkill(c *ui.Canvas, skill *course.Skill, level kit.Level, rng *rand.Rand) {
	question := skill.Ask(level, 4, rng)
	picked := question.Wrong[max(slices.IndexFunc(question.Slips, func(why words.Phrase) bool { return why.ID != "" }), 0)]
	c.Reset()
	c.Backdrop = ui.Backdrop
	c.Fitted("", c.Words.Say(skill.Name()), draw.XYWH(8, 12, 212, 244), ui.In(ui.Body, ui.Accent, ui.Centre))
	c.Fitted("", fmt.Sprint(skill.Year, " ", skill.ID), draw.XYWH(1060, 12, 212, 244), ui.In(ui.Label, ui.Muted, ui.Centre))
	c.Box(lesson.CardBox, ui.Card)
	lesson.NewCard(question.Prompt).Draw(c, lesson.CardBox.Inset(16, 10))
	c.Box(lesson.PanelBox, ui.Card)
	lesson.Of(&question, picked).Draw(c, lesson.WorkingBox, float32(len(question.Steps)))
	choices := append([]quiz.Content{question.Answer}, question.Wrong...)
	size := chips.SizeFor(choices)
	for i, choice := range choices {
		face := ui.Cream
		switch choice {
		case question.Answer:
			face = ui.Green
		case picked:
			face = ui.Red
		}
		chips.Draw(c, choice, draw.XYWH(32, 278+106*float32(i), size.X, min(size.Y, 104)), face)
	}
}

func save(sheet image.Image, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	if err := png.Encode(file, sheet); err != nil {
		_ = file.Close() // the first error says more
		return err
	}
	fmt.Println(path)
	return file.Close()
}
