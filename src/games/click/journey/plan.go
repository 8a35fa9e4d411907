package journey

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

// plan turns the coach's questions into boards.
type plan struct {
	pupil  *pupil
	launch Launch
	goal   coach.Goal
	coach  *coach.Round
	rng    *rand.Rand
	// featured is the kind that the round has most of, besides picking.
	featured Kind

	// rights counts the latest answers in a row that were right, and sinceBoard the picks since any other kind.
	rights, sinceBoard int
	hasMissed          bool
	// picked holds the skills that have had an answer picked.
	picked map[*course.Skill]bool
}

func newPlan(p *pupil, goal coach.Goal, launch Launch, rng *rand.Rand) *plan {
	made := &plan{
		pupil: p, launch: launch, goal: goal, rng: rng, featured: Pick, coach: coach.NewRound(p.coached(), goal, rng.Uint64()),
		picked: map[*course.Skill]bool{},
	}
	if goal.Skill != nil {
		made.featured = made.anyKind(goal.Skill)
	}
	return made
}

// anyKind returns a kind other than picking, if the skill has one.
func (p *plan) anyKind(skill *course.Skill) Kind {
	kinds := slices.DeleteFunc(slices.Clone(Kinds[1:]), func(k Kind) bool { return !k.Suits(skill) })
	if len(kinds) == 0 {
		return Pick
	}
	return kinds[p.rng.IntN(len(kinds))]
}

func (p *plan) next() (coach.Ask, Kind) {
	if p.goal.Placing && p.coach.IsDone() {
		p.moveOn()
	}
	ask := p.coach.Next()
	if skill := p.launch.Skill; skill != nil {
		ask = p.heldTo(skill, ask)
	}
	kind := p.kindFor(ask)
	p.sinceBoard++
	if kind != Pick {
		p.sinceBoard = 0
	}
	p.picked[ask.Skill] = p.picked[ask.Skill] || kind == Pick && !ask.IsExample
	return ask, kind
}

// moveOn fills the rest of a round in which placing has finished.
func (p *plan) moveOn() {
	pupil := p.pupil.coached()
	if next := pupil.Progress().Next(); next.Skill != nil {
		p.goal = next
		p.coach = coach.NewRound(pupil, next, p.rng.Uint64())
	}
}

// heldTo keeps a round that was asked for by name to its skill, unless the child needs to step back.
func (p *plan) heldTo(skill *course.Skill, ask coach.Ask) coach.Ask {
	isStruggling := p.hasMissed && p.rights < 2
	if isStruggling || ask.Skill == skill && !ask.IsExample {
		return ask
	}
	own := coach.Ask{Skill: skill, Level: min(kit.Easy+kit.Level(p.rights/3), kit.Hard), Seed: p.rng.Uint64()}
	if skill.Facts != nil {
		sums := skill.FactsAt(own.Level)
		own.Sum = &sums[p.rng.IntN(len(sums))]
	}
	return own
}

// kindFor has a skill picked before it is played in any other way, with two picks between boards.
// A miss of any kind comes back as a pick, which is quicker and easier.
func (p *plan) kindFor(ask coach.Ask) Kind {
	switch {
	case ask.IsExample:
		return Pick
	case p.launch.Kind != "" && p.launch.Kind.Suits(ask.Skill):
		return p.launch.Kind
	case p.launch.Kind != "" || p.rights < 2 || p.sinceBoard < 2 || ask.IsReturn:
		return Pick
	case p.goal.Skill == nil: // placing and bosses ask a skill only once or twice
		return p.anyKind(ask.Skill)
	case !p.picked[ask.Skill]:
		return Pick
	case p.featured != Pick && p.featured.Suits(ask.Skill) && p.rng.IntN(4) > 0:
		return p.featured
	}
	return p.anyKind(ask.Skill)
}

func (p *plan) note(ask coach.Ask, answer *learn.Answer) {
	p.coach.Note(ask, answer)
	p.rights++
	if answer.Outcome != learn.Right {
		p.rights, p.hasMissed = 0, true
	}
}
