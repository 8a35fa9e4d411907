package shape

import (
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func labelledCuboid(length, width, height int) figure.Cuboid {
	return figure.Cuboid{Length: length, Width: width, Height: height, Labels: [3]string{cm(length).String(), cm(width).String(), cm(height).String()}}
}

func inLayers(cuboid figure.Cuboid) figure.Cuboid {
	cuboid.Cubes, cuboid.Layered = true, true
	return cuboid
}

func volume(d kit.Dice) kit.Problem {
	length := d.Between(kit.ByLevel(d, 2, 4, 5), kit.ByLevel(d, 6, 10, 12))
	width, height := d.Between(2, kit.ByLevel(d, 4, 5, 8)), d.Between(kit.ByLevel(d, 2, 2, 3), kit.ByLevel(d, 4, 6, 9))
	cuboid, layer := labelledCuboid(length, width, height), length*width
	total, worked, oneLayer := layer*height, inLayers(cuboid).Large(), kit.Say("shape.volume.layer", length, width, layer)
	if d.Level == kit.Hard && d.Heads() {
		cuboid.Labels[2] = "?"
		return kit.Problem{
			Prompt: kit.Prompt{Words: kit.Say("shape.volume.ask-height", cubicCm(total)), Picture: cuboid.Picture()},
			Answer: cm(height),
			Slips: []kit.Slip{
				kit.Slipped(cm(total/length), "shape.volume.divide", width),
				kit.Slipped(cm(height-1), "shape.area.check", kit.Line("%v × %v = %v", layer, height-1, total-layer), total),
			},
			Working: kit.Worked(worked, oneLayer, kit.Line("%v ÷ %v = %v", total, layer, cm(height))),
		}
	}
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.volume.ask"), Picture: cuboid.Picture()},
		Answer: cubicCm(total).InSteps(2 - total%2),
		Slips: []kit.Slip{
			kit.Slipped(cubicCm(length+width+height), "shape.volume.multiply"),
			kit.Slipped(cubicCm(layer), "shape.volume.layers", height),
			kit.Slipped(cubicCm(2*(layer+length*height+width*height)), "shape.volume.faces"),
			kit.Slipped(cubicCm(total+layer), "shape.volume.extra"),
		},
		Working: kit.Worked(worked, oneLayer, kit.Say("shape.volume.only", height), kit.Line("%v × %v = %v", layer, height, cubicCm(total))),
	}
	if d.Level == kit.Easy {
		cubes := figure.Cuboid{Length: length, Width: width, Height: height, Cubes: true}
		problem.Prompt = kit.Prompt{Words: kit.Say("shape.volume.ask-cubes"), Picture: cubes.Picture()}
		problem.Slips[0] = kit.Slipped(cubicCm(total-(length-1)*(width-1)*(height-1)), "shape.volume.hidden")
	}
	return problem
}

func sortCuboids(d kit.Dice) kit.Sorting {
	total := kit.ByLevel(d, kit.OneOf(d, 24, 36), kit.OneOf(d, 48, 60), kit.OneOf(d, 72, 96, 120))
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("shape.volume.sort"), Maths: kit.Line("%v", cubicCm(total))}}
	var last figure.Cuboid
	for height := 1; height*height*height <= total; height++ {
		for width := max(height, 2); height*width*width <= total; width++ {
			length := total / height / width
			if length*width*height != total || length > 12 {
				continue
			}
			last = labelledCuboid(length, width, height)
			other := []int{length + kit.OneOf(d, -1, 1), width, height}
			volume := cubicCm(other[0] * width * height)
			slip := kit.Slipped(kit.Written(nil, "%s", numerals(other, " × ")), "shape.other-amount", volume, cubicCm(total))
			sorting.Fit = append(sorting.Fit, kit.Written(nil, "%v × %v × %v", length, width, height))
			sorting.Unfit = append(sorting.Unfit, slip.Showing(inLayers(labelledCuboid(other[0], width, height)).Large(),
				kit.Say("shape.volume.rule"), kit.Line("%v = %v", slip.Value, volume)))
		}
	}
	sorting.Working = kit.Worked(inLayers(last).Large(), kit.Say("shape.volume.rule"))
	return sorting
}
