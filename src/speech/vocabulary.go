package speech

import (
	"fmt"
	"strings"
)

// vocabulary is how one language says maths. It is not in the catalogue, which holds only the
// interface's language: an English question has English numbers in a Chinese interface.
type vocabulary struct {
	grammar
	signs                                    map[string]string
	blank, negative, ratio, until, remainder string
	squared, cubed                           string
	// halves holds the format of a time, by its token's half of the day.
	halves map[string]string
	// The rest are formats, whose values come in the order of a formula's Parts.
	raised, over, derivative, integral, limit string
}

// grammar is what differs between languages by more than a word.
type grammar interface {
	// number says digits, with any decimals.
	number(digits string) string
	// numberBetween is number where the text on each side may make it a year or a count.
	numberBetween(before, digits, after string) string
	quantity(quantity) string
	time(hour, minute string) string
}

var vocabularies = map[Language]*vocabulary{
	English: {
		grammar: english{},
		signs: map[string]string{
			"+": "plus", "−": "minus", "×": "times", "*": "times", "÷": "divided by", "/": "divided by", "=": "equals",
			"<": "is less than", ">": "is greater than", "≤": "is at most", "≥": "is at least", "≠": "is not", "≈": "is about",
			"(": "open bracket,", ")": "close bracket,", "√": "the square root of", "π": "pi", "∞": "infinity",
			"%": "per cent", "°": "degrees", "∠": "angle", "&": "and",
		},
		halves: map[string]string{"": "%s", "a": "%s A.M.", "p": "%s P.M."},
		blank:  "blank", negative: "negative", ratio: "to", until: "to", remainder: "remainder", squared: "squared", cubed: "cubed",
		raised: "to the power of %s", over: "%s, over %s,", derivative: "the derivative of %s, at x = %s",
		integral: "the integral from %[2]s to %[3]s of %[1]s", limit: "the limit of %s, as x tends to %s",
	},
	Mandarin: {
		grammar: mandarin,
		signs: map[string]string{
			"+": "加", "−": "减", "×": "乘", "*": "乘", "÷": "除以", "/": "除以", "=": "等于",
			"<": "小于", ">": "大于", "≤": "小于或等于", "≥": "大于或等于", "≠": "不等于", "≈": "约等于",
			"(": "左括号,", ")": "右括号,", "√": "根号", "π": "派", "∞": "无穷大", "%": "百分号", "°": "度", "∠": "角", "&": "和",
		},
		halves: map[string]string{"": "%s", "a": "上午%s", "p": "下午%s"},
		blank:  "空格", negative: "负", ratio: "比", until: "到", remainder: "余", squared: "的平方", cubed: "的立方",
		raised: "的%s次方", over: "%[2]s, 分之 %[1]s,", derivative: "%s, 在 x = %s 处的导数",
		integral: "%s, 从 %s 到 %s 的积分", limit: "%s, 当 x 趋近于 %s 时的极限",
	},
	Cantonese: {
		grammar: cantonese,
		signs: map[string]string{
			"+": "加", "−": "減", "×": "乘", "*": "乘", "÷": "除以", "/": "除以", "=": "等於",
			"<": "小於", ">": "大於", "≤": "小於或等於", "≥": "大於或等於", "≠": "不等於", "≈": "約等於",
			"(": "開括號,", ")": "關括號,", "√": "根號", "π": "圓周率", "∞": "無限大", "%": "百分號", "°": "度", "∠": "角", "&": "和",
		},
		halves: map[string]string{"": "%s", "a": "上午%s", "p": "下午%s"},
		blank:  "空格", negative: "負", ratio: "比", until: "至", remainder: "餘", squared: "的平方", cubed: "的立方",
		raised: "的%s次方", over: "%[2]s, 分之 %[1]s,", derivative: "%s, 在 x = %s 的導數",
		integral: "%s, 由 %s 至 %s 的積分", limit: "%s, 當 x 趨向 %s 時的極限",
	},
}

func (v *vocabulary) power(exponent string) string {
	switch exponent {
	case "2":
		return v.squared
	case "3":
		return v.cubed
	}
	return fmt.Sprintf(v.raised, v.number(exponent))
}

// longestNumber is the most digits that are said as a number. More are said one by one.
const longestNumber = 12

// isCode reports whether digits are said one by one, as 007 is.
func isCode(digits string) bool {
	return len(digits) > longestNumber || len(digits) > 1 && digits[0] == '0'
}

// eachDigit says digits one by one.
func eachDigit(digits string, names []string, between string) string {
	said := make([]string, len(digits))
	for i := range len(digits) {
		said[i] = names[digits[i]-'0']
	}
	return strings.Join(said, between)
}

// splitMoney parts a price into its dollars and two digits of cents, if it is written so.
func splitMoney(price string) (dollars, cents string, ok bool) {
	dollars, cents, _ = strings.Cut(price, ".")
	if len(cents) > 2 {
		return "", "", false
	}
	return dollars, (cents + "00")[:2], true
}
