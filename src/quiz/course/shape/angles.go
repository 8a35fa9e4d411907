package shape

import (
	"math"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

const rightAngle, halfTurn, fullTurn = 90, 180, 360

// angleKind is a range of sizes with a name.
type angleKind struct {
	name, one, many, rule words.ID
	least, most           int
}

var angleKinds = [...]angleKind{
	{"shape.angle.acute", "shape.a.acute", "shape.many.acute", "shape.angle.is-acute", 25, 70},
	{"shape.angle.right", "shape.a.right", "shape.many.right", "shape.angle.is-right", rightAngle, rightAngle},
	{"shape.angle.obtuse", "shape.a.obtuse", "shape.many.obtuse", "shape.angle.is-obtuse", 110, 155},
}

// angles returns that many of the kind, which are level at first and later point any way.
func (k angleKind) angles(d kit.Dice, count int) (angles []figure.Angle) {
	for _, turns := range d.Several(count, 0, kit.ByLevel(d, 3, 7, 23)) {
		size := k.least + 5*d.IntN((k.most-k.least)/5+1)
		angles = append(angles, figure.Angle{From: turns * kit.ByLevel(d, 90, 45, 15), Size: size})
	}
	return angles
}

func (k angleKind) slips(d kit.Dice) (slips []kit.Slip) {
	for _, other := range angleKinds {
		if other == k {
			continue
		}
		for _, angle := range other.angles(d, 3) {
			slip := kit.Slipped(kit.Drawn(nil, angle.Chip()), "shape.that-is", other.one)
			slips = append(slips, slip.Showing(angle.Compared(), kit.Say("shape.angle.compare"), kit.Say(other.rule)))
		}
	}
	d.Shuffle(len(slips), func(i, j int) { slips[i], slips[j] = slips[j], slips[i] })
	return slips
}

func kindOfAngle(d kit.Dice) kit.Problem {
	if d.Level == kit.Hard && d.Heads() {
		return countRightAngles(d)
	}
	kind := kit.OneOf(d, angleKinds[:]...)
	angle := kind.angles(d, 1)[0]
	problem := kit.Problem{Working: kit.Worked(angle.Compared(), kit.Say("shape.angle.compare"), kit.Say(kind.rule)), NeedsChoices: true}
	if d.Level > kit.Easy && d.Heads() {
		problem.Prompt = kit.Prompt{Words: kit.Say("shape.which-is", kind.one)}
		problem.Answer, problem.Slips = kit.Drawn(nil, angle.Chip()), kind.slips(d)
		return problem
	}
	problem.Prompt = kit.Prompt{Words: kit.Say("shape.angle.ask"), Picture: angle.Picture()}
	problem.Answer = kit.Named(kit.Say(kind.name))
	for i, meaning := range [...]words.ID{"shape.angle.acute-means", "shape.angle.right-means", "shape.angle.obtuse-means"} {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Named(kit.Say(angleKinds[i].name)), meaning))
	}
	return problem
}

func countRightAngles(d kit.Dice) kit.Problem {
	count := d.IntN(5)
	corners := [...]figure.Corners{
		through(2, 0, 7, 0, 5, 3, 0, 3), through(0, 0, 5, 3, 0, 3), through(0, 0, 3, 0, 6, 3, 0, 3),
		through(0, 0, 4, 0, 6, 2, 6, 4, 0, 4), rectangle(d.Between(3, 6), 3),
	}[count]
	shape := figure.FlatShape{
		Corners: corners.Turned(float32(90 * d.IntN(4))), Fill: anyFill(d),
		Description: kit.Say("shape.looks.angles", numerals(anglesOf(corners), "°, ")+"°"),
	}
	marked := shape
	marked.MarksRight = true
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.angle.count"), Picture: shape.Picture()},
		Answer: kit.Whole(count).Within(0, 5),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(len(corners)), "shape.angle.not-all"),
			kit.Slipped(kit.Whole(count-1), "shape.count.missed"),
		},
		Working: kit.Worked(marked.Large(), kit.Say("shape.angle.right-means"), kit.Say("shape.angle.found", count)),
	}
}

// anglesOf returns the angles of a shape with no dents, to the nearest degree.
func anglesOf(corners figure.Corners) (angles []int) {
	for i, corner := range corners {
		a, b := corners.At(i+1).Sub(corner), corners.At(i-1).Sub(corner)
		cosine := (a.X*b.X + a.Y*b.Y) / (a.Len() * b.Len())
		angles = append(angles, int(math.Round(math.Acos(float64(cosine))*halfTurn/math.Pi)))
	}
	return angles
}

func sortAngles(d kit.Dice) kit.Sorting {
	kind := kit.OneOf(d, angleKinds[:]...)
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.pop-all", kind.many)},
		Unfit:   kind.slips(d),
		Working: kit.Worked(kind.angles(d, 1)[0].Compared(), kit.Say("shape.angle.compare"), kit.Say(kind.rule)),
	}
	for _, angle := range kind.angles(d, 4) {
		sorting.Fit = append(sorting.Fit, kit.Drawn(nil, angle.Chip()))
	}
	return sorting
}

func orderAngles(d kit.Dice) kit.Ordering {
	ordering := kit.Ordering{Tip: kit.Say("shape.angle.tip")}
	for _, steps := range d.Several(5, 0, 5) {
		angle := figure.Angle{From: kit.ByLevel(d, 0, 180*d.IntN(2), 90*d.IntN(4)), Size: 20 + 28*steps}
		ordering.Values = append(ordering.Values, kit.Drawn(kit.Ratio(angle.Size, 1), angle.Chip()))
	}
	return ordering
}

func measureAngle(d kit.Dice) kit.Problem {
	step := kit.ByLevel(d, 10, 10, 5)
	// An arm on a number would cover it.
	numbered, past := 30*d.IntN(6), step*d.Between(1, 30/step-1)
	size := numbered + past
	protractor := figure.Protractor{Size: size, FromLeft: d.Heads(), BothScales: d.Level > kit.Easy}
	swept := figure.Protractor{Size: size, FromLeft: protractor.FromLeft, Swept: true}
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.protractor.ask"), Picture: protractor.Picture()},
		Answer: degrees(size).InSteps(step).Within(1, halfTurn),
		Slips: []kit.Slip{
			kit.Slipped(degrees(halfTurn-size), "shape.protractor.scale"),
			kit.Slipped(degrees(numbered+60-past), "shape.protractor.before", numbered+30),
			kit.Slipped(degrees(numbered-past), "shape.protractor.past", numbered),
		},
		Working: kit.Worked(swept.Picture(),
			kit.Say("shape.protractor.zero"), kit.Say("shape.protractor.marks"), kit.Say("shape.protractor.count", numbered, degrees(size))),
	}
	if numbered == 150 {
		problem.Slips = slices.Delete(problem.Slips, 1, 2)
	}
	return problem
}

func placeDegrees(d kit.Dice) kit.Placing {
	step, steps := kit.ByLevel(d, 30, 15, 30), kit.ByLevel(d, 6, 12, 12)
	ticks := kit.Evenly(steps+1, func(tick int) kit.Value { return kit.Whole(tick*step).Between("", "°") })
	return kit.Placing{Ticks: ticks, Labelled: []int{0, steps / 2, steps}, Step: degrees(step)}
}

// shareOut returns that many angles with a total, in multiples of step, from least to most.
func shareOut(d kit.Dice, total, count, step, least, most int) []int {
	for {
		angles := make([]int, count)
		for i := range count - 1 {
			angles[i] = step * d.Between((least+step-1)/step, most/step)
		}
		if last := total - sum(angles); last >= least && last <= most {
			angles[count-1] = last
			return angles
		}
	}
}

// unknownAngle has all the angles of a total but one, and is drawn from their labels.
func unknownAngle(angles []int, unknown int, rule words.ID) (problem kit.Problem, asked, solved []string) {
	total, answer := sum(angles), angles[unknown]
	known := slices.Delete(slices.Clone(angles), unknown, unknown+1)
	for _, angle := range angles {
		solved = append(solved, degrees(angle).String())
	}
	asked = slices.Clone(solved)
	asked[unknown] = "?"
	problem = kit.Problem{Prompt: kit.Prompt{Words: kit.Say("shape.missing.ask")}, Answer: degrees(answer).InSteps(10)}
	for _, other := range [...]int{halfTurn, rightAngle, fullTurn} {
		problem.Slips = append(problem.Slips, kit.Slipped(degrees(other-sum(known)), "shape.missing.total", degrees(total), degrees(other)))
	}
	problem.Working.Steps = []words.Phrase{kit.Say(rule)}
	if len(known) > 1 {
		problem.Slips = append(problem.Slips,
			kit.Slipped(degrees(answer+known[0]), "shape.missing.left-out", degrees(known[0])), kit.Slipped(degrees(sum(known)), "shape.missing.sum", degrees(total)))
		problem.Working.Steps = append(problem.Working.Steps, kit.Line("%s° = %v", numerals(known, "° + "), degrees(sum(known))))
	}
	for _, off := range [...]int{10, -10} {
		problem.Slips = append(problem.Slips, kit.Slipped(degrees(answer+off), "shape.missing.check", degrees(total+off), degrees(total)))
	}
	problem.Working.Steps = append(problem.Working.Steps, kit.Line("%v − %v = %v", degrees(total), degrees(sum(known)), degrees(answer)))
	return problem, asked, solved
}

func missingAngle(d kit.Dice) kit.Problem {
	step := kit.ByLevel(d, 5, kit.OneOf(d, 1, 5), 1)
	angles, rule := shareOut(d, halfTurn, kit.ByLevel(d, 2, d.Between(2, 3), 3), step, 32, 148), words.ID("shape.missing.line")
	switch form := d.IntN(3); {
	case form == 0 && d.Level == kit.Easy:
		angles, rule = shareOut(d, rightAngle, 2, step, 25, 65), "shape.missing.corner"
	case form < int(d.Level-kit.Easy):
		angles, rule = shareOut(d, fullTurn, kit.ByLevel(d, 3, 3, d.Between(3, 4)), step, 55, 165), "shape.missing.point"
	}
	problem, asked, solved := unknownAngle(angles, d.IntN(len(angles)), rule)
	problem.Prompt.Picture = figure.AngleFan{Sizes: angles, Labels: asked}.Picture()
	problem.Working.Picture = figure.AngleFan{Sizes: angles, Labels: solved}.Picture()
	return problem
}

func pairAngles(d kit.Dice) kit.Pairing {
	total, step := kit.ByLevel(d, rightAngle, halfTurn, kit.OneOf(d, halfTurn, fullTurn)), kit.ByLevel(d, 5, 10, 5)
	pairing := kit.Pairing{Op: bank.Plus, Total: degrees(total)}
	least := total / 6 / step
	for _, steps := range d.Several(6, least, total/2/step) {
		pairing.Pairs = append(pairing.Pairs, [2]kit.Value{degrees(steps * step), degrees(total - steps*step)})
	}
	return pairing
}

// withAngles returns a triangle or a quadrilateral with those angles, from its bottom left corner. It is nil if a side would be too short to label.
func withAngles(angles []int) figure.Corners {
	ray := func(degrees int) draw.Vec { return draw.Polar(1, -float32(degrees)*math.Pi/halfTurn) }
	last := len(angles) - 1
	corners, heading := figure.Corners{{}}, angles[0]
	if len(angles) == 4 {
		corners, heading = append(corners, ray(heading).Scale(0.68)), heading+angles[1]-halfTurn
	}
	// The next corner is where the side that leads to it meets the side that rises from the end of the base.
	from, along, end, rising := corners[len(corners)-1], ray(heading), draw.Vec{X: 1}, ray(halfTurn-angles[last])
	gap := end.Sub(from)
	reach := (gap.X*rising.Y - gap.Y*rising.X) / (along.X*rising.Y - along.Y*rising.X)
	corners = append(corners, from.Add(along.Scale(reach)), end)
	if top := corners[last-1]; len(angles) == 4 && (reach < 0.62 || top.Y > -0.5 || top.Y < -0.85) {
		return nil
	}
	return corners
}

func angleInShape(d kit.Dice) kit.Problem {
	step := kit.ByLevel(d, 5, 1, 1)
	angles, rule := shareOut(d, halfTurn, 3, step, 35, 100), words.ID("shape.missing.triangle")
	switch form := d.IntN(3); {
	case d.Level == kit.Hard && form == 0:
		return isoscelesAngle(d)
	case form < int(d.Level-kit.Easy)+int(d.Level/kit.Hard):
		angles, rule = shareOut(d, fullTurn, 4, step, 60, 125), "shape.missing.quadrilateral"
		for withAngles(angles) == nil {
			angles = shareOut(d, fullTurn, 4, step, 60, 125)
		}
	}
	problem, asked, solved := unknownAngle(angles, d.IntN(len(angles)), rule)
	shape := figure.FlatShape{Corners: withAngles(angles), Fill: anyFill(d)}
	problem.Prompt.Picture, problem.Working.Picture = withLabelledAngles(shape, asked).Picture(), withLabelledAngles(shape, solved).Large()
	return problem
}

func withLabelledAngles(shape figure.FlatShape, labels []string) figure.FlatShape {
	shape.Angles, shape.Description = labels, kit.Say("shape.looks.angles", listed(labels))
	if shape.MarksEqual {
		shape.Description = kit.Say("shape.looks.isosceles", labels[1], labels[0])
	}
	return shape
}

func isoscelesAngle(d kit.Dice) kit.Problem {
	base := kit.OneOf(d, d.Between(38, 56), d.Between(63, 69))
	top := halfTurn - 2*base
	shape := figure.FlatShape{Corners: withAngles([]int{base, top, base}), Fill: anyFill(d), MarksEqual: true}
	solved := withLabelledAngles(shape, []string{degrees(base).String(), degrees(top).String(), degrees(base).String()}).Large()
	ask, equal := kit.Say("shape.missing.ask-isosceles"), kit.Say("shape.missing.equal")
	if d.Heads() {
		return kit.Problem{
			Prompt: kit.Prompt{Words: ask, Picture: withLabelledAngles(shape, []string{degrees(base).String(), "?"}).Picture()},
			Answer: degrees(top).InSteps(10),
			Slips: []kit.Slip{
				kit.Slipped(degrees(halfTurn-base), "shape.missing.two", degrees(base)),
				kit.Slipped(degrees(base), "shape.missing.not-equal"),
				kit.Slipped(degrees(top-10), "shape.missing.check", degrees(halfTurn-10), degrees(halfTurn)),
			},
			Working: kit.Worked(solved, equal, kit.Line("%v° + %v° = %v°", base, base, 2*base), kit.Line("180° − %v° = %v", 2*base, degrees(top))),
		}
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: ask, Picture: withLabelledAngles(shape, []string{"?", degrees(top).String()}).Picture()},
		Answer: degrees(base).InSteps(5),
		Slips: []kit.Slip{
			kit.Slipped(degrees(2*base), "shape.missing.share", degrees(2*base)),
			kit.Slipped(degrees(top), "shape.missing.not-equal"),
			kit.Slipped(degrees(base-5), "shape.missing.check", degrees(halfTurn-10), degrees(halfTurn)),
		},
		Working: kit.Worked(solved, equal, kit.Line("180° − %v° = %v°", top, 2*base), kit.Line("%v° ÷ 2 = %v", 2*base, degrees(base))),
	}
}

func sortAngleSums(d kit.Dice) kit.Sorting {
	step := kit.ByLevel(d, 10, 5, 5)
	example := figure.FlatShape{Corners: withAngles([]int{50, 70, 60}), Fill: anyFill(d)}
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.missing.sort")},
		Working: kit.Worked(withLabelledAngles(example, []string{"50°", "70°", "60°"}).Large(), kit.Say("shape.missing.triangle")),
	}
	for _, steps := range d.Several(5, 30/step, 90/step) {
		first, total := steps*step, halfTurn+kit.OneOf(d, -20, -10, 10, 20)
		chip := func(total int) (kit.Value, []int) {
			angles := append([]int{first}, shareOut(d, total-first, 2, step, 20, 95)...)
			return kit.Written(nil, "%s°", numerals(angles, "° ")), angles
		}
		fit, _ := chip(halfTurn)
		unfit, angles := chip(total)
		sorting.Fit = append(sorting.Fit, fit)
		slip := kit.Slipped(unfit, "shape.missing.adds-to", numerals(angles, "° + ")+"°", degrees(total))
		sorting.Unfit = append(sorting.Unfit, slip.Showing(againstHalfTurn(angles), kit.Say("shape.missing.triangle")))
	}
	return sorting
}

// againstHalfTurn lays angles end to end, over the 180° that a triangle's make.
func againstHalfTurn(angles []int) *quiz.Picture {
	var parts []figure.BarPart
	for _, angle := range angles {
		parts = append(parts, figure.BarPart{Size: angle, Label: degrees(angle).String(), Fill: figure.Blue})
	}
	whole := figure.BarPart{Size: halfTurn, Label: degrees(halfTurn).String(), Fill: figure.Yellow}
	return figure.BarModel{Rows: [][]figure.BarPart{parts, {whole}}}.Wide()
}
