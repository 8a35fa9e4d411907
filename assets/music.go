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
	//go:embed music/ending.ogg
	ending string
	//go:embed music/english.ogg
	english string
	//go:embed music/finals.ogg
	finals string
	//go:embed music/inferno.ogg
	inferno string
	//go:embed music/journey-adding.ogg
	journeyAdding string
	//go:embed music/journey-decimals.ogg
	journeyDecimals string
	//go:embed music/journey-fractions.ogg
	journeyFractions string
	//go:embed music/journey-measures.ogg
	journeyMeasures string
	//go:embed music/journey-number.ogg
	journeyNumber string
	//go:embed music/journey-problems.ogg
	journeyProblems string
	//go:embed music/journey-shape.ogg
	journeyShape string
	//go:embed music/journey-times.ogg
	journeyTimes string
	//go:embed music/last-boss.ogg
	lastBoss string
	//go:embed music/layer1.ogg
	layer1 string
	//go:embed music/layer2.ogg
	layer2 string
	//go:embed music/layer3.ogg
	layer3 string
	//go:embed music/maths.ogg
	maths string
	//go:embed music/menace.ogg
	menace string
	//go:embed music/menu.ogg
	menu string
	//go:embed music/shuffle.ogg
	shuffle string
	//go:embed music/social.ogg
	social string
	//go:embed music/story.ogg
	story string
)

// Music holds each theme, and each layer for the Journey's themes, as Ogg Vorbis, by its name.
var Music = map[string]string{
	"adventure": adventure,
	"boss":      boss,
	"chinese":   chinese,
	"click":     click,
	"ending":    ending,
	"english":   english,
	"finals":    finals,
	"inferno":   inferno,
	"last-boss": lastBoss,
	"maths":     maths,
	"menace":    menace,
	"menu":      menu,
	"shuffle":   shuffle,
	"social":    social,
	"story":     story,

	"journey-adding":    journeyAdding,
	"journey-decimals":  journeyDecimals,
	"journey-fractions": journeyFractions,
	"journey-measures":  journeyMeasures,
	"journey-number":    journeyNumber,
	"journey-problems":  journeyProblems,
	"journey-shape":     journeyShape,
	"journey-times":     journeyTimes,
	"layer1":            layer1,
	"layer2":            layer2,
	"layer3":            layer3,
}
