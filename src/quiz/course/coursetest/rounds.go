package coursetest

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// checkRounds tests the kinds of round that a skill offers besides picking an answer.
func checkRounds(t *testing.T, skill *course.Skill, fits Judge) {
	t.Helper()
	eachDraw(drawsALevel/8, func(dice kit.Dice) {
		var faults []error
		if skill.Sort != nil {
			faults = append(faults, faultInSorting(skill.Sort(dice), fits))
		}
		if skill.Order != nil {
			faults = append(faults, faultInOrdering(skill.Order(dice)))
		}
		if skill.Pair != nil {
			faults = append(faults, faultInPairing(skill.Pair(dice)))
		}
		if skill.Place != nil {
			faults = append(faults, faultInPlacing(skill.Place(dice)))
		}
		if err := errors.Join(faults...); err != nil {
			t.Fatalf("level %d: %v", dice.Level, err)
		}
	})
}

// faultInValues holds each value to the size that is written on it, and to being written once.
func faultInValues(values []kit.Value, needSizes bool) error {
	seen := map[string]bool{}
	for _, value := range values {
		written := Size(value.String())
		switch {
		case !value.IsSet() || needSizes && value.Size == nil:
			return fmt.Errorf("one of %v is not set, or has no size", values)
		case seen[value.String()] && value.Shown.Picture == nil:
			return fmt.Errorf("%s comes twice in %v", value, values)
		case written != nil && value.Size != nil && written.Cmp(value.Size) != 0 && !unit.MatchString(value.String()):
			return fmt.Errorf("%s has the size %s", value, value.Size)
		}
		seen[value.String()] = true
	}
	return nil
}

func faultInSorting(sorting kit.Sorting, fits Judge) error {
	name := nameOf(sorting.Rule)
	if len(sorting.Fit) < 3 || len(sorting.Unfit) < 3 || len(sorting.Working.Steps) == 0 {
		return fmt.Errorf("%s: %v fit and %d do not, in %d steps", name, sorting.Fit, len(sorting.Unfit), len(sorting.Working.Steps))
	}
	all := slices.Clone(sorting.Fit)
	for _, slip := range sorting.Unfit {
		if slip.Why.ID == "" {
			return fmt.Errorf("%s: %s has no reason", name, slip.Value)
		}
		if err := faultInOwnWorking(slip.Working); err != nil {
			return fmt.Errorf("%s: %s: %w", name, slip.Value, err)
		}
		all = append(all, slip.Value)
	}
	for i, value := range all {
		if fits(sorting.Rule, value.Shown) != (i < len(sorting.Fit)) {
			return fmt.Errorf("%s: %s is judged otherwise", name, value)
		}
	}
	return cmp.Or(faultInValues(all, false), faultInSize(sorting.Rule.Picture, questionSizes), faultInSize(sorting.Working.Picture, workingSizes))
}

func faultInOwnWorking(working *kit.Working) error {
	if working == nil {
		return nil
	}
	faults := []error{faultInSize(working.Picture, workingSizes)}
	for _, step := range working.Steps {
		faults = append(faults, faultInLine(words.English(step)))
	}
	return errors.Join(faults...)
}

func faultInOrdering(ordering kit.Ordering) error {
	if err := faultInValues(ordering.Values, true); err != nil {
		return err
	}
	sizes := map[string]bool{}
	for _, value := range ordering.Values {
		sizes[value.Size.String()] = true
	}
	if len(sizes) < 5 || len(sizes) < len(ordering.Values) || ordering.Tip.ID == "" {
		return fmt.Errorf("%v needs a tip, and five different sizes", ordering.Values)
	}
	return nil
}

func faultInPairing(pairing kit.Pairing) error {
	var all []kit.Value
	for _, pair := range pairing.Pairs {
		all = append(all, pair[0])
		if pair[0].String() != pair[1].String() {
			all = append(all, pair[1])
		}
		sum := fmt.Sprintf("(%s) %s (%s)", unit.ReplaceAllString(pair[0].String(), ""), pairing.Op, unit.ReplaceAllString(pair[1].String(), ""))
		if pair[0].Shown.Picture == nil && !Equal(sum, pairing.Total.String()) {
			return fmt.Errorf("%s is not %s", sum, pairing.Total)
		}
	}
	if len(pairing.Pairs) < 4 {
		return fmt.Errorf("%s has only the pairs %v", pairing.Total, pairing.Pairs)
	}
	if pairing.Show != nil {
		if err := faultInSize(pairing.Show(pairing.Pairs[0]), workingSizes); err != nil {
			return err
		}
	}
	return faultInValues(all, true)
}

func faultInPlacing(placing kit.Placing) error {
	ticks := placing.Ticks
	if len(ticks) < 5 || len(ticks) > 13 || len(placing.Labelled) < 2 || len(ticks)-len(placing.Labelled) < 3 {
		return fmt.Errorf("the line %v has the labels %v", ticks, placing.Labelled)
	}
	if err := faultInValues(ticks, true); err != nil {
		return err
	}
	for i, tick := range ticks {
		if i > 0 && new(big.Rat).Sub(tick.Size, ticks[i-1].Size).Cmp(placing.Step.Size) != 0 {
			return fmt.Errorf("the line %v does not go in steps of %s", ticks, placing.Step)
		}
		if placing.Chip != nil && !slices.Contains(placing.Labelled, i) && !Equal(placing.Chip(i).String(), tick.String()) {
			return fmt.Errorf("%s does not belong at %s", placing.Chip(i), tick)
		}
	}
	return nil
}
