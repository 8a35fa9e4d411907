package mark

import (
	"math/big"
	"slices"
	"strings"
)

type seriesKind int

const (
	ratio seriesKind = iota
	remainder
	span
	list
	point
)

// series is several numbers in order: 2:3, "7 r 2", 1939–1945, "2, 3 and 5" or (3, 4).
type series struct {
	kind  seriesKind
	terms []*big.Rat
}

var separators = [...][]string{
	ratio:     {":", "to", "比"},
	remainder: {"r.", "r", "rem.", "rem", "remainder", "with remainder", "餘數", "余数", "餘", "余", "......", "..."},
	span:      {"-", "to", "~", "至", "到"},
	list:      {", and", ",", ";", "and", "&", "和"},
}

// readSeries returns each kind of series that words may be.
func readSeries(words string) []series {
	if strings.HasPrefix(words, "(") && strings.HasSuffix(words, ")") {
		if terms := readList(strings.TrimSpace(words[1 : len(words)-1])); terms != nil {
			return []series{{point, terms}}
		}
		return nil
	}
	var all []series
	_, rest, ok := cutNumber(words)
	if ok && rest != "" {
		for _, kind := range []seriesKind{ratio, remainder, span} {
			if terms := readTerms(words, separators[kind]); len(terms) == 2 || terms != nil && kind == ratio {
				all = append(all, series{kind, terms})
			}
		}
	}
	if terms := readList(words); terms != nil {
		all = append(all, series{list, terms})
	}
	return all
}

// readList takes each comma for a separator, unless the list has spaces to show which are.
func readList(words string) []*big.Rat {
	if !strings.ContainsAny(words, ", ;&和") {
		return nil
	}
	if strings.Trim(words, "0123456789. ") == "" {
		words = strings.ReplaceAll(words, " ", ", ")
	} else if !strings.Contains(words, ", ") {
		words = strings.ReplaceAll(words, ",", ", ")
	}
	return readTerms(words, separators[list])
}

// readTerms reads two or more numbers with separators between, or returns nil.
func readTerms(words string, between []string) []*big.Rat {
	var terms []*big.Rat
	for {
		n, rest, ok := cutNumber(words)
		if !ok {
			return nil
		}
		terms = append(terms, n.value)
		if rest == "" && len(terms) > 1 {
			return terms
		}
		words, ok = cutAny(rest, between...)
		if !ok {
			return nil
		}
	}
}

func compareSeries(key, typed *reading, form Form) match {
	// 1,500 and 1,5 are no lists when both answers are numbers, nor 1:10 and 2:20 ratios when both are times.
	if key.amount != nil && typed.amount != nil || key.clock != nil && typed.clock != nil {
		return different
	}
	best := different
	for _, a := range key.series {
		for _, b := range typed.series {
			sameTerms := slices.EqualFunc(a.terms, b.terms, equal)
			switch {
			case a.kind == b.kind && sameTerms:
				best = max(best, sameValue)
			case a.kind >= list && b.kind >= list && sameTerms:
				best = max(best, near)
			case a.kind == ratio && b.kind == ratio && inProportion(a.terms, b.terms):
				best = max(best, equivalentRatio(key, typed, form))
			}
		}
	}
	if key.amount != nil {
		return min(best, near)
	}
	return best
}

// equivalentRatio marks 4:6 for 2:3. A ratio that may be a time or a span is asked again.
func equivalentRatio(key, typed *reading, form Form) match {
	switch {
	case form == Simplest:
		return different
	case form == Notation, key.clock != nil, len(key.series) > 1, len(typed.series) > 1:
		return near
	}
	return sameValue
}

func inProportion(a, b []*big.Rat) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if a[i].Sign() <= 0 || b[i].Sign() <= 0 || !equal(product(a[i], b[0]), product(b[i], a[0])) {
			return false
		}
	}
	return true
}
