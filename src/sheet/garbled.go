package sheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// garbling matches what the wrong encoding makes of text.
var garbling = sync.OnceValue(func() *regexp.Regexp {
	const (
		heap       = `[¡-˿‐-◿]{3,}|[¢-ª¬-º¼-¾][¡-ÿ]|[¡-ÿ][¢-ª¬-º¼-¾@\\^_{}~]`                        // ÕÅÎ°
		capital    = `\p{Ll}+\p{Lu}+`                                                                // JosŽ
		signInWord = `\pL[‘“„•™¡-¿][a-z]|[a-z][‘“„]|[¢-ª®¯±-³·-º¼-¾][A-Z]`                           // Zo‘
		twoScripts = `\p{Han}[a-z]|[a-z]\p{Han}|[A-Za-z][\x{370}-\x{e7f}]|[\x{370}-\x{e7f}][A-Za-z]` // M黮ler
		rareSign   = `[¤¦¨¬¯¸¶†‡ˆ˜‰ƒ‹›‚ˇ-˝∂∏∫∆◊ﬁﬂ⁄─-▟]`
		rareInWord = `\pL` + rareSign + `+|` + rareSign + `+\pL|√[^\x00-\x7f]` // Se‡n
		noText     = `[\x{fffd}\p{Cc}\p{Co}]`
	)
	return regexp.MustCompile(strings.Join([]string{heap, capital, signInWord, twoScripts, rareInWord, noText}, "|"))
})

// surnames holds the commonest, in both scripts. Prose, which chardet learned from, has few of them.
const surnames = "陳陈李張张王黃黄何林吳吴劉刘梁楊杨周鄭郑趙赵孫孙徐朱高郭羅罗謝谢曾鄧邓蔡葉叶馮冯許许蘇苏盧卢蕭萧莫譚谭麥鍾钟余潘袁江胡曹唐彭"

// countGarbled returns how many characters suggest that text was read in the wrong encoding. A
// surname makes up for one, since given names are full of rare characters.
func countGarbled(text string, chinese bool) int {
	words := slices.DeleteFunc(strings.Fields(text), isSum)
	text = strings.Join(words, " ")
	sound := garbling().ReplaceAllString(text, " ")
	if chinese {
		sound = strings.Map(keepCommonChinese, sound)
	}
	count := countBeyondASCII(text) - countBeyondASCII(sound)
	for _, word := range words {
		if strings.IndexAny(word, surnames) == 0 {
			count--
		}
	}
	return count
}

// isSum reports whether a word has only small letters and the signs of sums, which do come in heaps: ½×¼.
func isSum(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool {
		return (r < 'a' || r > 'z') && !strings.ContainsRune("²³½¼¾×÷°±£€•", r)
	})
}

// keepCommonChinese drops all but signs, and the characters that Big5 or GB 2312 calls common.
func keepCommonChinese(r rune) rune {
	if r < utf8.RuneSelf || unicode.IsPunct(r) || r == '×' || r == '÷' {
		return r
	}
	big5, _ := traditionalchinese.Big5.NewEncoder().String(string(r))
	gb, _ := simplifiedchinese.GBK.NewEncoder().String(string(r))
	if big5 >= "\xa4\x40" && big5 <= "\xc6\x7e" || gb >= "\xb0\xa1" && gb <= "\xd7\xf9" && gb[1] >= 0xa1 {
		return r
	}
	return -1
}

func countBeyondASCII(text string) (count int) {
	for _, r := range text {
		if r >= utf8.RuneSelf {
			count++
		}
	}
	return count
}
