package gadgets

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/words"
)

const goalWidth, goalHeight, goalDepth, goalBits = 4.6, 2.4, 1.6, 8

// Goal adds a goal that faces the ball, and pays the first time. It needs 2 m of floor behind it.
func (f *Football) Goal(across, along float32) *Football {
	mouth := f.floor.Spot(across, along).Facing(f.At)
	f.aims = append(f.aims, mouth.At)
	f.floor.Add(&goalPosts{site{f.floor, mouth}, f})
	return f
}

type goalPosts struct {
	site
	football *Football
}

func (*goalPosts) Census() stage.Census { return stage.Census{Bits: goalBits} }

func (g *goalPosts) Start(w *sim.World, keepsake sim.Keepsake) sim.Actor {
	its, _ := actorOf(w, g.football).(*ball)
	return &goal{goalPosts: g, ball: its, keepsake: keepsake, scoredAt: never}
}

// goal is a goal as it is now.
type goal struct {
	*goalPosts
	ball     *ball
	keepsake sim.Keepsake
	scoredAt game.Ticks
	payout   Payout
}

var cheer = &sim.Effect{Sound: "cheer", Pixels: 30, Speed: 8, Colors: view.Confetti}

func (g *goal) Arrange(w *sim.World) {
	for _, side := range [...]float32{-1, 1} {
		w.AddSolid(space.Post(g.Place(side*goalWidth/2, 0, 0), 0.15, goalHeight))
	}
}

func (g *goal) Step(w *sim.World, _ sim.Controls) {
	const inNet = game.Second
	g.payout.Step(w)
	right, _, ahead := g.Local(g.ball.foot.At)
	_, _, wasAhead := g.Local(g.ball.foot.Was)
	switch age := w.Now - g.scoredAt; {
	case age < inNet:
		g.ball.velocity = g.ball.velocity.Mul(0.75)
	case age == inNet:
		g.ball.goHome(w)
	case space.Abs(right) < goalWidth/2 && ahead <= 0 && wasAhead > 0:
		g.scoredAt = w.Now
		w.Show(cheer, g.Place(0, goalHeight, 0))
		w.Announce(words.Phrase{ID: "gadgets.goal"})
		g.payout.payOnce(w, g.keepsake, g.ball.middle(), goalBits)
	}
}

// Draw implements view.Drawer.
func (g *goal) Draw(s view.Scene) {
	g.payout.Draw(s)
	if isSeen(s, g.At, goalWidth) {
		bulge := 0.4 * wobble(since(s, g.scoredAt), 2.5, 1.2)
		s.Into.Add(draw.Model{Mesh: goalMesh(), Place: model.Stretched(g.At, g.Yaw, sim.Vec{1, 1 - bulge/4, 1 + bulge})})
	}
}

var goalMesh = model.Lazy(func(p mesh.Pen) {
	const stripes, cords, half = 4, 8, goalWidth / 2
	for i := range stripes {
		color := [...]draw.Color{model.Red, model.White}[i%2]
		mesh.Pair(func(side float32) {
			p.At(side*half, goalHeight*float32(i)/stripes, 0).Walls(0.22, goalHeight/stripes, 0.22, 1, color)
		})
		share := float32(i) / stripes
		cord := sim.Vec{half, goalHeight * share, -goalDepth * (1 - share)}
		p.Tube(3, sim.Vec{-half, cord[1], cord[2]}, cord, 0.035, model.White)
	}
	p.At(0, goalHeight, 0).Box(goalWidth+0.22, 0.22, 0.22, model.Red)
	for i := range cords + 1 {
		x := goalWidth*float32(i)/cords - half
		p.Tube(3, sim.Vec{x, 0, -goalDepth}, sim.Vec{x, goalHeight, 0}, 0.035, model.White)
	}
	p.At(0, 0.04, 0).Patch(goalWidth, 0.2, model.White)
})
