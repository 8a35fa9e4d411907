package stage_test

import (
	"strings"
	"testing"

	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

func TestFloorsLaidInTurnMeetWithNoStepOrCrack(t *testing.T) {
	s := simtest.Stage(func(p *stage.Plan) {
		start := p.Round(20)
		p.Bend(6, 14, 100, 4)
		p.Stairs(7, 10, 3)
		p.Leave(p.Path(10, 10), 90, 1)
		p.Ramp(6, 20, -3)
		corner := p.Round(12)
		p.Join(start, 5)
		p.Leave(corner, -60, 0)
	})
	if err := s.Check(); err != nil {
		t.Error(err)
	}
	for _, link := range s.Links {
		outside, top := link.From.Measure(link.Out)
		beyond, next := link.To.Measure(link.Out)
		if link.Kind != stage.Walk || max(outside, beyond) > 0.02 || space.Abs(top-next) > 0.02 {
			t.Errorf("from floor %d to %d: %+v", link.From.Index, link.To.Index, link)
		}
	}
}

func TestATrailFollowsTheWayButNeverLeadsToASecret(t *testing.T) {
	s := simtest.Stage(func(p *stage.Plan) {
		way := p.Bend(6, 30, 120, 6)
		p.Branch(way, -90, 0).Hidden().Path(4, 20).Put(stage.Secret, 0, 8)
	})
	bits := 0
	for _, item := range s.Items {
		if item.Kind == stage.Bit && (item.Floor.IsHidden || !item.Floor.Under(item.At, -2)) {
			t.Errorf("a bit is at %v, by floor %d", item.At, item.Floor.Index)
		}
		if item.Kind == stage.Bit && item.Floor.Index == 0 {
			bits++
		}
	}
	if bits < 8 {
		t.Errorf("%d bits on 63 m", bits)
	}
}

func TestAFaultInAPlanIsNamed(t *testing.T) {
	for want, lay := range map[string]func(p *stage.Plan){
		"test, floor 2: the jump to it is 4.0 m long": func(p *stage.Plan) { p.Gap(0, 0, 4).Path(6, 6) },
		"test, floor 2: it is too steep":              func(p *stage.Plan) { p.Ramp(6, 6, 5) },
		"bends too far or too tightly":                func(p *stage.Plan) { p.Bend(8, 4, 90, 0) },
		"leaves no headroom": func(p *stage.Plan) {
			p.Bend(6, 9, 180, 1)
			p.Bend(6, 9, 180, 1)
			p.Bend(6, 9, 90, 1)
		},
		"test, floor 1: its name is taken": func(p *stage.Plan) {
			p.Area("test")
			p.Path(6, 6)
		},
		"ferry, floor 1: an area must start on a steady floor": func(p *stage.Plan) {
			p.Area("ferry")
			p.Ferry(6, 6, 0, 0, 8)
		},
	} {
		err := simtest.Stage(func(p *stage.Plan) {
			p.Path(6, 6)
			lay(p)
		}).Check()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
