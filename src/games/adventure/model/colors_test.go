package model

import (
	"testing"

	"compuclick/src/draw"
)

func TestAPersonsColorsIncludeTheirHair(t *testing.T) {
	for i, want := range [len(Citizens)]draw.Color{greyHair, blackHair, blackHair, brownHair, brownHair, blackHair} {
		_, hair, _ := Citizens[i].Colors()
		if hair != want {
			t.Errorf("citizen %d has hair of %v, not %v", i, hair, want)
		}
	}
}
