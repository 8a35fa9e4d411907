package mark

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"compuclick/src/property"
)

func markAgainst(answer, typed string) Verdict { return Key{Accepted: []string{answer}}.Mark(typed) }

func inEnglish(n int) string {
	join := func(size int, name, between string) string {
		head := inEnglish(n/size) + " " + name
		if n%size == 0 {
			return head
		}
		return head + between + inEnglish(n%size)
	}
	switch {
	case n >= 1e6:
		return join(1e6, "million", " ")
	case n >= 1e3:
		return join(1e3, "thousand", " ")
	case n >= 100:
		return join(100, "hundred", " and ")
	case n < 20:
		return belowTwenty[n]
	case n%10 == 0:
		return tens[n/10-2]
	}
	return tens[n/10-2] + "-" + belowTwenty[n%10]
}

func inChinese(n int) string {
	for _, place := range []struct {
		size int
		name string
	}{{1e8, "億"}, {1e4, "萬"}, {1e3, "千"}, {100, "百"}, {10, "十"}} {
		if n < place.size {
			continue
		}
		head, rest := inChinese(n/place.size)+place.name, n%place.size
		switch {
		case rest == 0:
			return head
		case rest < place.size/10:
			return head + "零" + inChinese(rest)
		}
		return head + inChinese(rest)
	}
	return string([]rune("零一二三四五六七八九")[n])
}

// spelled draws one of the ways to write a whole number.
func spelled(rt *rapid.T, n int) string {
	size := max(n, -n)
	grouped := message.NewPrinter(language.English).Sprint(size)
	text := rapid.SampledFrom([]string{
		fmt.Sprint(size), fmt.Sprint(size, ".00"), grouped, strings.ReplaceAll(grouped, ",", " "),
		width.Widen.String(grouped), inEnglish(size), inChinese(size),
	}).Draw(rt, "spelling")
	if n < 0 {
		return rapid.SampledFrom([]string{"-", "−", "– ", "minus "}).Draw(rt, "sign") + text
	}
	return text
}

func TestWholeNumbersAreRightJustWhenTheyAreEqual(t *testing.T) {
	property.Check(t, func(rt *rapid.T) {
		n := rapid.IntRange(-999, 999).Draw(rt, "digits") * rapid.SampledFrom([]int{1, 7, 10, 1001, 10000, 999983}).Draw(rt, "scale")
		for _, other := range []int{n, -n, n + 1, n / 10, n / 1000, n % 100} {
			answer, typed := spelled(rt, n), spelled(rt, other)
			if got := markAgainst(answer, typed); (got == Right) != (n == other) {
				rt.Fatalf("%q for %q is %s", typed, answer, got)
			}
		}
	})
}

func TestFractionsAreRightJustWhenTheyAreEqual(t *testing.T) {
	property.Check(t, func(rt *rapid.T) {
		above, below := rapid.IntRange(1, 40).Draw(rt, "above"), rapid.IntRange(2, 12).Draw(rt, "below")
		value := big.NewRat(int64(above), int64(below))
		answer := fmt.Sprintf("%d/%d", above, below)
		decimals := value.FloatString(4)
		rounded, _ := new(big.Rat).SetString(decimals)
		for typed, want := range map[string]bool{
			fmt.Sprintf("%d/%d", 3*above, 3*below):                   true,
			fmt.Sprintf("%d %d/%d", above/below, above%below, below): true,
			inChinese(below) + "分之" + inChinese(above):               true,
			decimals:                                equal(rounded, value),
			fmt.Sprintf("%d/%d", below, above):      above == below,
			fmt.Sprintf("%d%d", above, below):       false,
			fmt.Sprintf("-%d/%d", above, below):     false,
			fmt.Sprintf("%d/%d", above+1, below+20): (above+1)*below == above*(below+20),
		} {
			if got := markAgainst(answer, typed); (got == Right) != want {
				rt.Fatalf("%q for %q is %s", typed, answer, got)
			}
		}
	})
}

func TestMeasuresAreRightJustWhenTheyAreEqual(t *testing.T) {
	type measure struct {
		name, kind string
		size       int
	}
	measures := rapid.SampledFrom([]measure{
		{"mm", "length", 1}, {" cm", "length", 10}, {" metres", "length", 1000}, {"公里", "length", 1e6},
		{" mm²", "area", 1}, {"cm2", "area", 100}, {" g", "mass", 1}, {" kilograms", "mass", 1000},
		{" ml", "volume", 1}, {" cm³", "volume", 1}, {" L", "volume", 1000}, {" seconds", "time", 1}, {" min", "time", 60},
	})
	counts := rapid.SampledFrom([]int{1, 6, 10, 60, 100, 600, 1000, 6000})
	property.Check(t, func(rt *rapid.T) {
		a, m := measures.Draw(rt, "key's unit"), counts.Draw(rt, "key's count")
		for range 30 {
			b, n := measures.Draw(rt, "unit"), counts.Draw(rt, "count")
			want := Wrong
			if a.kind == b.kind && m*a.size == n*b.size {
				want = Right
			}
			answer, typed := fmt.Sprint(m, a.name), fmt.Sprint(n, b.name)
			if got := markAgainst(answer, typed); got != want {
				rt.Fatalf("%q for %q is %s", typed, answer, got)
			}
		}
	})
}

// checkLaws fails unless what holds of any two texts holds of these.
func checkLaws(fail func(string, ...any), answer, other string, form Form) {
	key := Key{Accepted: []string{answer}, Form: form}
	verdict := key.Mark(other)
	if tidy(answer) != "" && key.Mark(answer) != Right {
		fail("%q is not right for itself", answer)
	}
	if key.Same(answer, other) != key.Same(other, answer) {
		fail("%q and %q are the same only one way round", answer, other)
	}
	if verdict == Right && form != Spelling && !key.Same(answer, other) {
		fail("%q is right for %q, yet could be a choice beside it", other, answer)
	}
	if verdict == Right && markAgainst(answer, other) != Right {
		fail("form %d makes %q right for %q", form, other, answer)
	}
	key.Wrong = []string{other}
	if tidy(other) != "" && tidy(other) != tidy(answer) && !tooLong(other) && key.Mark(other) != Wrong {
		fail("the wrong choice %q is not wrong for %q", other, answer)
	}
}

func TestTheLawsHoldOfAnyJumbleOfNumbersAndSigns(t *testing.T) {
	pieces := strings.Split("0|1|2|12|30|000|.|,| |-|/|:|%|$|£|p|m|cm|²|½|√|^|(|)|x|=|r|a |the |half|one|hundred|third|pm|十|三|萬|分之|點|半|!", "|")
	jumble := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 5), func(parts []string) string { return strings.Join(parts, "") })
	property.Check(t, func(rt *rapid.T) {
		for range 10 {
			form := Form(rapid.IntRange(int(AnyForm), int(Notation)).Draw(rt, "form"))
			answer := jumble.Draw(rt, "answer")
			checkLaws(rt.Fatalf, answer, jumble.Draw(rt, "typed"), form)
			checkLaws(rt.Fatalf, answer, answer+rapid.SampledFrom(pieces).Draw(rt, "extra"), form)
		}
	})
}

func TestAnAnswerThatIsTooLongIsAskedAgain(t *testing.T) {
	long := strings.Repeat("9", 1<<20)
	if markAgainst("9", long) != Unclear || markAgainst(long, "9") != Wrong || markAgainst(long, long) != Right {
		t.Error("a megabyte of digits is misjudged")
	}
}

func FuzzMark(f *testing.F) {
	for _, row := range rows(f, "kinds.tsv") {
		typed, _, _ := strings.Cut(row[1], " ¦ ")
		f.Add(row[0], typed, uint8(0))
	}
	f.Fuzz(func(t *testing.T, answer, typed string, form uint8) {
		checkLaws(t.Fatalf, answer, typed, Form(form)%(Notation+1))
		Key{Accepted: Alternatives(answer), Form: FormAsked(typed)}.Mark(typed)
	})
}

func BenchmarkSame(b *testing.B) {
	for name, pair := range map[string][2]string{
		"words": {"a tadpole", "The larva"}, "chinese": {"燕子", "乌龟"}, "numbers": {"1,200", "1300"}, "measures": {"12 cm", "1.5 m"},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Key{}.Same(pair[0], pair[1])
			}
		})
	}
}

func BenchmarkMarkTheLongestSum(b *testing.B) {
	typed := strings.Repeat("9^500+", longest/6) + "1"
	for b.Loop() {
		markAgainst("1e999999999", typed)
	}
}

func BenchmarkFormAsked(b *testing.B) {
	for b.Loop() {
		FormAsked("Which of these animals lives in the sea, and what is its capital?")
	}
}
