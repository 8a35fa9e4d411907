package times

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

// bands draws an array in bands of so many rows, each with its total.
func bands(columns int, rows ...int) *quiz.Picture {
	array := figure.Array{Columns: columns}
	for _, count := range rows {
		array.Bands = append(array.Bands, figure.ArrayBand{Rows: count, Label: kit.Numeral(count * columns)})
	}
	return array.Picture()
}

// hops draws numbered hops of a step from 0.
func hops(step, count int) *quiz.Picture {
	const fewestTicks = 5
	line := figure.NumberLine{Dots: []float32{float32(count)}}
	for tick := range max(count+1, fewestTicks) {
		line.Labels = append(line.Labels, kit.Numeral(tick*step))
	}
	for hop := range count {
		line.Hops = append(line.Hops, figure.Hop{From: float32(hop), To: float32(hop + 1), Label: kit.Numeral(hop + 1)})
	}
	return line.Picture()
}

func showPair(pair [2]kit.Value) *quiz.Picture {
	const longestRow = 15
	a, b := int(pair[0].Size.Num().Int64()), int(pair[1].Size.Num().Int64())
	if max(a, b) > longestRow {
		return figure.FactorPairs(factorsOf(a*b), max(a, b))
	}
	return bands(max(a, b), min(a, b))
}
