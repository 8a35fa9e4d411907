package ui

import (
	"sort"
	"strings"

	"github.com/go-text/typesetting/segmenter"

	"compuclick/src/draw"
	"compuclick/src/lazy"
)

type wrapKey struct {
	text string
	font draw.Font
	// natural is the unwrapped width, which changes a little with the window's size.
	width, natural float32
	shortened      bool
}

func (c *Canvas) remember(key wrapKey, lines []string) {
	const mostRemembered = 512
	if c.wrapped == nil || len(c.wrapped) >= mostRemembered {
		c.wrapped = map[wrapKey][]string{}
	}
	c.wrapped[key] = lines
}

// wrap breaks text into lines where Unicode allows or, in a word too long for a line, between any two characters.
func (c *Canvas) wrap(text string, font draw.Font, width float32) []string {
	key := wrapKey{text: text, font: font, width: width, natural: c.Measurer.Width(text, font)}
	if lines, ok := c.wrapped[key]; ok {
		return lines
	}
	if key.natural <= width {
		c.remember(key, []string{text})
		return c.wrapped[key]
	}
	var lines []string
	var line string
	fits := func(s string) bool { return c.Measurer.Width(strings.TrimRight(s, " "), font) <= width }
	for _, word := range wholeSums(unbreakable(text), fits) {
		parts := []string{word}
		if !fits(word) {
			parts = Characters(word)
		}
		for _, part := range parts {
			if line != "" && !fits(line+part) {
				lines, line = append(lines, strings.TrimRight(line, " ")), ""
			}
			line += part
		}
	}
	lines = append(lines, line)
	c.remember(key, lines)
	return lines
}

var (
	// leadsOn matches a sign, or a letter of a word that is spelt out, that belongs with what follows.
	leadsOn = lazy.Regexp(`(^| )[+−×÷=<>:] $|^\PL?\pL-$`)
	// carriesOn matches a sign, or a unit, that belongs with the number before it.
	carriesOn = lazy.Regexp(`^([+−×÷=<>:] |([mck]?m|k?g|m?l)[²³]?([ .,?]|$))`)
)

// wholeSums joins the words of each sum or spelling, where that fits a line. Half of a sum reads as false maths.
func wholeSums(words []string, fits func(string) bool) (joined []string) {
	for len(words) > 0 {
		count := 1
		for count < len(words) && (leadsOn().MatchString(words[count-1]) || carriesOn().MatchString(words[count])) {
			count++
		}
		if sum := strings.Join(words[:count], ""); count > 1 && fits(sum) {
			joined = append(joined, sum)
		} else {
			joined = append(joined, words[:count]...)
		}
		words = words[count:]
	}
	return joined
}

// shorten leaves out the middle of a text, since two names may differ only at the end.
func (c *Canvas) shorten(text string, font draw.Font, width float32) string {
	key := wrapKey{text: text, font: font, width: width, natural: c.Measurer.Width(text, font), shortened: true}
	if lines, ok := c.wrapped[key]; ok {
		return lines[0]
	}
	characters := Characters(text)
	keeping := func(count int) string {
		head := strings.Join(characters[:count/2], "")
		tail := strings.Join(characters[len(characters)-(count+1)/2:], "")
		return strings.TrimRight(head, " ") + "…" + strings.TrimLeft(tail, " ")
	}
	tooMany := sort.Search(len(characters), func(count int) bool { return c.Measurer.Width(keeping(count), font) > width })
	short := keeping(max(tooMany-1, 0))
	c.remember(key, []string{short})
	return short
}

// unbreakable splits text at each place where a line may end.
func unbreakable(text string) []string {
	var split segmenter.Segmenter
	split.Init([]rune(text))
	var found []string
	for lines := split.LineIterator(); lines.Next(); {
		found = append(found, string(lines.Line().Text))
	}
	return found
}

// Characters splits text into what a reader sees as single characters, marks included.
func Characters(text string) []string {
	var split segmenter.Segmenter
	split.Init([]rune(text))
	var found []string
	for characters := split.GraphemeIterator(); characters.Next(); {
		character := string(characters.Grapheme().Text)
		// The segmenter breaks a joined emoji in two when another emoji comes just before it.
		if last := len(found) - 1; last >= 0 && strings.HasSuffix(found[last], "\u200d") {
			found[last] += character
		} else {
			found = append(found, character)
		}
	}
	return found
}
