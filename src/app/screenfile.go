package app

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/natefinch/atomic"

	"compuclick/src/draw"
)

// Screen is what the screen file holds.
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

// describe returns the frame on screen, from its draw list alone.
func (a *App) describe() Screen {
	view := a.shownView
	described := Screen{
		Screen: a.shownName, Renderer: a.window.Renderer(), Size: [2]int{view.Size.X, view.Size.Y},
		Items: make([]Item, len(a.shown.Regions)),
	}
	for i, region := range a.shown.Regions {
		box := view.ToPixels(region.Box)
		described.Items[i] = Item{region.Role, region.Text, [4]int{box.Min.X, box.Min.Y, box.Dx(), box.Dy()}}
	}
	return described
}

// screenFile keeps a file describing the frame on screen.
type screenFile struct {
	path string
	// behind is set while the file describes an older frame.
	behind, written bool
	next            time.Duration
}

func (f *screenFile) update(a *App, changed bool, now time.Duration) error {
	const mostOften = time.Second / 30
	if f.behind = f.path != "" && (f.behind || changed); !f.behind || now < f.next {
		return nil
	}
	f.next = max(f.next+mostOften, now+mostOften*9/10) // frames come a little early or late
	data, err := json.Marshal(a.describe())
	if err == nil {
		err = os.WriteFile(f.path+".new", data, 0o666)
	}
	if err == nil {
		err = atomic.ReplaceFile(f.path+".new", f.path)
	}
	if err != nil && !f.written {
		return fmt.Errorf("cannot write the screen file: %w", err)
	}
	// A later failure is tried again: on Windows a reader holds the file for a moment.
	f.behind, f.written = err != nil, true
	return nil
}
