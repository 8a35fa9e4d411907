package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/sheet"
	"compuclick/src/words"
)

type skillsCommand struct{}

func (skillsCommand) Run(c *console, flags *playFlags) error {
	catalogue, err := words.Load(flags.Lang)
	if err != nil {
		return err
	}
	var table strings.Builder
	table.WriteString(sheet.Join("id", "year", "strand", "name", "needs", "england", "common_core", "hong_kong"))
	for _, skill := range course.Skills() {
		cells := []string{
			sheet.Guard(string(skill.ID)), strconv.Itoa(int(skill.Year)), string(skill.Strand),
			sheet.Guard(catalogue.Say(skill.Name())), sheet.Guard(strings.Join(skillIDs(skill.Needs), " ")),
		}
		for _, year := range [...]string{skill.Elsewhere.England, skill.Elsewhere.CommonCore, skill.Elsewhere.HongKong} {
			cells = append(cells, strings.TrimPrefix(year, "-")) // a lone hyphen would need guarding
		}
		table.WriteString(sheet.Join(cells...))
	}
	_, err = io.WriteString(c.out, table.String())
	return err
}

func skillIDs(skills []*course.Skill) (ids []string) {
	for _, skill := range skills {
		ids = append(ids, string(skill.ID))
	}
	return ids
}

// findSkill returns the skill that --skill names, or an error that suggests what may have been meant.
func findSkill(id quiz.Skill) (*course.Skill, error) {
	if skill := course.Find(id); skill != nil {
		return skill, nil
	}
	near := ""
	if ids := skillIDs(skillsNear(string(id))); ids != nil {
		near = " (near it: " + strings.Join(ids, ", ") + ")"
	}
	return nil, usageError(fmt.Sprintf("--skill: there is no skill %q%s; compuclick skills lists them", id, near))
}

// skillsNear returns the few skills whose IDs or English names are most like a text.
func skillsNear(text string) []*course.Skill {
	const mostSuggested, leastLikeness = 3, 0.4
	likenessOf := func(skill *course.Skill) float64 {
		return max(likeness(text, string(skill.ID)), likeness(text, words.English(skill.Name())))
	}
	near := slices.DeleteFunc(slices.Clone(course.Skills()), func(skill *course.Skill) bool { return likenessOf(skill) < leastLikeness })
	slices.SortStableFunc(near, func(a, b *course.Skill) int { return cmp.Compare(likenessOf(b), likenessOf(a)) })
	return near[:min(len(near), mostSuggested)]
}

// likeness is the share, from 0 to 1, of their pairs of neighbouring letters that two texts have in common.
func likeness(a, b string) float64 {
	pairsOf := func(text string) map[[2]rune]bool {
		pairs, before := map[[2]rune]bool{}, ' '
		for _, r := range strings.NewReplacer("-", " ", "_", " ").Replace(strings.ToLower(text)) + " " {
			pairs[[2]rune{before, r}], before = true, r
		}
		return pairs
	}
	inA, inB, shared := pairsOf(a), pairsOf(b), 0
	for pair := range inA {
		if inB[pair] {
			shared++
		}
	}
	return 2 * float64(shared) / float64(len(inA)+len(inB))
}
