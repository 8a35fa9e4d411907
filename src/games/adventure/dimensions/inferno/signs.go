package inferno

import (
	"math/rand/v2"
	"strconv"

	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// signpost shows a floor's number on its approach: underfoot, and on a milestone or a checkpoint's arch.
func signpost(way *stage.Floor, number int) {
	painted := *way.Surface
	painted.Paint = func(c stage.Canvas) {
		c.Glow().Ring(paper, stage.Point{}, 0, 2.3)
		c.Glow().Text(rust, stage.Point{}, 2.2, strconv.Itoa(number))
	}
	way.Looks(&painted)
	if isCheckpoint(number) {
		way.Put(stage.Heart, -2, 2).Stand(checkpointArch(number), 0, 3, 0)
		return
	}
	way.Stand(milestone(number), -wayWidth/2-1, 1, -20)
}

// milestone is low enough to stand before a question.
func milestone(number int) *stage.Prop {
	return &stage.Prop{Solids: kit.Box(2.4, 2.2, 0.6), Draw: func(p pen, _ *rand.Rand) {
		p.Band(4, 0, -2.5, 1.3, 0, ember, plum)
		p.Box(2.4, 2.2, 0.6, brass)
		p.At(0, 1.1, -0.33).Turn(180).Panel(2.1, 1.9, soot)
		p.At(0, 1.1, -0.38).Glow().Text(strconv.Itoa(number), 1.1, 0, flameYellow)
		tongue(p.At(0, 2.1, 0), 0.9, whiteHot, ember)
	}}
}

// checkpointArch is a pair of cold pipes, with blue flames.
func checkpointArch(number int) *stage.Prop {
	const half, height = wayWidth/2 + 0.7, 6.4
	return &stage.Prop{
		Solids: []space.Shape{space.Post(vec{-half, 0, 0}, 0.5, height), space.Post(vec{half, 0, 0}, 0.5, height)},
		Draw: func(p pen, _ *rand.Rand) {
			mesh.Pair(func(side float32) {
				post := p.At(side*half, 0, 0)
				post.Band(6, 0.5, -2, 0.4, height, gasBlue, snow)
				post.Band(6, 0.4, height-0.3, 0.8, height+0.4, brass, brass)
				tongue(post.At(0, height+0.2, 0), 2, snow, gasBlue)
				flag := post.At(0, 3, -0.55)
				flag.Block(1.9, 1.5, 0.15, darkSteel)
				flag.At(0, 0, -0.12).Glow().Text(strconv.Itoa(number), 0.95, 0, frost)
			})
			p.Tube(4, vec{-half, height - 0.3, 0}, vec{half, height - 0.3, 0}, 0.25, frost)
			p.At(0, height+0.7, 0).Block(3.2, 2.2, 0.4, darkSteel)
			p.At(0, height+0.7, -0.26).Glow().Text(strconv.Itoa(number), 1.5, 0, frost)
		},
	}
}
