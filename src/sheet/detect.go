package sheet

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/wlynxg/chardet"
	"github.com/wlynxg/chardet/consts"
	"github.com/wlynxg/chardet/probe"
)

// candidate is an encoding that a file may be in.
type candidate struct {
	name Encoding
	text string
	// confidence is chardet's.
	confidence float64
	// garbled counts the characters that nobody would have written.
	garbled int
}

// detect names the encoding of text that is not Unicode, or reports false if it cannot be told.
//
// chardet is made for prose. Asked alone, it takes half of all short Chinese class lists for Western
// or Thai, and is confident of it. So its confidence chooses among the least garbled readings.
func detect(data []byte) (Encoding, bool) {
	sample := wordsBeyondASCII(data)
	var candidates []candidate
	for _, guess := range guesses(sample) {
		name := Encoding(guess.Charset)
		if text, err := name.decode(sample); err == nil {
			garbled := countGarbled(string(text), guess.Language == consts.Chinese)
			candidates = append(candidates, candidate{name, string(text), guess.Confidence, garbled})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.garbled, b.garbled), cmp.Compare(b.confidence, a.confidence))
	})
	best, next := candidates[0], candidates[1]
	tied := best.garbled == next.garbled && best.confidence == next.confidence
	mostlyGarbled := 2*best.garbled > countBeyondASCII(best.text)
	return best.name, !tied && !mostlyGarbled
}

// guesses returns chardet's confidence in each usual encoding, and its own choice if that is another.
func guesses(sample []byte) []chardet.Result {
	// Mac Roman and broken UTF-8 lose every tie: chardet cannot tell them from Windows-1252.
	results := []chardet.Result{{Charset: string(macRoman), Confidence: -1}, {Charset: consts.UTF8, Confidence: -2}}
	repeated := bytes.Repeat(sample, 4) // it has no opinion of fewer than four common Chinese characters
	for _, usual := range []probe.Probe{probe.NewLatin1Probe(), probe.NewBig5Probe(), probe.NewGB2312Probe()} {
		usual.Feed(repeated)
		results = append(results, chardet.Result{
			Charset: usual.CharSetName(), Language: usual.Language(), Confidence: usual.GetConfidence(),
		})
	}
	const fewestBytes, leastConfidence = 12, 0.5
	choice := chardet.Detect(sample)
	// Its Turkish model claims most Western names.
	isAnother := !slices.Contains([]string{"", consts.Chinese, consts.Turkish}, choice.Language)
	if isAnother && len(sample) >= fewestBytes && choice.Confidence > leastConfidence {
		results = append(results, choice)
	}
	return results
}

// wordsBeyondASCII returns the first of the words that differ between encodings.
func wordsBeyondASCII(data []byte) []byte {
	const enough = 16 << 10
	var sample []byte
	// No second byte of a Chinese character is below '@'.
	for word := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r < '@' }) {
		if chardet.HighByteDetector(word) {
			sample = append(append(sample, word...), ' ')
		}
		if len(sample) >= enough {
			return sample[:enough]
		}
	}
	return sample
}
