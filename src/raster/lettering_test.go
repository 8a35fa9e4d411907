package raster

import (
	"image"
	"slices"
	"testing"

	"compuclick/src/draw"
)

func TestLettersTakeTheInkAndPicturesOnlyItsOpacity(t *testing.T) {
	for ink, want := range map[draw.Color][]uint32{
		{B: 255, A: 255}: {0xFF0000FF, 0, 0xFFFF0000},
		{G: 255, A: 128}: {0x8000FF00, 0, 0x80FF0000},
	} {
		dot := image.Rect(0, 0, 1, 1)
		var line Lettering
		line.AddMask(&image.Alpha{Pix: []uint8{255}, Stride: 1, Rect: dot}, 0)
		line.AddPicture(&image.RGBA{Pix: []uint8{255, 0, 0, 255}, Stride: 4, Rect: dot}, 2)
		if got, bounds := line.Paint(ink); !slices.Equal(got, want) || bounds != image.Rect(0, 0, 3, 1) {
			t.Errorf("%v gives %x in %v", ink, got, bounds)
		}
	}
}

func TestOverlappingMasksKeepEachOthersLetters(t *testing.T) {
	var line Lettering
	line.AddMask(&image.Alpha{Pix: []uint8{10, 20}, Stride: 2, Rect: image.Rect(0, 0, 2, 1)}, 0)
	line.AddMask(&image.Alpha{Pix: []uint8{0, 30}, Stride: 2, Rect: image.Rect(-1, 0, 1, 1)}, 2)
	if got, _ := line.Paint(draw.Color{A: 255}); !slices.Equal(got, []uint32{10 << 24, 20 << 24, 30 << 24}) {
		t.Errorf("got %x", got)
	}
}
