package sheet

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
)

// nameCharacters holds some surnames, and some characters of given names.
var nameCharacters = map[Encoding][2]string{
	Big5: {"陳李張黃何林吳劉梁方馬伍", "文明嘉欣偉志美芳敏俊傑婷怡詩雅浩軒晴梓朗穎彤"},
	GBK:  {"陈李张黄何林吴刘梁方马韩", "伟芳娜敏静丽强磊杰娟涛涵欣怡梓轩浩诺桐琪鑫昊"},
}

// classList makes up a list with the columns number, name and class.
func classList(random *rand.Rand, name Encoding, pupils int) string {
	surnames, given := []rune(nameCharacters[name][0]), []rune(nameCharacters[name][1])
	pick := func(from []rune) rune { return from[random.IntN(len(from))] }
	var list strings.Builder
	list.WriteString("No,Name,Class\n")
	for i := range pupils {
		fmt.Fprintf(&list, "%d,%c%c%c,3B\n", i+1, pick(surnames), pick(given), pick(given))
	}
	return list.String()
}

// isOffered reports whether picking one of a file's samples gives its text.
func isOffered(data []byte, text string) bool {
	return slices.ContainsFunc(Samples(data), func(sample Sample) bool {
		got, _ := Decode(data, sample.Encoding)
		return got == text
	})
}

func TestTheRightReadingIsAmongTheSamples(t *testing.T) {
	for name, texts := range map[Encoding][]string{
		Western:        {"3×4÷2 at 5°C", "Zoë"},
		Big5:           {"蝶", "黃嘉欣", "蘋果\n老師", strings.Repeat("What is 2 and 2?,4\n", 5000) + "陳大文"},
		GBK:            {"张伟\n王芳", "刘强", "陳大文"},
		macRoman:       {"François"},
		"windows-1250": {"Łukasz Wójcik"},
		"windows-1256": {"محمد علي"},
		"shift_jis":    {"山田 太郎"},
		"utf-16le":     {"Jo", "name\n陳大文\n李小明"},
		"utf-16be":     {"Jo", "name\n陳大文\n李小明"},
	} {
		for _, text := range texts {
			if data := encode(t, name, text); !isOffered(data, text) {
				t.Errorf("%.40q in %s: %v", text, name, Samples(data))
			}
		}
	}
	property.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]Encoding{Big5, GBK}).Draw(t, "encoding")
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1))
		list := classList(random, name, rapid.IntRange(1, 30).Draw(t, "pupils"))
		if !isOffered(encode(t, name, list), list) {
			t.Fatal(list)
		}
	})
}

func TestSamplesShowWhereEncodingsDiffer(t *testing.T) {
	long := strings.Repeat("word ", 40) + "Łódź" + strings.Repeat(" word", 40)
	samples := Samples(encode(t, "windows-1250", "Name,Town\nAnn,Leeds\nZoë,York\nZoë,"+long))
	texts := map[string]Encoding{}
	for i, sample := range samples {
		if texts[sample.Text] != "" || sample.Guessed && i > 0 {
			t.Errorf("sample %d of %v", i, samples)
		}
		texts[sample.Text] = sample.Encoding
	}
	if texts["Zoë  /  ord word word Łódź word word"] != "windows-1250" {
		t.Errorf("%v", samples)
	}
}

func TestAFileThatLeavesNoDoubtHasNoSamples(t *testing.T) {
	for _, data := range []string{"", "Ann", "Zoë", "\uFEFFZo\xeb", "\xff\xfeA\x00", "\xfe\xff\x00A", "\x89PNG\r\n\x1a\n\x00\x00\x00\r"} {
		if samples := Samples([]byte(data)); samples != nil {
			t.Errorf("%q: %v", data, samples)
		}
	}
}

// BenchmarkClassLists counts the lists that are guessed rightly, and those whose samples have the right reading.
func BenchmarkClassLists(b *testing.B) {
	const lists = 200
	for _, name := range []Encoding{Big5, GBK} {
		for _, pupils := range []int{1, 5, 30} {
			b.Run(fmt.Sprint(name, "/", pupils), func(b *testing.B) {
				random := rand.New(rand.NewPCG(1, 1))
				var guessed, offered float64
				for range lists {
					list := classList(random, name, pupils)
					data := encode(b, name, list)
					if text, _ := Decode(data, ""); text == list {
						guessed++
					}
					if isOffered(data, list) {
						offered++
					}
				}
				b.ReportMetric(guessed, "guessed")
				b.ReportMetric(offered, "offered")
			})
		}
	}
}
