package measures

import (
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func anyThing(d kit.Dice) figure.LongThing {
	return kit.OneOf(d, figure.LongPencil, figure.LongCaterpillar, figure.LongBrush, figure.LongRocket)
}

func measureWithCubes(d kit.Dice) kit.Problem {
	length := kit.ByLevel(d, d.Between(2, 6), d.Between(5, 11), d.Between(2, 10))
	row := figure.CubeRow{Thing: anyThing(d), Cubes: length, Length: length}
	if d.Level == kit.Hard {
		row.Cubes = min(length+d.Between(2, 3), 12)
		row.From = d.Between(0, row.Cubes-length)
	}
	counted := row
	counted.Counted = true
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.cubes.ask"), Picture: row.Picture()},
		Answer: kit.Whole(length).Within(1, 12),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(row.Cubes), "measures.cubes.all"),
			kit.Slipped(kit.Whole(length+1), "measures.cubes.lines"),
			kit.Slipped(kit.Whole(length-1), "measures.cubes.short"),
		},
		Working: kit.Worked(counted.Picture(), kit.Say("measures.cubes.long", length)),
	}
}

func orderCubes(d kit.Dice) kit.Ordering {
	ordering := kit.Ordering{Tip: kit.Say("measures.cubes.tip")}
	for _, cubes := range d.Several(kit.ByLevel(d, 5, 5, 6), 1, kit.ByLevel(d, 6, 8, 8)) {
		ordering.Values = append(ordering.Values, kit.Drawn(kit.Ratio(cubes, 1), figure.CubeChip(cubes)))
	}
	return ordering
}

func rulerInCentimetres(d kit.Dice) kit.Problem {
	cm := in("cm")
	from := kit.ByLevel(d, 0, 0, d.Between(1, 5))
	length := kit.ByLevel(d, d.Between(2, 9), d.Between(5, 14), d.Between(2, 10))
	ruler := figure.Ruler{Thing: anyThing(d), Centimetres: kit.ByLevel(d, 10, 15, 15), From: 10 * from, To: 10 * (from + length)}
	shaded := ruler
	shaded.Shaded = true
	last := kit.Say("measures.ruler.long", cm(length))
	if from > 0 {
		last = kit.Line("%v − %v = %v", from+length, from, cm(length))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.ruler.ask"), Picture: ruler.Picture()},
		Answer: cm(length).Within(1, 15),
		Slips: []kit.Slip{
			kit.Slipped(cm(from+length), "measures.ruler.start", from),
			kit.Slipped(cm(length+1), "measures.ruler.marks"),
			kit.Slipped(cm(length-1), "measures.ruler.short", from+length),
		},
		Working: kit.Worked(shaded.Picture(), kit.Say("measures.ruler.ends", from, from+length), last),
	}
}

func placeCentimetres(d kit.Dice) kit.Placing {
	step := kit.ByLevel(d, 1, 2, 10)
	return evenTicks(0, step, 10, in("cm"), in("cm")(step))
}

func pairCentimetres(d kit.Dice) kit.Pairing {
	return pairsMaking(d, kit.ByLevel(d, 10, 20, 100), kit.ByLevel(d, 1, 1, 10), in("cm"))
}

func rulerInMillimetres(d kit.Dice) kit.Problem {
	mm := in("mm")
	from := kit.ByLevel(d, 0, 0, d.Between(1, 3))
	whole, rest := d.Between(1, kit.ByLevel(d, 3, 7, 7-from)), d.Between(1, 9)
	length := 10*whole + rest
	ruler := figure.Ruler{Thing: anyThing(d), Centimetres: 8, From: 10 * from, To: 10*from + length, Fine: true}
	shaded := ruler
	shaded.Shaded = true
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.ruler.ask-mm"), Picture: ruler.Picture()},
		Answer: mm(length),
		Slips: []kit.Slip{
			kit.Slipped(mm(10*from+length), "measures.ruler.start", from),
			kit.Slipped(mm(length+10), "measures.ruler.next", from+whole+1),
			kit.Slipped(mm(length-1), "measures.ruler.rest", from+whole),
			kit.Slipped(mm(whole+rest), "measures.ruler.ten", whole, 10*whole),
			kit.Slipped(mm(length+1), "measures.ruler.marks"),
		},
		Working: kit.Worked(shaded.Picture(),
			kit.Say("measures.ruler.parts", whole, rest),
			kit.Line("%v cm = %v mm", whole, 10*whole),
			kit.Line("%v mm + %v mm = %v", 10*whole, rest, mm(length)),
		),
	}
}

func placeMillimetres(d kit.Dice) kit.Placing {
	step := kit.ByLevel(d, 1, 2, 5)
	return evenTicks(10*d.Between(0, 4), step, 10, in("mm"), in("mm")(step))
}

func orderMillimetres(d kit.Dice) kit.Ordering {
	ordering := kit.Ordering{Tip: centimetreInMillimetres.fact()}
	for i, cm := range d.Several(6, 1, kit.ByLevel(d, 6, 9, 12)) {
		value := in("mm")(10*cm + d.Between(1, 9))
		if i%2 == 0 {
			value = kit.Written(kit.Ratio(10*cm, 1), "%v cm", cm)
		}
		ordering.Values = append(ordering.Values, value)
	}
	return ordering
}
