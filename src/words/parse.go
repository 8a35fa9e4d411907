package words

import (
	"fmt"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Parse returns the catalogue of a file like those in assets/lang. It must have every message.
func Parse(tag language.Tag, file []byte) (*Catalogue, error) {
	bundle := i18n.NewBundle(tag)
	if _, err := bundle.ParseMessageFileBytes(file, tag.String()+".json"); err != nil {
		return nil, fmt.Errorf("reading the words for %s: %w", tag, err)
	}
	return newCatalogue(bundle, tag), nil
}
