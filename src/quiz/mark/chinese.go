package mark

import "strconv"

var (
	chineseDigits = map[rune]int64{
		'零': 0, '〇': 0, '一': 1, '二': 2, '兩': 2, '两': 2, '三': 3, '四': 4, '五': 5, '六': 6, '七': 7, '八': 8, '九': 9,
		'壹': 1, '貳': 2, '贰': 2, '叁': 3, '肆': 4, '伍': 5, '陸': 6, '陆': 6, '柒': 7, '捌': 8, '玖': 9,
	}
	chinesePlaces = map[rune]int64{
		'十': 10, '拾': 10, '百': 100, '佰': 100, '千': 1e3, '仟': 1e3, '萬': 1e4, '万': 1e4, '億': 1e8, '亿': 1e8,
	}
	chineseTens = map[rune]string{'廿': "二十", '卅': "三十"}
)

func isChineseDigit(r rune) bool {
	_, ok := chineseDigits[r]
	return ok
}

func isChineseWhole(r rune) bool {
	return r >= '〇' && (isChineseDigit(r) || chinesePlaces[r] != 0 || chineseTens[r] != "")
}

func isChineseNumeral(r rune) bool { return r == '半' || isChineseWhole(r) }

// cutChinese takes a whole or decimal number, such as 一百零五, 三點一四 or the year 二〇二六.
func cutChinese(text string) (n number, rest string, ok bool) {
	numeral, rest := cutWhile(text, isChineseWhole)
	// The 千 of 三千克 belongs to the unit.
	if last := string(lastRune(numeral)); last == "千" && numeral != last && startsWithUnit(last+rest) {
		numeral = numeral[:len(numeral)-len(last)]
		rest = last + rest
	}
	value, ok := chineseWhole(numeral)
	if !ok {
		return n, text, false
	}
	digits := strconv.FormatInt(value, 10)
	places := ""
	if after, found := cutAny(rest, "點", "点"); found {
		decimals, end := cutWhile(after, isChineseDigit)
		if decimals != "" && firstRune(end) != '十' {
			places = spellDigits(decimals)
			rest = end
		}
	}
	return number{value: decimalOf(digits+places, len(places)), inWords: true}, rest, true
}

func spellDigits(numeral string) string {
	var digits []byte
	for _, r := range numeral {
		digits = append(digits, '0'+byte(chineseDigits[r]))
	}
	return string(digits)
}

func chineseWhole(numeral string) (int64, bool) {
	var runes []rune
	for _, r := range numeral {
		if spelled, ok := chineseTens[r]; ok {
			runes = append(runes, []rune(spelled)...)
		} else {
			runes = append(runes, r)
		}
	}
	digits, rest := cutWhile(numeral, isChineseDigit)
	switch {
	case len(runes) == 0:
		return 0, false
	case len(runes) == 1:
		return chineseDigits[runes[0]] + chinesePlaces[runes[0]], true
	case len(runes) == 4 && rest == "":
		year, err := strconv.ParseInt(spellDigits(digits), 10, 64)
		return year, err == nil
	}
	return chineseBelow(runes, 1e16)
}

// chineseBelow reads a numeral by splitting it at its greatest place, which must be below a ceiling.
func chineseBelow(runes []rune, ceiling int64) (int64, bool) {
	at, place := 0, int64(0)
	for i, r := range runes {
		if chinesePlaces[r] > place {
			at, place = i, chinesePlaces[r]
		}
	}
	if place == 0 {
		if len(runes) != 1 {
			return 0, false
		}
		return chineseDigits[runes[0]], chineseDigits[runes[0]] > 0
	}
	// Only ten needs no digit before it: 萬一 and 千萬 are words.
	count, ok := int64(1), place == 10
	if at > 0 {
		count, ok = chineseBelow(runes[:at], place)
	}
	if !ok || place >= ceiling || place < 1e4 && count > 9 {
		return 0, false
	}
	rest, ok := chineseAfter(runes[at+1:], place)
	return count*place + rest, ok
}

// chineseAfter reads what follows a place. 一百零五 is 105, but 一百五 is 150.
func chineseAfter(runes []rune, place int64) (int64, bool) {
	switch {
	case len(runes) == 0:
		return 0, true
	case runes[0] == '零' || runes[0] == '〇':
		value, ok := chineseBelow(runes[1:], place)
		return value, ok && place > 10
	case len(runes) == 1 && isChineseDigit(runes[0]):
		return chineseDigits[runes[0]] * place / 10, true
	}
	return chineseBelow(runes, place)
}
