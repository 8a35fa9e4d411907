package speech

import (
	"cmp"
	"context"
	"slices"
	"strings"
)

// espeak is espeak-ng. It is GPL, so it runs as a program of its own.
type espeak struct{ program string }

// espeakVoices are by their files. Its plain Mandarin voice takes most characters for English.
var espeakVoices = map[Language]string{English: "gmw/en", Mandarin: "sit/cmn-Latn-pinyin", Cantonese: "sit/yue"}

const espeakJyutping = "sit/yue-Latn-jyutping"

// misreadInMandarin holds words that it gives another reading of a character, and then their own.
var misreadInMandarin = []string{
	"銀行", "銀hang2", "银行", "银hang2", "音樂", "音yue4", "音乐", "音yue4", "每行", "每hang2", "一行", "一hang2", "几行", "几hang2",
	"数一数", "shu3 yi4 shu3", "量一量", "liang2 yi4 liang2", "一只", "一zhi1", "两只", "两zhi1", "几只", "几zhi1", "空格", "kong4格",
}

func (e espeak) voices(ctx context.Context) (map[Language]string, error) {
	list, err := run(ctx, "", e.program, "--voices")
	installed := strings.Fields(string(list))
	found := map[Language]string{}
	for language, file := range espeakVoices {
		if slices.Contains(installed, file) {
			found[language] = file
		}
	}
	return found, err
}

func (e espeak) render(ctx context.Context, voice string, part Part) ([]byte, error) {
	// Its usual 175 words a minute is quick for a child, and at its usual 100 it leaves no room for the music.
	const wordsAMinute, amplitude, utf8 = "150", "90", "1"
	text := cmp.Or(part.Romanised, part.Text)
	switch {
	case part.Language == Mandarin:
		text = strings.NewReplacer(misreadInMandarin...).Replace(text)
	case part.Language == Cantonese && part.Romanised != "":
		voice = espeakJyutping
	}
	return run(ctx, text, e.program, "-v", voice, "-s", wordsAMinute, "-a", amplitude, "-b", utf8, "--stdin", "--stdout")
}
