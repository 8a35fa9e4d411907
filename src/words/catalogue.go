// Package words is the catalogue that all text shown to players goes through.
package words

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"compuclick/assets"
)

// ID is a key of assets/lang/en.json.
type ID string

// Phrase is a message with the values for its gaps. Count also chooses the plural form.
type Phrase struct {
	ID           ID
	Name, Detail string
	Count, Other int
}

// Catalogue gives the text of messages in one language, falling back on English.
type Catalogue struct {
	localizer *i18n.Localizer
	// Translated is false when the language asked for has no translation.
	Translated bool
	// said spares every frame the cost of running templates.
	said map[Phrase]string
}

const mostRemembered = 4096

// Load returns the catalogue for a language.
func Load(lang language.Tag) (*Catalogue, error) {
	bundle := i18n.NewBundle(language.English)
	files, err := fs.Glob(assets.Files, "lang/*.json")
	if err != nil {
		return nil, fmt.Errorf("listing translations: %w", err)
	}
	for _, file := range files {
		if _, err := bundle.LoadMessageFileFS(assets.Files, file); err != nil {
			return nil, fmt.Errorf("loading %s: %w", file, err)
		}
	}
	spoken, _ := lang.Base()
	translated := slices.ContainsFunc(bundle.LanguageTags(), func(tag language.Tag) bool {
		base, _ := tag.Base()
		return base == spoken
	})
	return &Catalogue{
		localizer:  i18n.NewLocalizer(bundle, lang.String()),
		Translated: translated,
		said:       map[Phrase]string{},
	}, nil
}

// Get returns a message that has no gaps.
func (c *Catalogue) Get(id ID) string { return c.Say(Phrase{ID: id}) }

// Count returns a message about a number.
func (c *Catalogue) Count(id ID, count int) string { return c.Say(Phrase{ID: id, Count: count}) }

// Say returns a message with its gaps filled. An unknown ID is returned as it is.
func (c *Catalogue) Say(phrase Phrase) string {
	if text, ok := c.said[phrase]; ok || phrase.ID == "" {
		return text
	}
	// An error comes with the English or the general plural form, where there is one.
	text, _ := c.localizer.Localize(&i18n.LocalizeConfig{
		MessageID: string(phrase.ID), TemplateData: phrase, PluralCount: phrase.Count,
	})
	if text == "" {
		text = string(phrase.ID)
	}
	if len(c.said) >= mostRemembered {
		clear(c.said)
	}
	c.said[phrase] = text
	return text
}
