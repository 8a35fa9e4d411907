package bank

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// Edward William Dolch's lists.
const (
	englishDolchWords = `a, and, away, big, blue, can, come, down, find, for, funny, go, help, here, I, in, is, it,
		jump, little, look, make, me, my, not, one, play, red, run, said, see, the, three, to, two, up, we,
		where, yellow, you,
		all, am, are, at, ate, be, black, brown, but, came, did, do, eat, four, get, good, have, he, into,
		like, must, new, no, now, on, our, out, please, pretty, ran, ride, saw, say, she, so, soon, that,
		there, they, this, too, under, want, was, well, went, what, white, who, will, with, yes,
		after, again, an, any, as, ask, by, could, every, fly, from, give, going, had, has, her, him, his,
		how, just, know, let, live, may, of, old, once, open, over, put, round, some, stop, take, thank,
		them, then, think, walk, were, when,
		always, around, because, been, before, best, both, buy, call, cold, does, don't, fast, first, five,
		found, gave, goes, green, its, made, many, off, or, pull, read, right, sing, sit, sleep, tell, their,
		these, those, upon, us, use, very, wash, which, why, wish, work, would, write, your,
		about, better, bring, carry, clean, cut, done, draw, drink, eight, fall, far, full, got, grow, hold,
		hot, hurt, if, keep, kind, laugh, light, long, much, myself, never, only, own, pick, seven, shall,
		show, six, small, start, ten, today, together, try, warm`
	englishDolchNouns = `apple, baby, back, ball, bear, bed, bell, bird, birthday, boat, box, boy, bread, brother,
		cake, car, cat, chair, chicken, children, Christmas, coat, corn, cow, day, dog, doll, door, duck, egg,
		eye, farm, farmer, father, feet, fire, fish, floor, flower, game, garden, girl, goodbye, grass, ground,
		hand, head, hill, home, horse, house, kitty, leg, letter, man, men, milk, money, morning, mother, name,
		nest, night, paper, party, picture, pig, rabbit, rain, ring, robin, Santa Claus, school, seed, sheep,
		shoe, sister, snow, song, squirrel, stick, street, sun, table, thing, time, top, toy, tree, watch,
		water, way, wind, window, wood`
)

// englishQuestions poses every item of every year.
func englishQuestions(t *testing.T) []Question {
	t.Helper()
	var questions []Question
	for year := FirstYear; year <= LastYear; year++ {
		for _, item := range Items(English, Options{Year: year}) {
			q := item.Pose(rand.New(rand.NewPCG(1, 2)))
			if q.Fact != item.Fact || q.Fact != Fact("english/"+q.Answer) || q.Ask != askSpelling {
				t.Errorf("%s poses %+v", item.Fact, q)
			}
			questions = append(questions, q)
		}
	}
	return questions
}

func TestEnglishCounts(t *testing.T) {
	for year := FirstYear; year <= LastYear; year++ {
		count := len(Items(English, Options{Year: year}))
		t.Logf("year %d: %d words", year, count)
		if count < 60 {
			t.Errorf("year %d has %d words, want 60 or more", year, count)
		}
	}
	if asked, rows := len(englishQuestions(t)), len(englishTable()); asked < 500 || asked != rows {
		t.Errorf("%d of %d words are asked; want all, and 500 or more", asked, rows)
	}
}

func TestEnglishHasDolchsLists(t *testing.T) {
	questions := englishQuestions(t)
	for list, want := range map[string]int{englishDolchWords: 220, englishDolchNouns: 95} {
		seen := map[string]bool{}
		for word := range strings.SplitSeq(list, ",") {
			word = strings.TrimSpace(word)
			seen[word] = true
			if !slices.ContainsFunc(questions, func(q Question) bool { return q.Answer == word }) {
				t.Errorf("%q is missing", word)
			}
		}
		if len(seen) != want {
			t.Errorf("the list of %d has %d words", want, len(seen))
		}
	}
}

func TestEnglishAnswers(t *testing.T) {
	questions := englishQuestions(t)
	right := map[string]bool{}
	for _, q := range questions {
		if right[strings.ToLower(q.Answer)] {
			t.Errorf("%q comes twice", q.Answer)
		}
		right[strings.ToLower(q.Answer)] = true
	}
	for word, wrong := range confusions() {
		if !right[strings.ToLower(word)] || len(wrong) > WrongAnswers {
			t.Errorf("%q is not in the bank, or has too many confusions", word)
		}
	}
	for _, q := range questions {
		for i, wrong := range q.Wrong {
			isListed := slices.Contains(confusions()[q.Answer], wrong)
			if right[strings.ToLower(wrong)] && !isListed || slices.Contains(q.Wrong[:i], wrong) {
				t.Errorf("%s: %q is a right answer, or comes twice", q.Fact, wrong)
			}
			if wrong == "" || len(wrong) > 24 {
				t.Fatalf("%s: %q is empty or over 24 characters", q.Fact, wrong)
			}
			if unicode.IsUpper(rune(wrong[0])) != unicode.IsUpper(rune(q.Answer[0])) {
				t.Errorf("%s: %q stands out by its case", q.Fact, wrong)
			}
		}
	}
}

func TestEnglishSentences(t *testing.T) {
	seen := map[string]bool{}
	for _, q := range englishQuestions(t) {
		if seen[q.Prompt] {
			t.Errorf("%q comes twice", q.Prompt)
		}
		seen[q.Prompt] = true
		if strings.Count(q.Prompt, Gap) != 1 || strings.Count(q.Prompt, "_") != len(Gap) {
			t.Errorf("%q must have one gap", q.Prompt)
		}
		if filled := strings.Replace(q.Prompt, Gap, q.Answer, 1); !unicode.IsUpper(rune(filled[0])) {
			t.Errorf("%q does not start with a capital", filled)
		}
		if len(q.Prompt) > 60 || len(q.Why) > 90 {
			t.Errorf("%s: %q is over 60 characters, or %q over 90", q.Fact, q.Prompt, q.Why)
		}
		shown := strings.FieldsFunc(q.Prompt, func(r rune) bool { return !unicode.IsLetter(r) })
		if slices.ContainsFunc(shown, func(word string) bool { return strings.EqualFold(word, q.Answer) }) {
			t.Errorf("%q shows its answer, %q", q.Prompt, q.Answer)
		}
	}
}

func TestEnglishWhy(t *testing.T) {
	for word, want := range map[string]string{
		"because":     "because is spelled b-e-c-a-u-s-e.",
		"Santa Claus": "Santa Claus is spelled S-a-n-t-a C-l-a-u-s.",
		"I":           `"I" is just one letter.`,
	} {
		if got := englishWhy(word); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
