// Package screenfile keeps a file that describes the frame on screen, for tests and assistive scripts.
package screenfile

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/natefinch/atomic"

	"compuclick/src/draw"
	"compuclick/src/worker"
)

// Screen is what the file holds.
type Screen struct {
	Screen   string `json:"screen"`
	Renderer string `json:"renderer"`
	Size     [2]int `json:"size"`
	Items    []Item `json:"items"`
}

// Item is one thing on the screen. Box is x, y, width and height in the mouse's coordinates.
type Item struct {
	Role draw.Role `json:"role"`
	Text string    `json:"text"`
	Box  [4]int    `json:"box"`
}

// Describe returns a frame as the file has it, from its draw list alone.
func Describe(name, renderer string, list *draw.List, view draw.Viewport) Screen {
	screen := Screen{Screen: name, Renderer: renderer, Size: [2]int{view.Size.X, view.Size.Y}}
	screen.Items = make([]Item, len(list.Regions))
	for i, region := range list.Regions {
		box := view.ToPixels(region.Box)
		screen.Items[i] = Item{region.Role, region.Text, [4]int{box.Min.X, box.Min.Y, box.Dx(), box.Dy()}}
	}
	return screen
}

// Writer replaces the file in the background, at most 30 times a second. With no Path it does nothing.
type Writer struct {
	Path   string
	Worker *worker.Worker

	behind, written bool
	writing         *worker.Task
	next            time.Duration
	err             error
}

// Behind reports whether the file describes an older frame, with no write of the latest begun.
func (w *Writer) Behind() bool { return w.behind }

// Update is called after each frame. It returns an error if the very first write has failed.
func (w *Writer) Update(changed bool, now time.Duration, describe func() Screen) error {
	const mostOften = time.Second / 30
	w.behind = w.Path != "" && (w.behind || changed)
	if !w.behind || now < w.next || !w.writing.Ended() || w.err != nil {
		return w.err
	}
	w.next = max(w.next+mostOften, now+mostOften*9/10) // frames come a little early or late
	w.behind = false
	w.start(describe())
	return nil
}

func (w *Writer) start(screen Screen) {
	w.writing = w.Worker.Go(func(*worker.Task) func() {
		err := write(w.Path, screen)
		return func() {
			switch {
			case err == nil:
				w.written = true
			case w.written: // on Windows a reader holds the file for a moment
				w.behind = true
			default:
				w.err = fmt.Errorf("cannot write the screen file: %w", err)
			}
		}
	})
}

func write(path string, screen Screen) error {
	data, err := json.Marshal(screen)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", data, 0o666); err != nil {
		return err
	}
	return atomic.ReplaceFile(path+".new", path)
}
