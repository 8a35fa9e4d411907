package screens

import "testing"

func TestThePictureSettingReachesTheWorldAndIsRemembered(t *testing.T) {
	r := newRig(t)
	if r.tap("CEM Adventure", "Settings"); r.shown().World.Rich {
		t.Error("it is rich unasked")
	}
	r.tap("Fine (slower)")
	r.expectLegible()
	r = newRig(t, in(r.data()))
	if r.tap("CEM Adventure"); !r.shown().World.Rich {
		t.Error("the next run is plain")
	}
}
