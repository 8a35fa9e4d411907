package computer

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

// finish is how a tile is painted.
type finish uint8

const (
	wallpaper finish = iota
	// drained is the floor of the blue screen, pale so that it stands out from that.
	drained
	hole
	striped
	finishes
)

// tileMeshes holds each tile about its own middle, and each whole row about the desktop's.
type tileMeshes struct {
	tiles [tilesAcross][tilesAcross]*draw.Mesh
	rows  [tilesAcross]*draw.Mesh
}

var desktopMeshes = sync.OnceValue(func() (all [finishes]*tileMeshes) {
	for look := range finishes {
		set := &tileMeshes{}
		for row := range tilesAcross {
			set.rows[row] = mesh.Build(func(p mesh.Pen) {
				for column := range tilesAcross {
					at := cell{column, row}
					if at.exists() {
						set.tiles[row][column] = mesh.Build(func(p mesh.Pen) { drawTile(p, at, look) })
						right, ahead := at.middle()
						p.At(right, 0, ahead).Mesh(set.tiles[row][column])
					}
				}
			})
		}
		all[look] = set
	}
	return all
})

func drawTile(p mesh.Pen, at cell, look finish) {
	const half, thickness, cutAt = tileSize / 2.0, 0.9, Across/2 - 0.3
	right, ahead := at.middle()
	middle := sim.Vec{right, 0, ahead}
	var corners [4]sim.Vec
	for i, offset := range [...]sim.Vec{{-half, 0, -half}, {-half, 0, half}, {half, 0, half}, {half, 0, -half}} {
		corner := middle.Add(offset)
		corners[i] = corner.Mul(min(cutAt/max(corner.Len(), 1), 1)).Sub(middle)
	}
	pale := 0.1 * float32((at.row+at.column)%2)
	top := draw.Hex(0x17A9C4).Mix(draw.Hex(0x5468E8), float32(at.row)/tilesAcross).Mix(model.White, pale)
	if look == drained {
		top = draw.Hex(0xC9BFA8).Mix(model.White, 4*pale)
	}
	if look == hole {
		p.Glow().Quad(corners[0], corners[1], corners[2], corners[3], draw.Hex(0), draw.Hex(0))
		return
	}
	if look == striped { // stripes tell danger without the colour
		drawStripes(p, corners)
	} else {
		p.Quad(corners[0], corners[1], corners[2], corners[3], top, top)
	}
	for i := range 3 { // the far side is never seen from the way that he faces
		from, to := corners[(i+2)%4], corners[(i+3)%4]
		p.Glow().Quad(to, from, from.Sub(space.Up(thickness)), to.Sub(space.Up(thickness)), model.Cyan, slate)
	}
}

func drawStripes(p mesh.Pen, corners [4]sim.Vec) {
	dark := view.Danger.Mix(model.Ink, 0.3)
	for _, tip := range [...]int{1, 3} {
		from, corner, to := corners[tip-1], corners[tip], corners[(tip+1)%4]
		first, second := space.Toward(from, corner, 0.5), space.Toward(to, corner, 0.5)
		wide, narrow := view.Danger, dark
		if tip == 3 {
			wide, narrow = dark, view.Danger
		}
		p.Quad(from, first, second, to, wide, wide)
		p.Quad(first, corner, second, second, narrow, narrow)
	}
}

var rim = model.Lazy(func(p mesh.Pen) {
	const sides, outer = 32, Across / 2
	p.Lathe(sides, casing, outer-0.6, -1.4, outer+0.1, 0.04, rimRadius+0.2, 0.04)
	p.Glow().Band(sides, rimRadius+0.2, 0.04, rimRadius-0.1, 0.04, model.Cyan, model.White)
})

func (d *desktop) finishOf(t tile) finish {
	switch {
	case t.isMarked:
		return striped
	case d.torn > 0.2:
		return drained
	}
	return wallpaper
}

// isEven reports whether a row's tiles are all alike, and so can be drawn as one.
func (d *desktop) isEven(row int) bool {
	for column, t := range d.tiles[row] {
		if (cell{column, row}).exists() && (t.sunk > 0 || t.isMarked != d.tiles[row][tilesAcross/2].isMarked) {
			return false
		}
	}
	return true
}

func (d *desktop) draw(s view.Scene, like draw.Model) {
	const fall, faintest = 12, 0.45
	whole := model.Place(d.At, d.Yaw, 1)
	like.Mesh, like.Place, like.Shadowless = rim(), whole, true
	s.Into.Add(like)
	add := func(part *draw.Mesh, place mgl32.Mat4, t tile) {
		each := like
		each.Mesh, each.Place = part, place
		if t.isMarked { // it deepens as its time runs out
			each.Tint = model.White.Fade(faintest * (1 - d.due))
		}
		s.Into.Add(each)
	}
	for row := range tilesAcross {
		if d.isEven(row) {
			t := d.tiles[row][tilesAcross/2]
			add(desktopMeshes()[d.finishOf(t)].rows[row], whole, t)
			continue
		}
		for column, t := range d.tiles[row] {
			part := desktopMeshes()[d.finishOf(t)].tiles[row][column]
			if part != nil && t.sunk > 0 {
				d.drawHole(s, cell{column, row})
			}
			if part == nil || t.sunk == 1 {
				continue
			}
			right, ahead := cell{column, row}.middle()
			place := model.Place(d.Place(right, -fall*t.sunk*t.sunk, ahead), d.Yaw, 1-t.sunk)
			add(part, place.Mul4(mgl32.HomogRotate3DZ(2*t.sunk*sideOf(row+column))), t)
		}
	}
	if d.torn == 0 && !like.Distant {
		d.drawIcons(s)
	}
}

// drawHole is black, with a red rim wherever there is floor beside it.
func (d *desktop) drawHole(s view.Scene, at cell) {
	const rimWidth = 0.5
	right, ahead := at.middle()
	middle := d.Moved(right, 0, ahead)
	black := desktopMeshes()[hole].tiles[at.row][at.column]
	s.Into.Add(draw.Model{Mesh: black, Place: model.Place(middle.Place(0, -0.05, 0), d.Yaw, 1), Distant: true, Shadowless: true})
	for side := range 4 {
		edge := middle.Turned(90*float32(side)).Moved(0, 0.08, tileSize/2.0)
		if d.under(edge.Place(0, 0, 1)).sunk == 0 && space.Apart(edge.At, d.At) < rimRadius {
			place := model.Stretched(edge.At, edge.Yaw, sim.Vec{tileSize + rimWidth, 1, rimWidth})
			s.Into.Add(draw.Model{Mesh: patch(), Place: place, Tint: view.Danger, Shadowless: true})
		}
	}
}

// wrapped returns where something that began so far to the right has been scrolled to.
func (d *desktop) wrapped(right float32) float32 {
	return float32(math.Remainder(float64(right+d.scrolled), Across))
}

// roomAt returns how large a thing on the desktop can be at a place, from 0 at the rim to 1.
func roomAt(right, ahead float32) float32 {
	return space.Smooth((rimRadius - space.Sqrt(right*right+ahead*ahead)) / 2)
}

func (d *desktop) drawIcons(s view.Scene) {
	places := [...]cell{{2, 7}, {4, 8}, {6, 7}, {1, 3}, {8, 3}, {3, 2}, {7, 2}, {5, 1}}
	for i, place := range places {
		right, ahead := place.middle()
		right = d.wrapped(right)
		at := d.Place(right, 0.06, ahead)
		if t := d.under(at); t.sunk == 0 && !t.isMarked && roomAt(right, ahead) > 0 {
			s.Put(iconMeshes()[i%len(icons)], at, d.Yaw, roomAt(right, ahead), draw.Color{})
		}
	}
}

// drawTears rips the sky all round.
func (d *desktop) drawTears(s view.Scene) {
	const tears, away, height, size = 9, 52, 17, 30
	for i := range tears {
		opened := space.Smooth(2*d.torn - float32(i*4%tears)/tears)
		if opened == 0 {
			continue
		}
		round := d.Turned(360*(float32(i)+0.75)/tears).Moved(0, height+5*float32(i%3-1), away)
		place := model.Stretched(round.At, round.Yaw+halfTurn, sim.Vec{size, size, size}).Mul4(mgl32.HomogRotate3DZ(0.35 * float32(i%3-1)))
		s.Into.Add(draw.Model{Mesh: tear(), Place: place.Mul4(mgl32.Scale3D(opened, space.Sqrt(opened), 1)), Distant: true, Shadowless: true})
	}
}
