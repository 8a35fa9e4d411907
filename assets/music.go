package assets

import _ "embed" // for the directives

// Each theme is a string, so that it is played where it lies. Reading it from an embed.FS would copy it.
var (
	//go:embed music/adventure.ogg
	adventure string
	//go:embed music/boss.ogg
	boss string
	//go:embed music/chinese.ogg
	chinese string
	//go:embed music/click.ogg
	click string
	//go:embed music/english.ogg
	english string
	//go:embed music/finals.ogg
	finals string
	//go:embed music/maths.ogg
	maths string
	//go:embed music/menu.ogg
	menu string
	//go:embed music/shuffle.ogg
	shuffle string
	//go:embed music/social.ogg
	social string
)

// Music holds each theme as Ogg Vorbis, by its name.
var Music = map[string]string{
	"adventure": adventure,
	"boss":      boss,
	"chinese":   chinese,
	"click":     click,
	"english":   english,
	"finals":    finals,
	"maths":     maths,
	"menu":      menu,
	"shuffle":   shuffle,
	"social":    social,
}
