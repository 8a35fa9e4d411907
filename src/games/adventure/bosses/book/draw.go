package book

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

const halfTurn = 2 * space.QuarterTurn

// frame adds parts at places of its own.
type frame struct {
	into *draw.World
	draw.Model
}

func (f frame) by(move mgl32.Mat4) frame {
	f.Place = f.Place.Mul4(move)
	return f
}

func (f frame) at(x, y, z float32) frame     { return f.by(mgl32.Translate3D(x, y, z)) }
func (f frame) scaled(x, y, z float32) frame { return f.by(mgl32.Scale3D(x, y, z)) }
func (f frame) leaned(by space.Angle) frame  { return f.by(mgl32.HomogRotate3DZ(by)) }

// hinged swings a standing page about the spine, to an angle from lying open.
func (f frame) hinged(to space.Angle) frame {
	return f.by(mgl32.HomogRotate3DX(space.QuarterTurn - to))
}

func (f frame) tinted(tint draw.Color) frame {
	f.Tint = tint
	return f
}

func (f frame) add(part *draw.Mesh) {
	f.Mesh = part
	f.into.Add(f.Model)
}

// Draw implements boss.Body.
func (b *book) Draw(s view.Scene) {
	const flapsEachSecond, flap = 1.1, 0.65
	like := b.Like(s)
	if b.State == boss.Gone {
		like = draw.Model{}
	}
	table := frame{s.Into, draw.Model{Place: model.Place(b.spine.At, b.spine.Yaw, 1)}}
	if b.flight == 0 {
		table = table.at(0, -pagesThick-boardThick, 0)
	}
	table.add(desk())

	spot, beat := b.inFlight(), b.aloft()*(0.25+flap*model.Wave(flapsEachSecond*s.Time))
	like.Place = model.Place(spot.At.Add(space.Up(beat)), spot.Yaw, 1-(1-flyingSize)*space.Smooth(b.flight/growing))
	whole := frame{s.Into, like}.by(mgl32.HomogRotate3DX(0.85 * halfTurn * space.Smooth(1.3*b.aloft()-0.3)))
	whole.add(back())
	near := whole.by(mgl32.HomogRotate3DX(beat))
	if b.flight == 0 {
		near.Tint = shade.Fade(b.gloom())
	}
	near.by(mgl32.HomogRotate3DY(halfTurn)).hinged(0).add(half())
	near.add(nearPrint())
	facing := whole.hinged(b.rear + beat - 0.05*b.Flinch())
	facing.Yields = b.IsOn() && b.onPage(s.Into.Eye)[1] < 0 // the player has turned the camera behind it
	facing.add(half())
	facing.Yields = false
	if b.State == boss.Gone {
		whole.add(endPrint())
		b.drawBirds(s, boss.FallTime+b.Time)
		return
	}
	facing.add(facePrint())
	b.drawFace(s, facing)
	b.drawHalo(s, facing)
	if b.flight == 0 {
		b.drawTongue(s)
		b.drawAttack(s)
	} else if b.aloft() > 0 {
		trailing := model.Bendy{Root: spot.At, Across: space.Heading(spot.Yaw), Girth: 1.5 * b.aloft(), Links: 6}
		trailing.Bow, trailing.Tip = spot.Place(-9*b.aloft(), 4*beat, 0), spot.Place(-15*b.aloft(), -4*beat, 0)
		like.Mesh = ribbon()
		trailing.Draw(s.Into, like)
	}
	if b.State == boss.Falling {
		b.drawBirds(s, b.Time)
	}
}

func (b *book) drawFace(s view.Scene, page frame) {
	const apart, size, blinkEvery, blinkTime = 3.1, 2.1, 3.7, 0.14
	eyes, zoom := mgl32.Vec2{0, eyeHeight}, 1-0.52*b.peek
	if l := b.latestLeaf(); l.hole != nil {
		eyes = eyes.Add(l.middle(b.Time).Sub(eyes).Mul(b.peek))
	}
	isDazed := b.State == boss.Open || b.State == boss.Falling
	open := 1 - 0.6*b.Flinch()
	if s.Time-blinkEvery*float32(int(s.Time/blinkEvery)) < blinkTime && !isDazed {
		open = 0.15
	}
	hero := b.onPage(s.Hero.At)
	gaze := mgl32.Vec2{hero[0] - eyes[0], -3}.Mul(0.5 / max(hero.Sub(mgl32.Vec2{eyes[0], 0}).Len(), 5))
	page.Tint = page.Tint.Fade(0.3)
	for _, side := range [...]float32{-1, 1} {
		socket := page.at(eyes[0]+side*apart*zoom, eyes[1], -0.1).scaled(size*zoom, size*zoom, size*zoom)
		ball := socket.scaled(1, open, 1)
		ball.add(eye())
		if isDazed {
			ball.at(0, 0, -0.55).leaned(side * 0.3 * model.Wave(s.Time)).add(dizzy())
		} else {
			ball.at(gaze[0]-0.12*side, gaze[1], -0.53).add(pupil())
		}
		socket.at(0, 1.2-0.2*b.frown, -0.4).leaned(side * 0.38 * b.frown).add(brow())
	}
	lips := page.at(0, mouthHeight+1.3, 0).scaled(1-0.99*b.peek, 1-0.99*b.peek, 1)
	lips.scaled(4.7, 1.2+2*b.jaw, 1).add(mouth())
	lips.add(teeth())
	if b.Form == boss.Risen {
		crown := page.at(0, pageLength+1, 0.6).scaled(3.2, 3.2, 3.2)
		boss.Corruption.Draw(s.Into, crown.Model, s.Time)
	}
}

// drawHalo has loose letters bob beside it.
func (b *book) drawHalo(s view.Scene, page frame) {
	for i, letter := range letters {
		n, side := float32(i), float32(i%2*2-1)
		sway := model.Wave(s.Time/3 + n/5)
		page.at(side*(16+0.8*sway), 3+1.7*n+0.6*model.Wave(s.Time/2+n/3), -1).leaned(0.35*sway).scaled(2.4, 2.4, 2.4).add(letter())
	}
}

func (b *book) drawTongue(s view.Scene) {
	if b.peek > 0.5 {
		return
	}
	like, tip := b.Flashing(s), b.tip.Seen(b.Between(s))
	like.Mesh = ribbon()
	tongue := model.Bendy{Root: b.mouth(), Bow: b.bow.Seen(b.Between(s)), Tip: tip, Across: space.Heading(b.spine.Yaw + space.QuarterTurn), Girth: 1.9, Links: 8}
	if b.isDoing(lash) && b.intoLash() > lashStrikes-swingTime {
		tongue.Across, tongue.Girth = space.Heading(b.lane.Yaw+space.QuarterTurn), lashWidth-0.3
	}
	tongue.Draw(s.Into, like)
	size := charmRadius * (1 - 2*b.peek)
	at := tip.Add(space.Heading(b.spine.Yaw).Mul(-0.3))
	if b.State == boss.Open {
		size *= 1.15 + 0.06*model.Wave(s.Time) - 0.25*b.Flinch()
		s.Into.Add(mesh.Halo(tip, 2.6*size, model.Cyan.Fade(0.8)))
	}
	like.Mesh, like.Place = charm(), model.Place(at, b.spine.Yaw+0.4*model.Wave(s.Time/2), size)
	s.Into.Add(like)
}

// drawBirds shows its pages flying off, at some seconds into its collapse.
func (b *book) drawBirds(s view.Scene, time float32) {
	const birds, every, flies, goldenAngle = 30, 0.1, 3, 2.4
	for i := range birds {
		age := time - every*float32(i)
		if s.IsCalm || age < 0 || age > flies {
			continue
		}
		way := space.Spot{At: b.spine.Place(float32(i%5-2)*4, 2, -2), Yaw: goldenAngle*float32(i) + age/2}
		size := 1.5 * min(4*age, 1, flies-age)
		wings := sim.Vec{size, size * (0.6 + 0.5*model.Wave(2.5*age)), size}
		s.Into.Add(draw.Model{Mesh: bird(), Place: model.Stretched(way.Place(0, 5*age, 6*age), way.Yaw, wings), Tint: model.Brights[i%len(model.Brights)].Fade(0.45)})
	}
}
