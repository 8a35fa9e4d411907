// Package draft lays out a plain stage with one of each kind of floor.
package draft

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/quiz/bank"
	"compuclick/src/words"
)

var zone = &stage.Zone{
	Name: "adventure.zone.graph",
	Air:  stage.Air{Zenith: draw.Hex(0x3C8DFF), Horizon: draw.Hex(0xCDEBFF), Nadir: draw.Hex(0x86B4F5)},
	Ground: &stage.Surface{
		Top: draw.Hex(0xF0C896), Other: draw.Hex(0xDDA870), Side: draw.Hex(0xC93A32), Trim: draw.Hex(0xE2483D),
		Accent: draw.Hex(0xFFC53D), Under: draw.Hex(0x8A4A34),
		Pattern: stage.Planks, Edge: stage.Rail, Underside: stage.Stilts,
	},
}

// Stage lays it out.
func Stage(id stage.ID, mission words.ID, subjects ...bank.Subject) *stage.Stage {
	p := stage.NewPlan(&stage.Stage{ID: id, Subjects: subjects, Par: 300, Music: "adventure", Mission: stage.Mission{Text: mission, Model: model.Keepsakes[id]}})
	p.Zone(zone).Area("start")
	p.Round(16)
	p.Bend(6, 14, 90, 3)
	p.Stairs(6, 10, 4)
	p.Path(8, 10).Put(stage.MissionItem, 2, 0).WithBugs(stage.Crawler)
	p.Gap(0, 0.8, 2).Round(6)
	p.Gap(1, 0.5, 2).Round(6).Blinking()
	p.Gap(0, 0, 2).Path(7, 8)
	p.Gap(0, 0, 0.5).Ferry(6, 6, 0, 3, 8)
	p.Gap(0, 0, 0.5).Path(11, 11).WithBar()
	p.Spring(4, 5, 10).Round(10)
	p.Path(6, 6)
	doors.Lay(p, "gate", 3)

	p.Area("square")
	p.Bend(6, 12, -70, 0)
	square := p.Round(30)
	left := p.Branch(square, -90, 0)
	left.Ramp(6, 12, 3)
	left.Area("left")
	fight.On(left, left.Round(24), fight.Wave{stage.Crawler, stage.Spitter}, fight.Wave{stage.Charger, stage.Bee, stage.Blot})
	right := p.Branch(square, 90, 0)
	right.Path(6, 10)
	doors.Lay(right, "right", 4)
	right.Area("return")
	right.Bend(6, 20, 170, 0)
	right.Round(10).Put(stage.MissionItem, 0, 0)
	right.Join(square, 5)
	secret := p.Branch(square, -140, 0).Hidden()
	secret.Gap(0, -1, 2).Round(6).Put(stage.Secret, 0, 0)

	p.Require(left, right)
	p.Area("climb")
	p.Bend(6, 12, 170, 6)
	p.Bend(6, 12, 170, 6)
	p.Path(6, 20)
	doors.Lay(p, "top", 4)
	return p.Finish()
}
