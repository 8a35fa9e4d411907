package space

import (
	"math"
	"math/rand/v2"
	"testing"
)

func anyShape(rng *rand.Rand) Shape {
	between := func(least, most float32) float32 { return least + (most-least)*rng.Float32() }
	top := Spot{Vec{between(-200, 200), between(-20, 60), between(-200, 200)}, between(-4, 4)}
	if rng.IntN(4) == 0 {
		return Disc(top, between(1, 40), 1)
	}
	s := Slab(top, between(2, 8), between(16, 30), 1)
	s.Rise = between(-5, 5)
	if rng.IntN(2) == 0 {
		s.Bend = between(0.2, math.Pi) * float32(1-2*rng.IntN(2))
	}
	return s
}

func TestEveryShapeAgreesWithItself(t *testing.T) {
	const slack = 0.02
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		s := anyShape(rng)
		across, along := (rng.Float32()-0.5)*s.Width*0.7, (rng.Float32()-0.5)*s.Length*0.7
		point := s.Place(across, along)
		x, z := s.Local(point)
		outside, top := s.Measure(point)
		if Abs(x-across) > slack || Abs(z-along) > slack || outside >= 0 || Abs(top-point[1]) > slack || Apart(point, s.At) > s.Reach() {
			t.Fatalf("%+v: (%v, %v) is read back as (%v, %v), %v outside", s, across, along, x, z, outside)
		}
		if far := s.Nearest(point.Add(Vec{50, 0, 30}), 0.4); !s.Under(far, -0.15) {
			t.Fatalf("%+v: its nearest point %v is not on it", s, far)
		}
		if beside := s.PushOut(s.Place(s.Width/2+0.1, 0), 0.4); s.Under(beside, 0.4-slack) || !s.Under(beside, 0.4+slack) {
			t.Fatalf("%+v: a point is pushed to %v", s, beside)
		}
		above := point.Add(Up(10))
		if share := s.Entry(above, point.Sub(Up(10)), 0); Abs(share-0.5) > slack || s.Entry(above, above.Add(Vec{5, 0, 0}), 0.3) != 1 {
			t.Fatalf("%+v: a line enters at %v", s, share)
		}
	}
}

func TestABendEndsWhereAQuarterCircleDoes(t *testing.T) {
	s := Slab(Spot{}, 4, 10*QuarterTurn, 1)
	s.Bend = QuarterTurn
	near, far := s.Spot(0, -s.Length/2), s.Spot(0, s.Length/2)
	right, _, ahead := near.Local(far.At)
	if Abs(right-10) > 0.01 || Abs(ahead-10) > 0.01 || Abs(Turn(near.Yaw, far.Yaw)-QuarterTurn) > 0.001 {
		t.Errorf("it ends %v to the right and %v ahead", right, ahead)
	}
}
