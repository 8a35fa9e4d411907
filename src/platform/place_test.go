package platform

import (
	"image"
	"testing"
)

func TestTheFirstWindowFitsTheDesktopWithItsTitleBar(t *testing.T) {
	for name, c := range map[string]struct {
		desktop      desktop
		size, corner image.Point
	}{
		"a large display":      {desktop{image.Rect(0, 0, 1920, 1040), 1}, image.Pt(1280, 720), image.Pt(320, 140)},
		"a laptop's taskbar":   {desktop{image.Rect(0, 0, 1366, 728), 1}, image.Pt(1223, 688), image.Pt(71, 0)},
		"a dock and a top bar": {desktop{image.Rect(70, 32, 1024, 768), 1}, image.Pt(954, 537), image.Pt(70, 111)},
		"Windows at 150%":      {desktop{image.Rect(0, 0, 1920, 1020), 1.5}, image.Pt(1707, 960), image.Pt(106, 0)},
		"too small a display":  {desktop{image.Rect(0, 20, 480, 320), 1}, SmallestWindow, image.Pt(0, 20)},
	} {
		size := c.desktop.defaultSize()
		if corner := c.desktop.centre(size); size != c.size || corner != c.corner {
			t.Errorf("%s: %v at %v, want %v at %v", name, size, corner, c.size, c.corner)
		}
	}
}
