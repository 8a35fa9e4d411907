package pack

import (
	"slices"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/quiz/mark"
)

// Index finds, among the packs as they are now, the question that an answer in a log was to. It
// depends on the packs alone, so two computers agree. One goroutine at a time may use it.
type Index struct {
	byID       map[quiz.ID]*Found
	byQuestion map[string][]*Found
	// byShape is made only once a question has to be looked for by its likeness.
	byShape map[shape][]*Found
	all     []*Found
	// alike remembers the likenesses of each question that has been looked for.
	alike map[string][]likeness
}

// Found is a question of a pack as it is now.
type Found struct {
	*Entry
	ID       quiz.ID
	pack     *Pack
	phrasing phrasing
}

// shape is what two texts share if they differ only by slips: their figures, and their count of
// words or else their letters.
type shape struct {
	figures, letters string
	words            int
}

func (p phrasing) shapes() [2]shape {
	return [2]shape{{figures: p.figures, words: len(p.words) + 1}, {figures: p.figures, letters: strings.Join(p.words, "")}}
}

// likeness is a question whose text is some other but for slips. Plain is set if the text alone
// shows that.
type likeness struct {
	*Found
	slips int
	plain bool
}

// NewIndex returns the index of some packs.
func NewIndex(packs []Pack) *Index {
	x := &Index{byID: map[quiz.ID]*Found{}, byQuestion: map[string][]*Found{}, alike: map[string][]likeness{}}
	for i := range packs {
		p := &packs[i]
		packID := p.ID()
		for j := range p.Entries {
			found := &Found{Entry: &p.Entries[j], ID: packID.Of(p.Entries[j]), pack: p}
			x.all = append(x.all, found)
			x.byID[found.ID] = found
			x.byQuestion[found.Question] = append(x.byQuestion[found.Question], found)
		}
	}
	return x
}

// like returns the questions that differ from a text only by slips, the nearest first.
func (x *Index) like(question string) []likeness {
	if alike, ok := x.alike[question]; ok {
		return alike
	}
	if x.byShape == nil {
		x.byShape = map[shape][]*Found{}
		for _, found := range x.all {
			found.phrasing = phrasingOf(found.Question)
			for _, s := range found.phrasing.shapes() {
				x.byShape[s] = append(x.byShape[s], found)
			}
		}
	}
	var alike []likeness
	wanted, seen := phrasingOf(question), map[*Found]bool{}
	for _, s := range wanted.shapes() {
		for _, found := range x.byShape[s] {
			slips, ok := wanted.slips(found.phrasing, false)
			if ok && !seen[found] && found.Question != question {
				seen[found] = true
				_, plain := wanted.slips(found.phrasing, true)
				alike = append(alike, likeness{found, slips, plain})
			}
		}
	}
	slices.SortStableFunc(alike, func(a, b likeness) int { return a.slips - b.slips })
	x.alike[question] = alike
	return alike
}

// successors returns the questions that one may have become, the likeliest first: itself in
// another pack, then with its question mended, then with its answer mended.
func (x *Index) successors(old Entry) []*Found {
	var same, mendedQuestion, mendedAnswer []*Found
	twins := x.byQuestion[old.Question]
	rows := map[*Pack]int{}
	for _, found := range twins {
		rows[found.pack]++
	}
	for _, found := range twins {
		switch {
		case found.Answer == old.Answer:
			same = append(same, found)
		case rows[found.pack] == 1 && found.isAnswer(old.Answer): // where rows share a question, the answer is all that parts them
			mendedAnswer = append(mendedAnswer, found)
		}
	}
	for _, like := range x.like(old.Question) {
		if like.sameAnswer(old.Answer) && (like.plain || !like.hasCommonAnswer()) {
			mendedQuestion = append(mendedQuestion, like.Found)
		}
	}
	return slices.Concat(same, mendedQuestion, mendedAnswer)
}

func (e Entry) sameAnswer(text string) bool {
	return text == e.Answer || (mark.Key{Accepted: mark.Alternatives(e.Answer)}).Mark(text) == mark.Right
}

// isAnswer reports whether a text is the entry's answer, or was before that was mended or added to.
func (e Entry) isAnswer(text string) bool {
	if e.sameAnswer(text) {
		return true
	}
	_, isSlip := phrasingOf(text).slips(phrasingOf(e.Answer), true)
	return isSlip
}

// History follows the questions of one log, from its first line to its last.
type History struct {
	index *Index
	// became holds what each ID has become, or nil for one that has gone.
	became map[quiz.ID]*Found
	// movedTo holds where the questions of a pack have been found, as after a rename.
	movedTo map[ID]*Pack
	// meant holds what a question with no ID was last shown to be, or nil for one that has gone.
	meant map[string]*Found
}

// History starts on a log.
func (x *Index) History() *History {
	return &History{index: x, became: map[quiz.ID]*Found{}, movedTo: map[ID]*Pack{}, meant: map[string]*Found{}}
}

// Follow returns what has become of a question that was logged with its ID and its words, or nil
// if it is in no pack any more.
func (h *History) Follow(id quiz.ID, old Entry) *Found {
	if found, ok := h.became[id]; ok {
		return found
	}
	found := h.index.byID[id]
	if found == nil {
		found = h.successor(packOf(id), old)
	}
	h.became[id] = found
	return found
}

// successor prefers the question's own pack, and then the one that its fellows have gone to.
func (h *History) successor(from ID, old Entry) *Found {
	candidates := h.index.successors(old)
	if len(candidates) == 0 {
		return nil
	}
	choice := slices.IndexFunc(candidates, func(f *Found) bool { return packOf(f.ID) == from })
	if choice < 0 {
		choice = max(slices.IndexFunc(candidates, func(f *Found) bool { return f.pack == h.movedTo[from] }), 0)
	}
	h.movedTo[from] = candidates[choice].pack
	return candidates[choice]
}

// Guess is Follow for a line of the log's first format, which has only the question's text. What
// was chosen tells apart the packs that ask it. Where nothing does, it returns nil.
func (h *History) Guess(question, chosen string, right bool) *Found {
	if found := h.index.byID[quiz.ID(Prefix+question)]; found != nil { // a game logged the ID without its words
		return found
	}
	candidates := slices.Clone(h.index.byQuestion[question])
	if right {
		candidates = slices.DeleteFunc(candidates, func(f *Found) bool { return !f.isAnswer(chosen) })
	}
	if len(candidates) == 0 {
		candidates = h.index.mendedFrom(question, chosen, right)
	}
	earlier, isSettled := h.meant[question]
	switch {
	case right && (len(candidates) == 0 || !slices.Contains(candidates, earlier)):
		h.meant[question] = first(candidates)
		return h.meant[question]
	case right:
		return earlier
	case len(candidates) > 1:
		candidates = slices.DeleteFunc(candidates, func(f *Found) bool { return !f.offers(chosen) })
		if len(candidates) == 1 {
			return candidates[0]
		}
		return earlier
	case isSettled:
		return earlier
	}
	return first(candidates)
}

// mendedFrom returns the questions that a text may be a typo of, given one answer to it.
func (x *Index) mendedFrom(question, chosen string, right bool) []*Found {
	var mended []*Found
	for _, like := range x.like(question) {
		fits := like.plain && !like.sameAnswer(chosen)
		if right {
			fits = like.sameAnswer(chosen) && (like.plain || !like.hasCommonAnswer())
		}
		if fits {
			mended = append(mended, like.Found)
		}
	}
	return mended
}

// offers reports whether a text could have been one of the question's wrong choices.
func (f *Found) offers(text string) bool {
	if text == f.Answer {
		return false
	}
	return slices.Contains(f.Wrong, text) || slices.ContainsFunc(f.pack.Entries, func(e Entry) bool { return e.Answer == text })
}

func first(candidates []*Found) *Found {
	if len(candidates) == 0 {
		return nil
	}
	return candidates[0]
}
