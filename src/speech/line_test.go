package speech

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/language"
	"pgregory.net/rapid"

	"compuclick/src/formula"
	"compuclick/src/quiz"
	"compuclick/src/words"
)

func said(line Line) string {
	var texts []string
	for _, part := range line.Parts() {
		texts = append(texts, part.Text)
	}
	return strings.Join(texts, "|")
}

func in(language Language, text string) Line {
	return Line{Text: text, Language: language, Chinese: max(language, Mandarin)}
}

func TestMathsIsPutIntoWords(t *testing.T) {
	for _, row := range [][4]string{
		{"12 − 5 = ?", "twelve minus five equals what", "十二减五等于多少", "十二減五等於幾多"},
		{"12 - 5", "twelve minus five", "十二减五", "十二減五"},
		{"7×8÷2", "seven times eight divided by two", "七乘八除以二", "七乘八除以二"},
		{"3 x 4", "three times four", "三乘四", "三乘四"},
		{"3 + ___ = 10", "three plus what equals ten", "三加多少等于十", "三加幾多等於十"},
		{"2, 4, ?, 8", "two, four, blank, eight", "二,四,空格,八", "二,四,空格,八"},
		{"−3 < 2 > −7", "negative three is less than two is greater than negative seven", "负三小于二大于负七", "負三小於二大於負七"},
		{"5 − (−3)", "five minus, negative three,", "五减,负三,", "五減,負三,"},
		{"(3 + 4) × 2", "open bracket, three plus four close bracket, times two", "左括号,三加四右括号,乘二", "開括號,三加四關括號,乘二"},
		{"3/4 + 1 1/2", "three quarters plus one and one half", "四分之三加一又二分之一", "四分之三加一又二分之一"},
		{"1/2 ___ 2/5", "one half blank two fifths", "二分之一空格五分之二", "二分之一空格五分之二"},
		{"7/5 = ___ 2/5", "seven fifths equals what and two fifths", "五分之七等于几又五分之二", "五分之七等於幾又五分之二"},
		{"9:35 am", "nine thirty-five A.M.", "上午九点三十五分", "上午九點三十五分"},
		{"2½", "two and one half", "二又二分之一", "二又二分之一"},
		{"2/3 = ?/12", "two thirds equals how many twelfths", "三分之二等于十二分之几", "三分之二等於十二分之幾"},
		{"7/100 = 14/___", "seven hundredths equals fourteen over what", "一百分之七等于几分之十四", "一百分之七等於幾分之十四"},
		{"3/4 kg", "three quarters of a kilogram", "四分之三千克", "四分之三公斤"},
		{"0.05 + 12.50", "zero point zero five plus twelve point five zero", "零点零五加十二点五零", "零點零五加十二點五零"},
		{"105, 1990, 20,005", "one hundred and five, one thousand nine hundred and ninety, twenty thousand and five", "一百零五,一千九百九十,两万零五", "一百零五,一千九百九十,兩萬零五"},
		{"25%", "twenty-five per cent", "百分之二十五", "百分之二十五"},
		{"$1 + $2.50", "one dollar plus two dollars and fifty cents", "一元加两元五角", "一元加兩元五角"},
		{"$0.05 + $?", "five cents plus how many dollars", "五分加多少元", "五分加幾多元"},
		{"3:30, 2:00, 12:05", "three thirty, two o'clock, twelve oh five", "三点三十分,两点整,十二点零五分", "三點三十分,兩點正,十二點零五分"},
		{"2 : 3 = 10 : 15", "two to three equals ten to fifteen", "二比三等于十比十五", "二比三等於十比十五"},
		{"1 km = ? m", "one kilometre equals how many metres", "一千米等于多少米", "一公里等於幾多米"},
		{"2 l, 5ml, 3 g, 4 mm", "two litres, five millilitres, three grams, four millimetres", "两升,五毫升,三克,四毫米", "兩升,五毫升,三克,四毫米"},
		{"6 cm², 1 cm³", "six square centimetres, one cubic centimetre", "六平方厘米,一立方厘米", "六平方厘米,一立方厘米"},
		{"90°, −4 °C", "ninety degrees, negative four degrees Celsius", "九十度,负四摄氏度", "九十度,負四攝氏度"},
		{"5² + 2³ + 10⁴", "five squared plus two cubed plus ten to the power of four", "五的平方加二的立方加十的四次方", "五的平方加二的立方加十的四次方"},
		{"17 ÷ 5 = 3 r 2", "seventeen divided by five equals three remainder two", "十七除以五等于三余二", "十七除以五等於三餘二"},
		{"7 ÷ 5 = 1……2", "seven divided by five equals one remainder two", "七除以五等于一余二", "七除以五等於一餘二"},
	} {
		for i, language := range []Language{English, Mandarin, Cantonese} {
			if got := said(in(language, row[0])); got != row[i+1] {
				t.Errorf("%s is %q, want %q", row[0], got, row[i+1])
			}
		}
	}
}

func TestProseIsNotTakenForMaths(t *testing.T) {
	for text, want := range map[string]string{
		"What is 3 + 4?":                   "What is three plus four?",
		"Step 1: 3 apples (all red)":       "Step one: three apples, all red,",
		"I have ___ red ball.":             "I have blank red ball.",
		"Count in 2s, 6s and 100s":         "Count in twos, sixes and hundreds",
		"The 3rd and 20th 3-digit numbers": "The third and twentieth three digit numbers",
		"It was in 1997.":                  "It was in nineteen ninety-seven.",
		"Is point A at 5 metres, in cm?":   "Is point A, at five metres, in centimetres?",
		"Years 1–2":                        "Years one to two",
		"It’s 3 a.m. and/or late":          "It's three a.m. and or late",
		"第 2 个盒子有 2 个球，是多少？":               "第二个盒子有两个球,是多少?",
		"加 12：9 + 12":                      "加十二:九加十二",
		"即 1 km = 1000 m":                  "即一千米等于一千,米",
		"1997 年":                           "一九九七年",
	} {
		if got := said(in(English, text)); got != want {
			t.Errorf("%s is %q, want %q", text, got, want)
		}
	}
}

func TestFormulasAreReadFromTheirTrees(t *testing.T) {
	n, x := formula.Int, formula.Sym("x")
	for _, row := range []struct {
		formula          *formula.Formula
		english, chinese string
	}{
		{formula.Join(n(1), formula.Over(n(1), n(2))), "one and one half", "一又二分之一"},
		{formula.Equals(formula.Over(formula.Sym("?"), n(8)), formula.Over(n(1), n(4))), "how many eighths equals one quarter", "八分之几等于四分之一"},
		{formula.Over(formula.Join(x, formula.Op("+"), n(1)), n(2)), "x plus one, over two,", "二,分之X加一,"},
		{formula.Join(formula.Raise(n(-2), 5), formula.Op("−"), formula.Sqrt(9)), "negative two to the power of five minus the square root of nine", "负二的五次方减根号九"},
		{formula.DerivativeAt(formula.Raise(x, 2), n(3)), "the derivative of x squared, at x equals three", "X的平方,在X等于三处的导数"},
	} {
		for language, want := range map[Language]string{English: row.english, Mandarin: row.chinese} {
			line := in(language, "")
			line.Formula = row.formula
			if got := said(line); got != want {
				t.Errorf("%s is %q, want %q", row.formula.Text, got, want)
			}
		}
	}
}

func TestEachStretchIsInItsOwnLanguage(t *testing.T) {
	hongKong, err := words.Load(language.Make("zh-HK"))
	if err != nil {
		t.Fatal(err)
	}
	var got []Part
	for _, line := range Lines([]quiz.Content{
		{Phrase: words.Phrase{ID: "speech.again"}, Text: "logged, not shown"},
		{Text: "給 Amy 3 cm"},
		{Text: "Amy 和 Ben 有 3 個"},
		{Text: "I have ___ cats.", Speech: "I have 2 cats."},
		{Text: "綠", Speech: quiz.ReadAs("綠", "lǜ") + "色 means green."},
		{Text: "三", Speech: quiz.Unspoken},
		{Picture: &quiz.Picture{Description: "a clock"}},
	}, hongKong, Mandarin) {
		got = append(got, line.Parts()...)
	}
	want := []Part{
		{Cantonese, "再聽一次", ""},
		{Cantonese, "給", ""}, {English, "Amy", ""}, {Cantonese, "三厘米", ""},
		{English, "Amy", ""}, {Cantonese, "和", ""}, {English, "Ben", ""}, {Cantonese, "有三個", ""},
		{English, "I have two cats.", ""},
		{Mandarin, "綠色", "lv4 色"}, {English, "means green.", ""},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}

// valueOf reads a number back from its words, by adding and multiplying as a listener does.
func valueOf(names []string, values map[string]int64) int64 {
	var stack []int64
	for _, name := range names {
		value := values[name]
		var smaller int64
		for value >= 10 && len(stack) > 0 && stack[len(stack)-1] < value {
			smaller += stack[len(stack)-1]
			stack = stack[:len(stack)-1]
		}
		stack = append(stack, value*max(smaller, 1))
	}
	var sum int64
	for _, value := range stack {
		sum += value
	}
	return sum
}

func TestANumberCanBeReadBackFromItsWords(t *testing.T) {
	values := map[string]int64{"hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9, "两": 2, "十": 10, "百": 100, "千": 1e3, "万": 1e4, "亿": 1e8}
	for _, names := range [][]string{englishOnes, chineseDigits} {
		for value, name := range names {
			values[name] = int64(value)
		}
	}
	for tens, name := range englishTens[2:] {
		values[name] = int64(tens+2) * 10
	}
	rapid.Check(t, func(t *rapid.T) {
		digits := rapid.StringMatching(`[1-9](0|[0-9]){0,11}`).Draw(t, "digits")
		want, _ := strconv.ParseInt(digits, 10, 64)
		english, chinese := said(in(English, digits)), said(in(Mandarin, digits))
		if valueOf(strings.Fields(strings.ReplaceAll(english, "-", " ")), values) != want || valueOf(strings.Split(chinese, ""), values) != want {
			t.Fatalf("%s is %q and %q", digits, english, chinese)
		}
		// Without its 零, 一百零五 is heard as 150.
		if significant := strings.TrimRight(digits, "0"); len(digits) <= 4 && strings.Contains(significant, "0") != strings.Contains(chinese, "零") {
			t.Fatalf("%s is %q", digits, chinese)
		}
	})
}

func TestAnyTextBecomesOnlyWordsAndPauses(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Split("0|2|15|007|1234567890123456789012|.|,|/|:|?|___|(|)|-|−|$|£|%|°C|cm|m²|²|x|s|r|A| |\u202F|½|字|年|…|÷|[[|<a>|\\|\x01|é|٣|２|"+quiz.ReadAs("三", "sān"), "|"))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.OneOf(pieces, pieces, pieces, rapid.StringN(0, 3, -1)), 0, 30).Draw(t, "pieces"), "")
		for _, language := range []Language{English, Mandarin, Cantonese} {
			for _, part := range in(language, text).Parts() {
				if plain(part.Text) != part.Text && !strings.ContainsFunc(part.Text, isInScript) || strings.ContainsFunc(part.Text, unicode.IsDigit) {
					t.Fatalf("%q gives %v", text, part)
				}
			}
		}
	})
}

// isInScript reports whether a character belongs to a script that is read, though it is no letter.
func isInScript(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Latin) && !unicode.IsLetter(r)
}
