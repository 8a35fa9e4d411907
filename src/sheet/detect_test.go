package sheet

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/wlynxg/chardet"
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

// BenchmarkClassLists counts the lists that Decode reads rightly, and those that chardet's guess alone would.
func BenchmarkClassLists(b *testing.B) {
	const lists = 200
	for _, name := range []Encoding{Big5, GBK} {
		for _, pupils := range []int{1, 5, 30} {
			b.Run(fmt.Sprint(name, "/", pupils), func(b *testing.B) {
				random := rand.New(rand.NewPCG(1, 1))
				var ours, alone float64
				for range lists {
					list := classList(random, name, pupils)
					data := encode(b, name, list)
					if text, _ := Decode(data, ""); text == list {
						ours++
					}
					if text, _ := Encoding(chardet.Detect(data).Charset).decode(data); string(text) == list {
						alone++
					}
				}
				b.ReportMetric(ours, "right")
				b.ReportMetric(alone, "right-by-chardet-alone")
			})
		}
	}
}
