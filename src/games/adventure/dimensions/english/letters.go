package english

import (
	"math/rand/v2"
	"strings"

	"compuclick/src/draw"
)

// capitals holds the strokes of A to Z. Each pair of digits is a point, 0 to 4 across and 0 to 6 up.
var capitals = [...]string{
	"002640 1232", "0006364533 03334241 413000", "45361605011030 3041", "00062645412000", "46060040 0333", "460600 0333",
	"4536160501103041 414323", "0006 4046 0343", "2026 1636 1030", "4641301001", "0006 460340", "060040", "0006234640",
	"00064046", "100105163645413010", "00063645443303", "100105163645413010 2240", "00063645443303 2340",
	"453616050442413010 1001", "0646 2026", "060110304146", "062046", "0610233046", "0046 0640", "062346 2320", "06460040",
}

// strokeWidth is a share of a letter's height.
const strokeWidth = 0.19

func anyLetter(rng *rand.Rand) rune { return 'A' + rng.Int32N(int32(len(capitals))) }

// eachStroke gives the straight strokes of a capital that is 1 high and centred on the origin.
func eachStroke(letter rune, stroke func(from, to point)) {
	for line := range strings.FieldsSeq(capitals[letter-'A']) {
		at := func(i int) point { return point{(float32(line[i]-'0') - 2) / 5.5, (float32(line[i+1]-'0') - 3) / 6} }
		for i := 0; i+3 < len(line); i += 2 {
			from, to := at(i), at(i+2)
			overlap := to.Sub(from).Normalize().Mul(0.3 * strokeWidth)
			stroke(from.Sub(overlap), to.Add(overlap))
		}
	}
}

// capital writes a letter, centred on the pen, to be read from z.
func capital(p pen, letter rune, height float32, color draw.Color) {
	p = p.Scale(height)
	eachStroke(letter, func(first, second point) {
		from, to := vec{-first[0], first[1], 0}, vec{-second[0], second[1], 0}
		way := to.Sub(from).Normalize()
		aside := vec{way[1], -way[0], 0}.Mul(strokeWidth / 2)
		p.Quad(from.Sub(aside), from.Add(aside), to.Add(aside), to.Sub(aside), color, color)
	})
}

// write is capital for a word.
func write(p pen, word string, height float32, color draw.Color) {
	for i, letter := range word {
		capital(p.At((float32(len(word)-1)/2-float32(i))*1.05*height, 0, 0), letter, height, color)
	}
}
