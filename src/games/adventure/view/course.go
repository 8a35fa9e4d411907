package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
)

var (
	danger = draw.Hex(0xFF2E63)
	// choiceColors tie a door or a pad to its label. None is the green or red of right and wrong.
	choiceColors = [...]draw.Color{draw.Hex(0x7CC4FF), draw.Hex(0xFFD45E), draw.Hex(0xCBB0FF), draw.Hex(0xFFB3D1)}
)

func (s scene) drawFloors() {
	const warning = game.Second
	for i := range s.Floors {
		floor := &s.Floors[i]
		mesh := s.set.Loose[floor.Floor]
		if mesh == nil || !model.Sees(s.into, floor.Now().Top(), 8) {
			continue
		}
		shift := floor.Shift.Seen(s.between)
		loose := draw.Model{Mesh: mesh}
		switch {
		case floor.Lasts < 0:
			loose.Sheer = 0.88
		case floor.Blink && floor.Lasts < warning:
			shift[0] += 0.07 * model.Wave(s.time*9)
			loose.Tint = danger.Fade(0.6 * (1 - floor.Lasts.Progress(0, warning)))
		}
		loose.Place = mgl32.Translate3D(shift[0], shift[1], shift[2])
		s.into.Add(loose)
	}
}

// drawGates adds what bars the way: walls with doors, and barriers of light.
func (s scene) drawGates() {
	const openTime, sinkTime, fadeTime = game.Second / 5, game.Second * 2 / 3, game.Second / 2
	if sunk := s.sinceGate.Progress(s.between, sinkTime); sunk < 1 {
		s.drawWall(s.gateArea, 1-sunk*sunk, s.gate.Chosen, s.sinceGate.Progress(s.between, openTime))
	}
	for i := s.Area; i < len(s.Stage.Areas)-1; i++ {
		area, closed := &s.Stage.Areas[i], i > s.Area || !s.Open
		room := area.Room()
		foot := sim.Vec{room.Top()[0], room.Max[1], area.Limit}
		switch {
		case !area.HasTask() || !model.Sees(s.into, foot, 15):
		case area.Doors > 0 && closed:
			s.drawWall(i, 1, -1, 0)
		case area.Doors == 0 && i == s.Area:
			opacity := float32(0.95)
			if !closed {
				opacity *= 1 - s.SinceOpen.Progress(s.between, fadeTime)
			}
			s.glass(model.Barrier(), foot, 0, sim.Vec{room.Size()[0], 4, 1}, draw.Hex(0x8A4DFF), opacity)
		}
	}
	if q := s.Quiz; q != nil && s.Boss != nil && !q.Answered {
		for i, place := range q.Places {
			s.mark(model.Hoop(), place, sim.PadRadius*1.15, ui.Night, 0.8)
			s.put(model.Pad(), place, 0, sim.PadRadius, choiceColors[i])
			if i == q.Chosen {
				s.mark(model.Disc(), place.Add(sim.Up(0.14)), sim.PadRadius*q.Committed(), ui.Night, 0.6)
			}
		}
	}
}

// drawWall adds a gate that stands to a share of its height, with one door, or none, partly open.
func (s scene) drawWall(index int, height float32, opening int, opened float32) {
	area := &s.Stage.Areas[index]
	floor := area.Room().Max[1]
	sheer := min(4*(1-height), 0.8) // Martin runs on while it sinks, and it would hide him
	s.into.Add(draw.Model{Mesh: s.set.Walls[index], Sheer: sheer, Place: mgl32.Translate3D(0, floor*(1-height), 0).Mul4(mgl32.Scale3D(1, height, 1))})
	for door := range area.Doors {
		scale := sim.Vec{1, height, 1}
		if door == opening {
			scale[1] *= max(1-opened, 0.01)
		}
		s.into.Add(draw.Model{Mesh: model.Door(), Sheer: sheer, Place: model.Stretched(area.Door(door), 0, scale), Tint: s.doorColor(index, door).Fade(0.8)})
	}
}

// doorColor is dark for a door that has no answer, as when the choices are <, = and >.
func (s scene) doorColor(area, door int) draw.Color {
	if q := s.onCard(); area == s.Area && q != nil && door >= len(q.Shown) {
		return ui.Night
	}
	return choiceColors[door]
}

func (s scene) drawPuzzle() {
	p := s.Puzzle
	if p == nil {
		return
	}
	for i, station := range p.Stations {
		color := choiceColors[i%len(choiceColors)]
		switch {
		case p.Spelled() && !station.Used:
			s.put(model.Cube(), station.At.Add(sim.Up(sim.LetterHeight)), 0, 1.7, color)
			s.mark(model.Disc(), station.At, 0.9, ui.Night, 0.25)
		case p.Spelled():
		case station.Used:
			s.put(model.Pad(), station.At, 0, sim.StationRadius, ui.Green)
		default:
			s.put(model.Pad(), station.At, 0, sim.StationRadius, color)
		}
		if p.Kind == stage.Guide {
			house := station.Building()
			s.put(model.House(), house.Top().Sub(sim.Up(house.Size()[1])), 0, 1, color.Fade(0.55))
		}
	}
	switch p.Kind {
	case stage.Join:
		s.put(model.Inkstone(), p.Bench, 0, 1, draw.Color{})
		if p.Carried >= 0 {
			s.glass(model.Fence(), p.Bench, 0, sim.Vec{1.5, 4, 1.5}, ui.Accent, 0.5)
		}
	case stage.Guide:
		at := p.Citizen.Seen(s.between)
		pose := model.Pose{Stride: s.time * 5, Pace: min(sim.Apart(p.Citizen.At, p.Citizen.Was)*7, 1)}
		if !p.Following || p.Solved() {
			pose.Cheer = 0.85 + 0.15*model.Wave(s.time*2)
		}
		model.Citizens[p.Round].Draw(s.into, draw.Model{Place: model.Place(at, sim.YawOf(s.Hero.At.Sub(at)), 1)}, pose)
		s.shadow(at, 0.55)
	default:
	}
}

func (s scene) drawHazards() {
	for i := range s.Hazards {
		h := &s.Hazards[i]
		if !model.Sees(s.into, h.At, h.Size+2) {
			continue
		}
		if h.Live() {
			s.drawLive(h)
		} else {
			s.drawWarning(h, h.Age.Progress(s.between, h.Warn))
		}
	}
}

// drawWarning marks where a hazard will be, and fills the mark as its time comes.
func (s scene) drawWarning(h *sim.Hazard, due float32) {
	switch h.Shape {
	case sim.Lane:
		middle := h.At.Add(sim.Heading(h.Yaw).Mul(h.Size / 2))
		s.glass(model.Slab(), middle, h.Yaw, sim.Vec{sim.LaneWidth, 0.07, h.Size}, danger, 0.3)
		s.glass(model.Slab(), middle, h.Yaw, sim.Vec{sim.LaneWidth * due, 0.09, h.Size}, danger, 0.4)
	case sim.Bar:
		s.glass(model.Slab(), h.At, h.Yaw, sim.Vec{sim.BandWidth, 0.07, 2 * h.Size}, danger, 0.3+0.5*due)
	case sim.Ring:
		s.mark(model.Hoop(), h.At, h.Size+4*(1-due), danger, 0.8)
	default:
		s.mark(model.Hoop(), h.At, h.Size, danger, 0.9)
		s.mark(model.Hoop(), h.At, h.Size*0.86, ui.White, 0.6) // red alone is as dark as some floors
		s.mark(model.Disc(), h.At, h.Size*due, danger, 0.45)
	}
}

func (s scene) drawLive(h *sim.Hazard) {
	early := (s.between - 1) / float32(game.Second)
	left := 1 - (h.Age-h.Warn).Progress(s.between, max(h.Life, 1))
	switch h.Shape {
	case sim.Column:
		s.glass(model.Fence(), h.At, 0, sim.Vec{h.Size, 7, h.Size}, ui.Orange, left)
	case sim.Lane:
		s.glass(model.Slab(), h.At.Add(sim.Heading(h.Yaw).Mul(h.Size/2)), h.Yaw, sim.Vec{sim.LaneWidth, 2.4, h.Size}, ui.Orange, min(2*left, 0.75))
	case sim.Puddle:
		s.mark(model.Disc(), h.At, h.Size*min(6*left, 1), draw.Hex(0x1E2148), 0.92)
	case sim.Ring:
		radius := h.Size + h.Grow*early
		s.glass(model.Hurdle(), h.At, 0, sim.Vec{radius, sim.LowHeight, radius}, danger, min(8*left, 0.9))
	case sim.Bar:
		size := sim.Vec{sim.BandWidth, sim.LowHeight - 0.15, 2 * h.Size}
		s.into.Add(draw.Model{Mesh: model.Cube(), Place: model.Stretched(h.At.Add(sim.Up(0.3)), h.Yaw+h.Spin*early, size), Tint: danger})
		s.put(model.Cube(), h.At.Add(sim.Up(0.2)), h.Yaw, 0.9, ui.Night)
	}
}
