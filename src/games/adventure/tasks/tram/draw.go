package tram

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// How far away things are drawn, in metres.
const lineRange, detailRange = 75, 45

func isInView(s view.Scene, at sim.Vec, radius, reach float32) bool {
	return at.Sub(s.Into.Eye).Len() < reach*s.Into.Reach() && s.Sees(at, radius)
}

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	p.seenIn = s.View
	for i := range p.line.pieces {
		each := &p.line.pieces[i]
		if each.rails != nil && isInView(s, each.At, each.Length/2+wireHeight, lineRange) {
			s.Into.Add(draw.Model{Mesh: each.rails(), Place: mgl32.Ident4()})
		}
	}
	for i := range p.junctions {
		if isInView(s, p.Yards[i].At, yardLength*0.7, lineRange) {
			p.drawJunction(s, i)
		}
	}
	if isInView(s, p.car.At, wireHeight, lineRange) {
		p.drawTram(s)
	}
	p.drawPigeons(s)
	p.drawLitter(s)
}

func (p *play) drawJunction(s view.Scene, index int) {
	j := &p.junctions[index]
	isNear := isInView(s, p.Yards[index].At, yardLength, detailRange)
	for stop := range j.stops {
		s.Into.Add(draw.Model{Mesh: p.branchTo(j, stop).rails(), Place: model.Place(j.entry.At, j.entry.Yaw, 1), Shadowless: true})
		shelter := j.shelter(stop)
		s.Put(shelters[stop](), shelter.At, shelter.Yaw, 1, draw.Color{})
		if isNear {
			p.drawStop(s, index, stop)
		}
	}
	if !isNear {
		return
	}
	isHere := j == p.current()
	if p.level == toy.Twisted {
		yaw := j.entry.Yaw
		if isHere && p.state == choosing {
			yaw = p.car.Yaw
		}
		s.Put(turntable(), j.entry.Place(0, 0.03, signalAt), yaw, 1, draw.Color{})
	}
	p.drawSignal(s, j)
	if j.chosen == none {
		return
	}
	if isHere && (p.state == choosing || p.state == calling) {
		p.drawChosenTrack(s, j)
	}
	if !isHere || p.state != choosing {
		s.Put(p.branchTo(j, j.chosen).wire(), j.entry.At, j.entry.Yaw, 1, draw.Color{})
	}
}

func (j *junction) shelter(stop int) space.Spot { return j.sign(stop).Moved(shelterAside, 0, -0.6) }

// drawSignal lights the upper lamp until the points are set, and then the lower.
func (p *play) drawSignal(s view.Scene, j *junction) {
	post := j.entry.Moved(-3.8, 0, signalAt+0.5)
	s.Put(signal(), post.At, post.Yaw, 1, draw.Color{})
	lamp, color := post.Place(0, 4, -0.2), model.Red
	if j.chosen != none {
		lamp, color = post.Place(0, 3.25, -0.2), model.Green
	}
	s.Put(model.Ball(), lamp, 0, 0.3, color)
	s.Into.Add(mesh.Halo(lamp, 0.9, color.Fade(0.6)))
}

// drawChosenTrack lights it, and runs arrows along it.
func (p *play) drawChosenTrack(s view.Scene, j *junction) {
	const arrows, spacing, step = 5, (buffersAt - signalAt - 1) / 5.0, 0.1
	color := view.ChoiceColor(j.chosen)
	s.Into.Add(draw.Model{Mesh: p.branchTo(j, j.chosen).light(), Place: model.Place(j.entry.At, j.entry.Yaw, 1), Tint: color, Shadowless: true})
	flow := s.Time - float32(int(s.Time))
	if s.IsCalm {
		flow = 0
	}
	for i := range arrows {
		metres := j.from + signalAt + (float32(i)+flow)*spacing
		spot := space.Spot{At: p.rail(metres)}.Facing(p.rail(metres + step))
		s.Put(arrow(), spot.Place(0, 0.15, 0), spot.Yaw, 1, draw.Color{})
	}
}

// drawStop draws every stop alike, with buffers and a shutter, until the tram has called there.
func (p *play) drawStop(s view.Scene, index, stop int) {
	const openTime = game.Second / 3
	j := &p.junctions[index]
	isChosen, isHere := stop == j.chosen, j == p.current()
	since := s.Now - p.changedAt
	var opened, cleared, rocked float32
	switch {
	case isChosen && isHere && p.state == loading:
		opened = since.Progress(s.Between, openTime)
		cleared = opened
	case isChosen && index < p.passed():
		opened, cleared = 1, 1
	case isChosen && isHere && p.state == rollingBack:
		opened = since.Progress(s.Between, openTime) - progress(s, since-dazeTime-backTime+openTime, openTime)
		rocked = 0.5 * model.Wave(2.5*since.Progress(s.Between, game.Second)) * (1 - since.Progress(s.Between, game.Second))
		drawCat(s, j.shelter(stop), opened)
	}
	sign, shelter := j.sign(stop), j.shelter(stop)
	if cleared < 1 {
		size := float32(1)
		if isChosen {
			size = 1.2
		}
		place := model.Place(sign.Place(0, -5*cleared*cleared, 0), sign.Yaw, 1).Mul4(mgl32.HomogRotate3DX(rocked))
		s.Into.Add(draw.Model{Mesh: buffers(), Place: place})
		s.Into.Add(draw.Model{Mesh: boards[stop](), Place: place.Mul4(mgl32.Scale3D(size, 1, 1))})
	}
	if opened < 1 {
		s.Into.Add(draw.Model{Mesh: shutter(), Place: model.Stretched(shelter.Place(0, shelterHeight, 0), shelter.Yaw, sim.Vec{1, 1 - opened, 1})})
	}
}

func drawCat(s view.Scene, shelter space.Spot, opened float32) {
	s.Put(cat(), shelter.Place(0, 0.05, 0.7-2.2*opened), shelter.Turned(180).Yaw, 0.6+1.5*opened, draw.Color{})
	for i := range 3 {
		rise := float32(i) + 0.2*model.Wave(s.Time+float32(i)/3)
		s.Put(snore(), shelter.Place(0.9+0.4*rise, 1.6+0.75*rise, -1.9), shelter.Yaw, opened*(0.5+0.16*rise)+0.01, model.Ink)
	}
}

func (p *play) drawTram(s view.Scene) {
	const joltTime, ringTime = game.Second / 2, game.Second * 2 / 3
	seen := p.car
	seen.At = space.Toward(p.carWas.At, p.car.At, s.Between)
	jolt := (s.Now - p.joltedAt).Progress(s.Between, joltTime)
	squash := 0.09 * model.Wave(1.5*jolt) * (1 - jolt)
	if s.IsCalm {
		squash = 0
	}
	body := seen.matrix().Mul4(mgl32.Scale3D(1+squash, 1-squash, 1))
	paint := streetTram
	if p.level == toy.Twisted {
		paint = peakTram
	}
	first := len(s.Into.Models)
	s.Into.Add(draw.Model{Mesh: paint(), Place: body})
	if seen.pitch == 0 {
		s.Into.AddShadows(first, seen.At[1])
	}
	seen.roll = 0
	if p.state != choosing { // it is down while there is no wire, and the tracks must be seen
		s.Into.Add(draw.Model{Mesh: trolley(), Place: seen.matrix().Mul4(mgl32.Scale3D(p.way, 1, p.way))})
	}

	ring := (s.Now - p.rungAt).Progress(s.Between, ringTime)
	hung := body.Mul4(model.Place(bellAt, 0, 1+0.7*hump(ring))).Mul4(mgl32.HomogRotate3DZ(0.9 * model.Wave(2*ring) * (1 - ring)))
	s.Into.Add(draw.Model{Mesh: bell(), Place: hung})
	if ring < 1 {
		s.Mark(ripple(), hung.Col(3).Vec3().Sub(space.Up(0.4)), 0.4+5*ui.EaseOut(ring), brass, 1-ring)
	}
	if p.state == parked {
		mat := p.line.spot(p.metres - p.way*(berthInset+1.4)).Turned(90 - 90*p.way)
		s.Mark(model.Disc(), mat.At, 1.15+0.08*model.Wave(s.Time), brass, 0.9)
		s.Put(arrow(), mat.Place(0, 0.12, 0.45), mat.Yaw, 0.9, draw.Color{})
	}
	p.drawPassengers(s, body)
}

// seat is a place on the tram. lean is in degrees.
type seat struct {
	at   sim.Vec
	lean float32
}

// seats get sillier. Every fourth is a duck's. None is higher than Martin, so that the line ahead is in view.
var seats = [...]seat{
	{sim.Vec{0.55, roofHeight, -0.8}, 0}, {sim.Vec{-0.6, roofHeight, -1.7}, -4}, {sim.Vec{1.15, 0.5, -1.2}, 28}, {sim.Vec{0.1, 0.35, -3}, 0},
	{sim.Vec{0.5, roofHeight, -1.7}, 8}, {sim.Vec{1.15, 0.5, 0.9}, 35}, {sim.Vec{-1.1, 1.6, -1.9}, -50}, {sim.Vec{-1.55, 0.4, -1}, -15},
	{sim.Vec{1.05, 1.9, -0.2}, 65}, {sim.Vec{-1.15, 0.5, 0.9}, -35}, {sim.Vec{-0.5, roofHeight, -0.2}, -10}, {sim.Vec{-1.35, 1.6, 0.2}, -35},
}

// drawPassengers has the latest queue burst out, cheer and jump to their seats. On a long line they take the first ones' places.
func (p *play) drawPassengers(s view.Scene, body mgl32.Mat4) {
	count := waiting * p.passed()
	isWaving := s.Now-p.rungAt < game.Second || p.speed > leapSpeed-1 || p.state == loading || p.state == parked
	for i := max(count-len(seats), 0); i < count; i++ {
		each, phase := seats[i%len(seats)], float32(i)*0.37
		figure, bounce := passengers[i%len(passengers)][0], float32(0)
		if isWaving {
			figure, bounce = passengers[i%len(passengers)][1], 0.22*space.Abs(model.Wave(1.2*s.Time+phase))
		}
		if i%waiting == waiting-1 {
			figure = duck
		}
		if p.line.pieceAt(p.metres).kind == gap {
			bounce += 0.5 * (p.car.At[1] - p.line.pieceAt(p.metres).At[1])
		}
		lean := mgl32.DegToRad(each.lean) + 1.5*p.sway + 0.07*model.Wave(0.8*s.Time+phase)
		outward := 2.2 + 0.5*model.Wave(phase) // toward the camera
		place := body.Mul4(model.Place(each.at.Add(space.Up(bounce)), 0, 1)).Mul4(mgl32.HomogRotate3DZ(-lean)).Mul4(mgl32.HomogRotate3DY(outward))
		if inQueue := i - (count - waiting); p.state == loading && inQueue >= 0 {
			place = p.queuePlace(s, inQueue, place, bounce)
		}
		s.Into.Add(draw.Model{Mesh: figure(), Place: place})
	}
}

func (p *play) queuePlace(s view.Scene, index int, inSeat mgl32.Mat4, bounce float32) mgl32.Mat4 {
	const arc = 2.2
	j, since := p.current(), s.Now-p.changedAt
	jumped := progress(s, since-cheerTime-jumpEvery*game.Ticks(index), jumpTime)
	if jumped >= 1 {
		return inSeat
	}
	shelter, out := j.shelter(j.chosen), ui.EaseOut(since.Progress(s.Between, cheerTime*2/3))
	stands := shelter.Place(0.75*float32(index)-1.1, 2*bounce, 0.7-out*(4.4-0.9*float32(index)))
	at := space.Toward(stands, inSeat.Col(3).Vec3(), jumped).Add(space.Up(arc * hump(jumped)))
	return model.Place(at, shelter.Turned(150).Yaw, 1).Mul4(mgl32.HomogRotate3DX(4 * space.QuarterTurn * jumped))
}

func (p *play) drawPigeons(s view.Scene) {
	const birds, flightTime = 5, 2 * game.Second
	for i, metres := range p.flocks {
		var flown float32
		if p.flownAt[i] != 0 {
			flown = (s.Now - p.flownAt[i]).Progress(s.Between, flightTime)
		}
		if flown >= 1 || !isInView(s, p.line.spot(metres).At, 12, detailRange) {
			continue
		}
		for bird := range birds {
			n := float32(bird)
			perch := p.line.spot(metres+0.6*n).Moved(1.9*model.Wave(0.38*n+0.2), 0.1, 0).Turned(137 * n)
			at := perch.Place(0, flown*(9+n)*(1.2-0.3*flown), 9*flown*flown)
			peck := 0.7 * max(model.Wave(0.9*s.Time+0.3*n), 0) * (1 - min(8*flown, 1))
			s.Into.Add(draw.Model{Mesh: pigeon(), Place: model.Place(at, perch.Yaw, 1.3).Mul4(mgl32.HomogRotate3DX(peck))})
			if flown > 0 {
				flap := model.Place(at.Add(space.Up(0.45)), perch.Yaw, 1.3).Mul4(mgl32.Scale3D(1, 0.8+0.7*model.Wave(5*s.Time+0.3*n), 1))
				s.Into.Add(draw.Model{Mesh: wings(), Place: flap})
			}
		}
	}
}

func (p *play) drawLitter(s view.Scene) {
	for i, at := range p.litter {
		if p.poppedAt[i] == 0 && isInView(s, at, 2, detailRange) {
			wave := model.Wave(0.5*s.Time + 0.3*float32(i))
			place := model.Place(at.Add(space.Up(0.2*wave)), space.YawOf(s.Into.Eye.Sub(at)), 1).Mul4(mgl32.HomogRotate3DZ(0.15 * wave))
			s.Into.Add(draw.Model{Mesh: litterBug(), Place: place})
		}
	}
}

// progress is Ticks.Progress for an animation that may not have begun.
func progress(s view.Scene, age, length game.Ticks) float32 {
	return max(age.Progress(s.Between, length), 0)
}
