package platform

import (
	"image"
	"testing"
)

func TestTheCoreIsInsideTheBorderAndOfOneColour(t *testing.T) {
	size := image.Pt(200, 60)
	inside := image.Rectangle{Max: size}.Inset(3)
	words := make([]uint32, size.X*size.Y)
	for i := range words {
		if image.Pt(i%size.X, i/size.X).In(inside) {
			words[i] = 7
		}
	}
	if core := coreOf(words, size); core != inside {
		t.Errorf("the core is %v, want %v", core, inside)
	}
	words[30*size.X+90] = 8
	if core := coreOf(words, size); !core.Empty() {
		t.Errorf("the core %v has a speck in it", core)
	}
}
