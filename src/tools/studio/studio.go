// Package studio takes pictures of 3D frames without a display, and lays them out on a sheet.
package studio

import (
	"cmp"
	"image"
	"image/png"
	"os"
	"time"

	scale "golang.org/x/image/draw"
	"golang.org/x/text/language"

	"compuclick/src/draw"
	"compuclick/src/platform"
	"compuclick/src/store"
	"compuclick/src/typeface"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Studio is a hidden window and the pictures taken in it. It is used from the main goroutine.
type Studio struct {
	Fonts    *typeface.Fonts
	window   *platform.Window
	canvas   *ui.Canvas
	pictures []*image.RGBA
}

// Options says what the pictures are like.
type Options struct {
	Size     image.Point
	Language language.Tag
	// Rich takes them in the tier that a GPU gets.
	Rich bool
	// Lean takes them as an old PC gets them.
	Lean bool
}

// Open starts OpenGL off the screen.
func Open(options Options) (*Studio, error) {
	catalogue, err := words.Load(options.Language)
	if err != nil {
		return nil, err
	}
	if err := os.Setenv("SDL_VIDEODRIVER", "offscreen"); err != nil {
		return nil, err
	}
	fonts := typeface.New(string(store.CacheFolder()))
	fonts.Covers("學学") // waits for the system's fonts
	window, err := platform.Open(platform.Options{Icon: ui.AppIcon, Size: options.Size, Renderer: platform.Software, ThreeD: true, Fonts: fonts})
	if err != nil {
		return nil, err
	}
	canvas := &ui.Canvas{List: &draw.List{}, Measurer: window, Words: catalogue, Simplified: catalogue.Simplified()}
	canvas.World.Rich, canvas.World.Lean = options.Rich, options.Lean
	canvas.Width("學学", ui.Body) // its font is asked for here, and arrives in the background
	time.Sleep(time.Second / 2)
	return &Studio{Fonts: fonts, window: window, canvas: canvas}, window.Use3D(true)
}

// Take adds a picture of what a function draws.
func (s *Studio) Take(paint func(c *ui.Canvas)) error {
	s.canvas.Reset()
	paint(s.canvas)
	picture, err := s.window.Photograph(s.canvas.List)
	s.pictures = append(s.pictures, picture)
	return err
}

// SetRich chooses the tier of the pictures that follow.
func (s *Studio) SetRich(on bool) { s.canvas.World.Rich = on }

// Count returns how many pictures are waiting to be saved.
func (s *Studio) Count() int { return len(s.pictures) }

// Save writes the pictures taken since the last save as one PNG, in columns, each that many pixels wide.
func (s *Studio) Save(path string, columns, width int) error {
	const gap = 4
	if len(s.pictures) == 0 {
		return nil
	}
	size := s.pictures[0].Rect.Size()
	cell := image.Pt(width, width*size.Y/size.X)
	columns = min(columns, len(s.pictures))
	rows := (len(s.pictures) + columns - 1) / columns
	sheet := image.NewRGBA(image.Rect(0, 0, columns*(cell.X+gap)-gap, rows*(cell.Y+gap)-gap))
	for i, picture := range s.pictures {
		corner := image.Pt(i%columns*(cell.X+gap), i/columns*(cell.Y+gap))
		scale.BiLinear.Scale(sheet, image.Rectangle{corner, corner.Add(cell)}, picture, picture.Rect, scale.Src, nil)
	}
	s.pictures = nil
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return cmp.Or(encoder.Encode(file, sheet), file.Close())
}

// Close ends the window.
func (s *Studio) Close() { s.window.Close() }

// Rehearse draws what a function draws, to the last pixel, and keeps no picture. It is for timing.
func (s *Studio) Rehearse(paint func(c *ui.Canvas)) error {
	s.canvas.Reset()
	paint(s.canvas)
	return s.window.Rehearse(s.canvas.List)
}
