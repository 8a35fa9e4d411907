package formula

import "testing"

func TestParseStacksFractionsAndKeepsTheText(t *testing.T) {
	for text, stacked := range map[string]int{"7 × 8": 0, "60 km/h": 0, "3/4 + 1 1/2": 2, "1/2 = ___/10": 2, "6 + ___ = 10": 1} {
		parsed, count := Parse(text), 0
		for _, part := range parsed.Parts {
			if !part.Flat {
				count++
			}
		}
		if parsed.Text != text || count != stacked {
			t.Errorf("%q is %q, with %d parts that are not flat", text, parsed.Text, count)
		}
	}
}
