package model

import (
	"reflect"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/wardrobe"
)

func TestEverythingSoldForMartinChangesHisModel(t *testing.T) {
	seen := map[wardrobe.Clothes]*draw.Mesh{{}: Martin.trunk()}
	for _, clothes := range wardrobe.AllClothes() {
		trunk := martinIn(clothes).trunk()
		for others, other := range seen {
			if reflect.DeepEqual(trunk, other) {
				t.Errorf("%+v looks like %+v", clothes, others)
			}
		}
		if martinIn(clothes).trunk() != trunk {
			t.Errorf("%+v is built again for each frame", clothes)
		}
		seen[clothes] = trunk
	}
}
