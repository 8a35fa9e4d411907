package bank

import (
	"math/rand/v2"
	"slices"
)

// Items returns all that a subject asks in a school year.
func Items(subject Subject, options Options) []Item {
	switch subject {
	case Chinese:
		return chineseItems(options)
	case English:
		return englishItems(options)
	case Social:
		return socialItems(options)
	default:
		return mathsItems(options)
	}
}

// Memory is what a deck has to know of the past. It is stored in saves.
type Memory struct {
	// Asked holds the facts asked since their year's were last all used up.
	Asked []Fact `json:"asked,omitempty"`
	// Missed holds the facts to be asked again soon, oldest first.
	Missed []Fact `json:"missed,omitempty"`
}

// reviewGap is how many questions come between one review of a missed fact and the miss, or the
// review before.
const reviewGap = 3

// Deck deals questions. None comes again until the rest of its subject and year have been asked,
// unless it was missed or is due.
type Deck struct {
	Memory
	Options Options
	// Due, if set, tells the facts that are due for review. They get every other question.
	Due func(Fact) bool
	// Extra, if set, gives a teacher's questions for a subject. They get every third.
	Extra func(Subject) []Item
	dealt int
	// reviewed holds the facts that this deck has dealt, which being due does not bring back.
	reviewed []Fact
	// fresh and review are apart so that a miss does not change which new questions follow.
	fresh, review *rand.Rand
	untilReview   int
	latest        Fact
}

// NewDeck returns a deck that carries on from a memory, which it does not change.
func NewDeck(options Options, memory Memory, fresh, review *rand.Rand) *Deck {
	memory = Memory{slices.Clone(memory.Asked), slices.Clone(memory.Missed)}
	return &Deck{Memory: memory, Options: options, fresh: fresh, review: review, untilReview: 1}
}

// Next deals a question of one subject.
func (d *Deck) Next(subject Subject) Question {
	const extraEvery = 3
	items := Items(subject, d.Options)
	if d.dealt++; d.Extra != nil && d.dealt%extraEvery == 0 {
		// A small pack is not gone through twice in one stage.
		if extra := d.Extra(subject); slices.ContainsFunc(extra, func(item Item) bool { return !slices.Contains(d.reviewed, item.Fact) }) {
			items = extra
		}
	}
	holds := func(fact Fact) int { return slices.IndexFunc(items, func(item Item) bool { return item.Fact == fact }) }
	if d.untilReview--; d.untilReview < 0 {
		if i := slices.IndexFunc(d.Missed, func(fact Fact) bool { return holds(fact) >= 0 }); i >= 0 {
			d.latest, d.untilReview = d.Missed[i], reviewGap
			d.Missed = slices.Delete(d.Missed, i, i+1)
			return items[holds(d.latest)].Pose(d.review)
		}
	}
	if d.Due != nil && d.dealt%2 == 1 {
		due := slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return !d.Due(item.Fact) || slices.Contains(d.reviewed, item.Fact) })
		if len(due) > 0 {
			return d.deal(due[d.review.IntN(len(due))], d.review)
		}
	}
	left := slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return slices.Contains(d.Asked, item.Fact) })
	if len(left) == 0 {
		d.Asked = slices.DeleteFunc(d.Asked, func(fact Fact) bool { return holds(fact) >= 0 })
		left = slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return item.Fact == d.latest && len(items) > 1 })
	}
	return d.deal(left[d.fresh.IntN(len(left))], d.fresh)
}

func (d *Deck) deal(item Item, rng *rand.Rand) Question {
	if d.reviewed, d.latest = append(d.reviewed, item.Fact), item.Fact; !slices.Contains(d.Asked, item.Fact) {
		d.Asked = append(d.Asked, item.Fact)
	}
	return item.Pose(rng)
}

// Miss brings a fact back a few questions later.
func (d *Deck) Miss(fact Fact) {
	if len(d.Missed) == 0 {
		d.untilReview = reviewGap
	}
	if !slices.Contains(d.Missed, fact) {
		d.Missed = append(d.Missed, fact)
	}
}

// Choices returns the answer among wrong ones, up to count in all, in a random order.
func (q Question) Choices(count int, rng *rand.Rand) []string {
	wrong := slices.DeleteFunc(q.Wrong[:], func(text string) bool { return text == "" })
	spare := max(len(wrong)+1-count, 0)
	first := spare * rng.IntN(2) // an end of a ladder of numbers is dropped, never a middle rung
	choices := append([]string{q.Answer}, wrong[first:first+len(wrong)-spare]...)
	rng.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices
}
