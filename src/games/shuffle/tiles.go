package shuffle

import (
	"math"
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/shuffle/board"
	"compuclick/src/ui"
)

// frame is the tray that the tiles lie in. At the end it glides aside for the card.
var (
	frame   = draw.XYWH(372, 116, 536, 536)
	endCard = draw.XYWH(632, 148, 600, 472)
)

const (
	frameRim  = 14
	tileGap   = 8
	endShift  = -324
	glideTime = game.Second / 3
)

// sprite is where a tile is drawn, in columns and rows. It chases the tile's cell, so the rules
// never wait for it.
type sprite struct{ at, was draw.Vec }

func (s *session) cellAt(cell int) draw.Vec {
	return draw.Vec{X: float32(cell % s.size), Y: float32(cell / s.size)}
}

func (s *session) pitch() float32 { return (frame.W - 2*frameRim + tileGap) / float32(s.size) }

func (s *session) cellBox(at draw.Vec) draw.Rect {
	pitch := s.pitch()
	return draw.XYWH(frame.X+frameRim+at.X*pitch, frame.Y+frameRim+at.Y*pitch, pitch-tileGap, pitch-tileGap)
}

func (s *session) placeTiles() {
	for cell := range s.now.Cells() {
		s.tiles[s.now.At(cell)] = sprite{s.cellAt(cell), s.cellAt(cell)}
	}
}

func (s *session) animate() {
	const arrived = 0.004
	s.sparks.Step()
	for cell := range s.now.Cells() {
		tile, goal := &s.tiles[s.now.At(cell)], s.cellAt(cell)
		if s.dragged(cell) {
			goal = goal.Add(tileWay[s.drag.move].Scale(s.drag.pulled))
		}
		tile.was, tile.at = tile.at, goal.Toward(tile.at, slideKept)
		if tile.at.Sub(goal).Len() < arrived {
			tile.at = goal
		}
	}
}

func drawTray(c *ui.Canvas, tray draw.Rect, light draw.Color) {
	style := ui.LitCard(light)
	style.Radius, style.Top, style.Bottom = 28, ui.Night, ui.Night.Mix(ui.Panel, 0.6)
	c.Box(tray, style)
}

func (s *session) drawBoard(c *ui.Canvas, between float32) {
	var shift float32
	light := ui.Raised.Mix(ui.Blue, 0.5)
	if s.over() {
		shift = endShift * ui.EaseOut(s.sinceEnd.Progress(between, glideTime))
		if c.Calm {
			shift = endShift
		}
		light = map[bool]draw.Color{true: ui.Green, false: ui.Red}[s.now.Solved()]
	}
	drawTray(c, frame.Move(shift, 0), light)
	for cell := range s.now.Cells() {
		c.Box(s.cellBox(s.cellAt(cell)).Move(shift, 0), ui.Flat(ui.Panel, 16))
	}
	for cell := range s.now.Cells() {
		tile := s.now.At(cell)
		if tile == 0 {
			continue
		}
		region := draw.Region{Role: draw.RoleTile, Text: strconv.Itoa(int(tile)), Box: s.cellBox(s.cellAt(cell)).Move(shift, 0)}
		box := s.cellBox(s.tiles[tile].was.Toward(s.tiles[tile].at, between)).Move(shift, -s.hop(cell, between))
		if c.Calm && s.drag == nil {
			box = region.Box
		}
		if !s.over() {
			region.Target = cellTarget.Nth(cell)
		}
		drawTile(c, tile, box, tile.Home() == cell, !s.over() && s.lit(cell, c.Hover))
		c.Describe(region)
	}
	s.drawHintArrow(c, between)
}

// lit reports whether the tile in a cell would slide with a click where the pointer is.
func (s *session) lit(cell int, hover draw.Target) bool {
	if s.drag != nil || hover.Name != cellTarget.Name {
		return s.dragged(cell)
	}
	m, count := s.run(cell)
	hoverMove, hoverCount := s.run(hover.Index)
	return count > 0 && m == hoverMove && count <= hoverCount
}

// hop is how high a tile is in the wave that crosses a solved board.
func (s *session) hop(cell int, between float32) float32 {
	const height, hopTime, delay = 18, game.Second / 3, 3
	age := s.sinceEnd - glideTime - game.Ticks(delay*(cell/s.size+cell%s.size))
	if !s.now.Solved() || age < 0 {
		return 0
	}
	progress := age.Progress(between, hopTime)
	return 4 * height * progress * (1 - progress)
}

func drawTile(c *ui.Canvas, tile board.Tile, box draw.Rect, home, lit bool) {
	color, font := ui.Accent, ui.Huge
	if home {
		color = ui.Green
	}
	if lit {
		color = color.Mix(ui.White, 0.35)
	}
	if box.W < 110 {
		font = ui.Title
	}
	style := ui.Keycap(color)
	style.Lip, style.Top = 8, color.Mix(ui.White, 0.3)
	c.Box(box, style)
	c.Write(strconv.Itoa(int(tile)), box.Row(2, box.H-8), ui.In(font, ui.Night, ui.Centre))
	if home {
		mark := draw.XYWH(box.Right()-29, box.Y+5, 24, 24)
		c.Box(mark, ui.Flat(ui.Night, 12))
		c.Art(ui.IconTick, mark.Inset(5, 5), ui.Green)
	}
}

// nextCell returns the cell of the tile that the hint would slide.
func (s *session) nextCell() (cell int, m board.Move, ok bool) {
	if s.hint == nil || len(s.hint.moves) == 0 {
		return 0, 0, false
	}
	cell, ok = s.hint.moves[0].From(s.now.Blank(), s.size)
	return cell, s.hint.moves[0], ok
}

func (s *session) drawHintArrow(c *ui.Canvas, between float32) {
	const nudgeTime = 2 * game.Second // and then the screen rests
	cell, m, ok := s.nextCell()
	if !ok {
		return
	}
	tile := s.tiles[s.now.At(cell)]
	box := s.cellBox(tile.was.Toward(tile.at, between))
	c.Box(box.Inset(-5, -5), draw.Box{Radius: 21, Edge: ui.White, EdgeWidth: 5})
	nudge := float32(math.Abs(math.Sin(4 * math.Pi * float64(s.sinceMove.Progress(between, nudgeTime)))))
	if c.Calm {
		nudge = 0
	}
	at := s.cellBox(s.cellAt(cell)).Centre().Add(tileWay[m].Scale(0.72*s.pitch() + 12*nudge))
	c.Box(draw.Around(at, 56, 56), draw.Box{Radius: 28, Top: ui.Blue, Bottom: ui.Blue, Edge: ui.White, EdgeWidth: 3})
	c.Art(tileArrows[m], draw.Around(at, 32, 32), ui.Night)
}
