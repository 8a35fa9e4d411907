package maths

import (
	"math/rand/v2"

	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// The landmark's sizes, in metres. Heights count from the top of the pyramid, where the needle stands.
const (
	compassHeight, circleRadius = 54, 32
	pyramidSteps, stepHeight    = 7, 5.5
	// drawRate is in radians a second.
	drawRate = 0.12
)

// compasses stand on a stepped pyramid, and draw a circle of light round it.
var compasses = &stage.Prop{
	IsLandmark: true,
	Draw: func(p pen, _ *rand.Rand) {
		const topWidth, tread = 9, 7
		for i := range pyramidSteps {
			width, color := topWidth+tread*float32(i), crayons[i%len(crayons)]
			p.At(0, -stepHeight*float32(i+1), 0).GradedBox(width, stepHeight, width, color.Mix(plum, 0.3), color)
		}
	},
	Moving: model.Figure{{Mesh: compassesMesh, Spin: drawRate}}.Draw,
}

var compassesMesh = model.Lazy(func(p pen) {
	const knee = 0.3
	hinge := vec{circleRadius / 2, compassHeight - 13, 0}
	lead := vec{circleRadius, 0, 0}
	needle := p.Toward(vec{}, hinge)
	length := hinge.Len()
	needle.Band(5, 0.3, 0, 1.3, knee*length, graphite, silver)
	needle.Lathe(6, model.Red, 0, knee*length-1, 2, knee*length, 3.4, length)
	arm := p.Toward(lead, hinge)
	pencil(arm, 2.7, 0.55*length, gold)
	arm.Lathe(6, model.Red, 3.2, 0.4*length, 3.2, 0.48*length, 2.3, 0.5*length, 3.4, length)
	p.Tube(4, hinge.Mul(0.68), space.Toward(lead, hinge, 0.68), 0.9, gold)
	head := p.To(hinge)
	head.Tilt(90).Lathe(10, navy, 0, -3, 6, -3, 6, 3, 0, 3)
	head.Tilt(90).Glow().Lathe(10, gold, 0, -3.6, 3, -3.1, 3, 3.1, 0, 3.6)
	head.Lathe(6, gold, 1.5, 4, 1.5, 11, 2.2, 11.6, 0, 13)
	drawnArc(p.Glow())
})

// drawnArc trails behind the pencil, and thins away before it comes round again.
func drawnArc(p pen) {
	const pieces, sweep, thickest = 26, 335, 1.4
	at := func(i int) vec {
		rim := onDial(90-sweep*float32(i)/pieces, circleRadius)
		return vec{rim[0], 0, rim[1]}
	}
	for i := range pieces {
		age := float32(i) / pieces
		p.Tube(3, at(i), at(i+1), thickest*(1-0.8*age), model.Yellow.Mix(model.Pink, age))
	}
}
