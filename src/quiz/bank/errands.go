package bank

import (
	"math/rand/v2"
	"slices"
	"sync"

	"golang.org/x/text/language"

	"compuclick/src/quiz"
	"compuclick/src/words"
)

// errand is what someone needs, and the place for it. Its name is stored.
type errand struct {
	name        string
	need, place words.ID
	kind        placeKind
}

// placeKind groups places that are never offered together, since one might do for another's need.
type placeKind uint8

const (
	unlike placeKind = iota
	clinic
	shop
)

// errands has places that each suit one need alone, among those of other kinds.
var errands = []errand{
	{"letter", "adventure.need.letter", "adventure.place.post", unlike},
	{"book", "adventure.need.book", "adventure.place.library", unlike},
	{"arm", "adventure.need.arm", "adventure.place.hospital", clinic},
	{"fish", "adventure.need.fish", "adventure.place.market", shop},
	{"bike", "adventure.need.bike", "adventure.place.police", unlike},
	{"boat", "adventure.need.boat", "adventure.place.pier", unlike},
	{"lesson", "adventure.need.lesson", "adventure.place.school", unlike},
	{"savings", "adventure.need.savings", "adventure.place.bank", unlike},
	{"fossil", "adventure.need.fossil", "adventure.place.museum", unlike},
	{"swim", "adventure.need.swim", "adventure.place.pool", unlike},
	{"engine", "adventure.need.engine", "adventure.place.fire", unlike},
	{"tart", "adventure.need.tart", "adventure.place.bakery", shop},
	{"film", "adventure.need.film", "adventure.place.cinema", unlike},
	{"flight", "adventure.need.flight", "adventure.place.airport", unlike},
	{"puppy", "adventure.need.puppy", "adventure.place.vet", clinic},
	{"tooth", "adventure.need.tooth", "adventure.place.dentist", clinic},
	{"blur", "adventure.need.blur", "adventure.place.optician", clinic},
	{"fringe", "adventure.need.fringe", "adventure.place.barber", unlike},
	{"swing", "adventure.need.swing", "adventure.place.playground", unlike},
	{"giraffe", "adventure.need.giraffe", "adventure.place.zoo", unlike},
	{"roses", "adventure.need.roses", "adventure.place.florist", shop},
	{"train", "adventure.need.train", "adventure.place.station", unlike},
	{"toy", "adventure.need.toy", "adventure.place.toys", shop},
	{"bed", "adventure.need.bed", "adventure.place.hotel", unlike},
}

// Errands asks which of three places someone needs. They are the same in every year.
func Errands(Options) quiz.Topic {
	const wrongPlaces = 2
	var topic quiz.Topic
	for _, e := range errands {
		id := quiz.ID(errandPrefix + e.name)
		topic = append(topic, quiz.Item{ID: id, Pose: func(rng *rand.Rand) quiz.Question {
			question := quiz.Question{
				ID: id, Skill: "social/community", Ask: words.Phrase{ID: "adventure.puzzle.guide"},
				Prompt: translated(e.need),
				Answer: translated(e.place),
			}
			others := slices.DeleteFunc(slices.Clone(errands), func(other errand) bool {
				return other == e || other.kind == e.kind && e.kind != unlike
			})
			for _, pick := range rng.Perm(len(others))[:wrongPlaces] {
				question.Wrong = append(question.Wrong, translated(others[pick].place))
			}
			return question
		}})
	}
	return topic
}

// translated returns content that is shown in the player's language, and logged in English.
func translated(id words.ID) quiz.Content {
	return quiz.Content{Text: errandTexts()[id], Phrase: words.Phrase{ID: id}}
}

var errandTexts = sync.OnceValue(func() map[words.ID]string {
	english, err := words.Load(language.English)
	if err != nil {
		panic(err) // it is built in, and tested
	}
	texts := map[words.ID]string{}
	for _, e := range errands {
		texts[e.need] = english.Get(e.need)
		texts[e.place] = english.Get(e.place)
	}
	return texts
})
