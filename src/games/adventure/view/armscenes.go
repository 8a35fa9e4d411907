package view

import (
	"slices"
	"sync"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/ui"
)

// BestAt returns a picture of a weapon doing what it is best at, for a child who cannot read its role.
func BestAt(weapon sim.Weapon) *draw.Art { return armScenes()[weapon] }

type layers = []draw.Layer

// The scenes are 120 by 90.
var armScenes = sync.OnceValue(func() map[sim.Weapon]*draw.Art {
	line := func(weapon sim.Weapon, width float32, xy ...float32) layers {
		return layers{draw.Line(xy...).Stroke(width, Arms[weapon].Color)}
	}
	martin := littleMartin(18, 45)
	var spray layers
	for i, color := range chalkColors {
		off := float32(i - 2)
		spray = append(spray, draw.Line(36, 45+3*off, 66, 45+11*off).Stroke(4, color))
	}
	return map[sim.Weapon]*draw.Art{
		sim.Pencil: armScene(martin, line(sim.Pencil, 4, 35, 45, 42, 45), line(sim.Pencil, 4, 51, 45, 58, 45),
			layers{draw.Line(67, 42, 78, 42, 85, 45, 78, 48, 67, 48).Blob(2, ui.Accent)}, littleBugs(stage.Half, 9, 100, 45)),
		sim.Chalk: armScene(martin, spray, littleBugs(stage.Charger, 17, 91, 45)),
		sim.Eraser: armScene(littleMartin(18, 64), layers{draw.Star(84, 54, 33, 25, 11).Blob(1, draw.Hex(0xFFD9E8))},
			line(sim.Eraser, 3.5, 24, 48, 32, 28, 44, 15, 56, 12, 68, 18, 76, 30), littleBugs(stage.Crawler, 8, 90, 42, 95, 63),
			littleBugs(stage.Shellback, 8, 73, 58), littleShield(61, 58)),
		sim.Brush: armScene(martin, layers{draw.Line(46, 10, 58, 26, 62, 45, 58, 64, 46, 80).Stroke(12, ui.Blue)},
			layers{draw.Line(53, 9, 64, 25, 68, 45, 64, 65, 53, 81).Stroke(3.5, ui.White)}, littleBugs(stage.Crawler, 8, 87, 18, 96, 45, 87, 72)),
		sim.Plane: armScene(littleMartin(60, 68), line(sim.Plane, 2.5, 66, 54, 72, 42, 80, 35), line(sim.Plane, 2.5, 54, 54, 48, 42, 40, 35),
			layers{draw.Line(90, 28, 74, 31, 82, 42).Blob(1, ui.White), draw.Line(30, 28, 46, 31, 38, 42).Blob(1, ui.White)},
			layers{draw.Circle(95, 11, 5).Fill(ui.Muted), draw.Circle(109, 11, 5).Fill(ui.Muted), draw.Circle(11, 11, 5).Fill(ui.Muted), draw.Circle(25, 11, 5).Fill(ui.Muted)},
			littleBugs(stage.Bee, 8, 102, 21, 18, 21)),
		sim.Ruler: armScene(line(sim.Ruler, 9, 30, 45, 113, 45), martin, littleShield(42, 45),
			littleBugs(stage.Shellback, 8, 54, 45), littleBugs(stage.Crawler, 8, 77, 45, 99, 45)),
		sim.Kindness: armScene(littleMartin(18, 58), littleHeart(18, 28, 0.8), littleHeart(62, 28, 1.1),
			littleBugs(stage.Mite, 11, 62, 58), line(sim.Kindness, 3, 80, 58, 87, 58), littleBugs(stage.Spitter, 9, 102, 58)),
		sim.Spark: armScene(martin, line(sim.Spark, 3.5, 30, 42, 40, 37, 38, 28, 52, 18, 56, 46, 66, 42, 62, 72, 78, 52, 72, 44, 88, 20, 92, 44, 102, 42, 102, 68),
			littleBugs(stage.Mite, 7, 52, 18, 62, 72, 88, 20, 102, 68)),
		sim.Nova: armScene(layers{draw.Circle(60, 45, 19).Stroke(2.5, ui.Violet), draw.Circle(60, 45, 32).Stroke(6, ui.Violet)}, littleMartin(60, 45),
			littleBugs(stage.Crawler, 7, 27, 20, 93, 20, 27, 70, 93, 70, 15, 45, 105, 45)),
	}
})

func armScene(parts ...layers) *draw.Art {
	ground := layers{draw.Rounded(0, 0, 120, 90, 12).Fill(ui.Night)}
	return &draw.Art{W: 120, H: 90, Layers: slices.Concat(ground, slices.Concat(parts...))}
}

func littleMartin(x, y float32) layers {
	hair := draw.Hex(0x6A5A8C)
	return layers{
		draw.Rounded(x-7, y+3, 14, 11, 4).Fill(ui.Blue), draw.Circle(x, y-5, 9).Fill(hair), draw.Circle(x, y-2, 7).Fill(draw.Hex(0xFFD2A8)),
		draw.Circle(x-2.6, y-2, 1.2).Fill(ui.Night), draw.Circle(x+2.6, y-2, 1.2).Fill(ui.Night),
	}
}

// littleBugs draws one at each x and y.
func littleBugs(kind stage.Bug, radius float32, xy ...float32) (all layers) {
	color := sim.BugColor(kind)
	for i := 0; i < len(xy); i += 2 {
		x, y := xy[i], xy[i+1]
		for _, side := range [...]float32{-radius, radius} {
			all = append(all, draw.Line(x, y, x+0.9*side, y+1.1*radius).Stroke(radius/4, color), draw.Line(x, y, x+0.6*side, y-1.3*radius).Stroke(radius/5, color))
		}
		all = append(all, draw.Circle(x, y, radius).Fill(color))
		for _, side := range [...]float32{-radius, radius} {
			all = append(all, draw.Circle(x+0.4*side, y, 0.34*radius).Fill(ui.White), draw.Circle(x+0.36*side, y, 0.18*radius).Fill(ui.Night))
		}
	}
	return all
}

func littleShield(x, y float32) layers {
	return layers{draw.Line(x+2, y-13, x-1, y-6, x-1, y+6, x+2, y+13).Stroke(4.5, ui.Accent)}
}

func littleHeart(x, y, scale float32) layers {
	return layers{draw.Line(0, 9, -9, -1, -8, -6, -4, -7, 0, -3, 4, -7, 8, -6, 9, -1).Place(scale, x, y).Blob(2, ui.Red)}
}
