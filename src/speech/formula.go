package speech

import (
	"fmt"
	"strings"

	"compuclick/src/formula"
	"compuclick/src/lazy"
)

var plainTerm = lazy.Regexp(`^(?:\d+|\?|_+|` + gap + `)$`)

// flatten writes a formula on one line that can be scanned. Its own Text will not do: there 1 beside ½ is 11/2.
func flatten(f *formula.Formula, v *vocabulary) string {
	parts := make([]string, len(f.Parts))
	values := make([]any, len(f.Parts))
	for i, part := range f.Parts {
		parts[i] = flatten(part, v)
		values[i] = parts[i]
	}
	switch f.Kind {
	case formula.Row:
		return sideBySide(f.Parts, parts)
	case formula.Brackets:
		return "(" + parts[0] + ")"
	case formula.Fraction:
		if plainTerm().MatchString(parts[0]) && plainTerm().MatchString(parts[1]) {
			return parts[0] + "/" + parts[1]
		}
		return fmt.Sprintf(v.over, values...)
	case formula.Power:
		return parts[0] + " " + raisedTo(parts[1], v) + " "
	case formula.Root:
		return "√" + parts[0]
	case formula.Derivative:
		return fmt.Sprintf(v.derivative, values...)
	case formula.Integral:
		return fmt.Sprintf(v.integral, values...)
	case formula.Limit:
		return fmt.Sprintf(v.limit, values...)
	default:
		return strings.NewReplacer("sin", " sine ", "cos", " cosine ").Replace(f.Text)
	}
}

func raisedTo(exponent string, v *vocabulary) string {
	if exponent == "2" || exponent == "3" {
		return v.power(exponent)
	}
	return fmt.Sprintf(v.raised, exponent)
}

// sideBySide keeps a fraction apart from the whole number before it.
func sideBySide(parts []*formula.Formula, texts []string) string {
	var row string
	for i, text := range texts {
		if parts[i].Kind == formula.Fraction && !strings.HasSuffix(row, " ") && !strings.HasSuffix(row, formula.Minus) {
			row += " "
		}
		row += text
	}
	return row
}
