package sheet

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"compuclick/src/words"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// Encoding names a character set from before Unicode. The zero Encoding is "work it out".
type Encoding string

// The encodings that spreadsheets use in the places that the game is for.
const (
	Western Encoding = "windows-1252"
	Big5    Encoding = "big5"
	GBK     Encoding = "gbk"
)

var codecs = map[Encoding]encoding.Encoding{
	Western: charmap.Windows1252, Big5: traditionalchinese.Big5, GBK: simplifiedchinese.GBK,
}

// Decode returns a file's text with plain line ends. What is not Unicode is read in the given
// encoding or, with none, in the one that makes by far the most sense of it.
func Decode(data []byte, known Encoding) (string, error) {
	data, err := fromUTF16(data)
	if err != nil {
		return "", err
	}
	if !utf8.Valid(data) {
		if known == "" {
			if known, err = detect(data); err != nil {
				return "", err
			}
		}
		if data, err = codecs[known].NewDecoder().Bytes(data); err != nil {
			return "", fmt.Errorf("reading %s: %w", known, err)
		}
	}
	return plainLines(data), nil
}

func detect(data []byte) (Encoding, error) {
	const clearLead, enough = 0.08, 64 << 10
	first := bytes.IndexFunc(data, func(r rune) bool { return r >= utf8.RuneSelf })
	sample := data[first:min(first+enough, len(data))]
	best, bestScore, runnerUp := Western, westernSense(sample), 0.0
	for _, name := range [...]Encoding{Big5, GBK} {
		if score := chineseSense(sample, name); score > bestScore {
			best, bestScore, runnerUp = name, score, bestScore
		} else {
			runnerUp = max(runnerUp, score)
		}
	}
	if bestScore-runnerUp < clearLead {
		return "", words.Fault(words.Phrase{ID: "fault.encoding", Count: 1 + strings.Count(plainLines(data[:first]), "\n")})
	}
	return best, nil
}

// westernSense is high where bytes past ASCII stand alone, and are letters or everyday signs.
func westernSense(data []byte) float64 {
	var total, count float64
	for i, b := range data {
		if b < utf8.RuneSelf {
			continue
		}
		r, score := charmap.Windows1252.DecodeByte(b), 0.3
		if unicode.IsLetter(r) && r >= 'À' && r <= 'ÿ' || strings.ContainsRune("×÷°£€½¼¾²³±‘’“”–—…¿¡«»œ\u00a0", r) {
			score = 0.92
		}
		if i > 0 && data[i-1] >= utf8.RuneSelf || i+1 < len(data) && data[i+1] >= utf8.RuneSelf {
			score *= 0.55
		}
		total, count = total+score, count+1
	}
	return total / count
}

// everyday holds characters that most school text and most names have some of, in both scripts.
const everyday = "，。？！：、（）×÷的一是不了在人有我他她這这個个們们中來来上大為为和國国地到以說说時时要就出會会可也你對对生能而子那得於于下自之年過过" +
	"後后作裡里用道行所家種种事成方多經经麼么什甚去法學学如都同現现當当沒没動动面起看定天分還还進进好小部其些主樣样理心本前開开但因只從从想實实" +
	"日月水火山木金土花草魚鱼鳥鸟馬马牛羊狗貓猫東东南西北二三四五六七八九十百千幾几少哪問问題题答案數数語语文字書书名姓香港首京等加減减乘除" +
	"陳陈李張张王黃黄何林吳吴劉刘梁楊杨周鄭郑趙赵孫孙徐朱高郭羅罗謝谢曾鄧邓蔡葉叶明華华偉伟志強强美麗丽英芳敏玲嘉欣俊傑杰婷怡詩诗雅思慧浩宇軒轩"

// chineseSense is high where the pairs of bytes are among the encoding's common characters.
func chineseSense(data []byte, name Encoding) float64 {
	var total, count float64
	decoder := codecs[name].NewDecoder()
	for i := 0; i < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		pair := data[i:min(i+2, len(data))]
		text, err := decoder.Bytes(pair)
		r, size := utf8.DecodeRune(text)
		switch lead, trail := pair[0], pair[len(pair)-1]; {
		case err != nil || r == utf8.RuneError || size != len(text):
			total--
		case strings.ContainsRune(everyday, r):
			total += 1.1
		case name == Big5 && lead >= 0xA1 && lead <= 0xC6, name == GBK && trail >= 0xA1 && (lead >= 0xB0 && lead <= 0xD7 || lead >= 0xA1 && lead <= 0xA3):
			total += 0.7
		default:
			total += 0.15
		}
		count++
		i++
	}
	return total / count
}
