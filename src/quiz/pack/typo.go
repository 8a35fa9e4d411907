package pack

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"compuclick/src/lazy"
)

// phrasing is a text without what a mended typo may freely change: case, accents and punctuation.
type phrasing struct {
	// figures holds its numbers and signs. A change in those is never a typo.
	figures string
	// mainWords is words without those that a slip often drops or doubles.
	words, mainWords []word
	// letters is its words with no space between.
	letters string
}

type word struct {
	text string
	// uses has a bit for each of its letters, by which most other words are told apart at once.
	uses uint64
}

func wordOf(text string) word {
	w := word{text: strings.Map(keepLetter, text)}
	for _, r := range w.text {
		w.uses |= 1 << (r % 64)
	}
	return w
}

var (
	// A hyphen inside a word is punctuation, and a point inside a number is not.
	token = lazy.Regexp(`\d+(?:[.,:]\d+)*|\pL[\pL\pM]*(?:['’-][\pL\pM]+)*|[\pS\pN*/%-]`)
	signs = strings.NewReplacer("×", "x", "*", "x", "−", "-", "–", "-", "÷", "/")
	// smallWords can be dropped from a sentence, and leave it the same question.
	smallWords = []string{"a", "an", "the", "is", "of"}
	// A word that is a letter away from one of linkingWords is a typo of it, however short.
	linkingWords = slices.Concat(smallWords, strings.Fields("and are does for from has have how in many to was what when where which who"))
)

const chineseNumerals = "零一二兩两三四五六七八九十百千萬万"

func phrasingOf(text string) *phrasing {
	p := &phrasing{}
	var figures strings.Builder
	text = strings.Map(dropAccent, norm.NFKD.String(strings.ToLower(text)))
	for _, found := range token().FindAllString(signs.Replace(text), -1) {
		first := []rune(found)[0]
		if found == "x" || !unicode.IsLetter(first) {
			figures.WriteString(found + " ")
			continue
		}
		for _, r := range found {
			if strings.ContainsRune(chineseNumerals, r) {
				figures.WriteRune(r)
			}
		}
		p.words = append(p.words, wordOf(found))
	}
	p.figures = figures.String()
	p.mainWords = p.words
	const shortestSentence = 3
	if len(p.words) >= shortestSentence {
		p.mainWords = slices.DeleteFunc(slices.Compact(slices.Clone(p.words)), func(w word) bool { return slices.Contains(smallWords, w.text) })
	}
	for _, w := range p.words {
		p.letters += w.text
	}
	return p
}

// dropAccent leaves the marks of other scripts, which are often their vowels.
func dropAccent(r rune) rune {
	if r >= '\u0300' && r <= '\u036F' {
		return -1
	}
	return r
}

func keepLetter(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsMark(r) {
		return r
	}
	return -1
}

// slips returns how many words of two texts differ by a slip, and false if they differ by more.
// Strict is for when nothing else shows that they are one question.
func (p *phrasing) slips(other *phrasing, strict bool) (count int, ok bool) {
	switch {
	case p.figures != other.figures:
		return 0, false
	case p.letters == other.letters:
		return 0, true
	}
	if count, ok := slipsBetween(p.words, other.words, strict); ok {
		return count, true
	}
	return slipsBetween(p.mainWords, other.mainWords, strict)
}

func slipsBetween(these, those []word, strict bool) (count int, ok bool) {
	const mostSlips = 3
	if len(these) != len(those) {
		return 0, false
	}
	for i, w := range these {
		if w == those[i] {
			continue
		}
		if !w.isSlipFor(those[i], strict) {
			return 0, false
		}
		count++
	}
	return count, count <= mostSlips
}

// isSlipFor reports whether one word is likely the other mistyped.
func (w word) isSlipFor(other word, strict bool) bool {
	const shortWord, longWord, mostEdits = 3, 8, 2
	if bits.OnesCount64(w.uses&^other.uses) > mostEdits || bits.OnesCount64(other.uses&^w.uses) > mostEdits {
		return false
	}
	a, b := []rune(w.text), []rune(other.text)
	longer := max(len(a), len(b))
	allowed := 1
	if longer >= longWord && !unicode.Is(unicode.Han, a[0]) {
		allowed = mostEdits
	}
	if longer == 1 || bits.OnesCount64(w.uses^other.uses) > 2*allowed || edits(a, b) > allowed {
		return false
	}
	if !strict || longer >= longWord && allowed > 1 || slices.Contains(linkingWords, w.text) != slices.Contains(linkingWords, other.text) {
		return true
	}
	// "Cat" and "bat", or "cat" and "car", are more often two words than a word and its typo.
	sameLetters := slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
	return sameLetters || a[0] == b[0] && longer > shortWord
}

// edits counts the letters to add, drop, change or swap with the next, to make one word the other.
func edits(a, b []rune) int {
	twoBack, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		twoBack, previous, row = previous, row, twoBack
		row[0] = i
		for j := 1; j <= len(b); j++ {
			changed := previous[j-1]
			if a[i-1] != b[j-1] {
				changed++
			}
			row[j] = min(changed, previous[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], twoBack[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
