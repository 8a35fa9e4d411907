package raster

import (
	"image"
	"slices"
)

// Stamp is one image put at one place. Equal stamps paint equal pixels.
type Stamp interface {
	comparable
	Bounds() image.Rectangle
}

// Damage appends to dirty the areas of the window in which two frames can differ, joined so
// that none overlaps another.
func Damage[S Stamp](dirty []image.Rectangle, before, after []S, window image.Rectangle) []image.Rectangle {
	// Stamps are matched in order, so a change in what lies on top counts as damage too.
	for _, stamp := range after {
		match := slices.Index(before, stamp)
		if match < 0 {
			dirty = join(dirty, stamp.Bounds().Intersect(window))
			continue
		}
		for _, gone := range before[:match] {
			dirty = join(dirty, gone.Bounds().Intersect(window))
		}
		before = before[match+1:]
	}
	for _, gone := range before {
		dirty = join(dirty, gone.Bounds().Intersect(window))
	}
	return dirty
}

func join(dirty []image.Rectangle, area image.Rectangle) []image.Rectangle {
	if area.Empty() {
		return dirty
	}
	for i := 0; i < len(dirty); i++ {
		if dirty[i].Overlaps(area) {
			area = area.Union(dirty[i])
			dirty = slices.Delete(dirty, i, i+1)
			i = -1 // the larger area may now reach one that was passed
		}
	}
	return append(dirty, area)
}
