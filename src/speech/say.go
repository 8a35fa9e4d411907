package speech

import (
	"context"
	"slices"
	"strings"

	"compuclick/src/lazy"
)

// say is the program of macOS.
type say struct{ program string }

var (
	sayListing = lazy.Regexp(`(?m)^(\S.*?)\s+([a-z]{2,3}_\w+)\s+#`)
	// sayFavourites come before the rest, among which are voices that sing or bleat.
	sayFavourites = []string{"Daniel", "Samantha", "Tingting", "Ting-Ting", "Sinji", "Sin-ji"}
)

func languageOfLocale(locale string) Language {
	switch {
	case strings.HasPrefix(locale, "en_"):
		return English
	case locale == "zh_HK", locale == "yue_HK":
		return Cantonese
	case strings.HasPrefix(locale, "zh_"):
		return Mandarin
	}
	return anyLanguage
}

func (s say) voices(ctx context.Context) (map[Language]string, error) {
	list, err := run(ctx, "", s.program, "-v", "?")
	var offered []offer
	for _, match := range sayListing().FindAllStringSubmatch(string(list), -1) {
		firstWord, _, _ := strings.Cut(match[1], " ")
		rank := slices.Index(sayFavourites, firstWord)
		if rank < 0 {
			rank = len(sayFavourites)
		}
		offered = append(offered, offer{match[1], languageOfLocale(match[2]), rank})
	}
	return bestOf(offered), err
}

func (s say) render(ctx context.Context, voice string, part Part) ([]byte, error) {
	return throughFile(func(path string) error {
		_, err := run(ctx, part.Text, s.program, "-v", voice, "-o", path, "--data-format=LEI16@22050", "-f", "-")
		return err
	})
}
