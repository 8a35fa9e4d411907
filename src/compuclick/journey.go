package main

import (
	"fmt"
	"slices"

	"compuclick/src/games/click"
	"compuclick/src/games/click/journey"
	"compuclick/src/quiz/course"
)

// launch returns what the flags ask of the Journey's first round.
func (f *playFlags) launch() (journey.Launch, error) {
	launch := journey.Launch{Kind: f.Round}
	if f.Skill == "" {
		return launch, nil
	}
	launch.Skill = course.Find(f.Skill)
	switch {
	case launch.Skill == nil:
		return launch, usageError(fmt.Sprintf("--skill: there is no skill %q; compuclick skills lists them", f.Skill))
	case !f.Round.Suits(launch.Skill):
		kinds := slices.DeleteFunc(slices.Clone(journey.Kinds[:]), func(k journey.Kind) bool { return !k.Suits(launch.Skill) })
		return launch, usageError(fmt.Sprintf("--round: %s has only the rounds %v", f.Skill, kinds))
	}
	return launch, nil
}

func (f *playFlags) isForJourney() bool { return f.Skill != "" || f.Round != "" }

const errNeedsJourney = usageError("--skill and --round need --game click --mode " + click.Journey)
