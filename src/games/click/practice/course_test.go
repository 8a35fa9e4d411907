package practice

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/game/gametest"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/ui"
	"compuclick/src/ui/uitest"
	"compuclick/src/words"
)

func startMaths(year bank.Year, skill quiz.Skill) *session {
	chosen := usualTopics()
	chosen.Source, chosen.Year, chosen.Skill = bank.Maths, year, skill
	return start(chosen.encode(), "", 0)
}

// pick clicks a right or a wrong chip.
func (s *session) pick(right bool) {
	i := slices.IndexFunc(s.turn.Shown, func(choice quiz.Content) bool { return (choice == s.turn.Answer) == right })
	s.Step(game.Input{Events: []input.Event{{Kind: input.Press, Target: s.chip(i)}}}, &game.Events{})
}

func (s *session) look(c *ui.Canvas) {
	c.Reset()
	s.sinceAsked = game.Second
	s.Draw(c, 0)
}

func TestAYearsRoundAsksTwentyOfItsSkillsAndAMissComesBackAsItWas(t *testing.T) {
	for year := bank.FirstYear; year <= bank.LastYear; year++ {
		s := startMaths(year, "")
		var asked []quiz.Question
		skills := map[quiz.Skill]bool{}
		for s.phase == asking {
			asked = append(asked, s.turn.Question)
			skills[s.turn.Skill] = course.Find(s.turn.Skill).Year == year
			if s.pick(len(asked) > 1); s.phase == explaining {
				s.typeIn("")
			}
		}
		if len(asked) != learn.RoundLength+1 || len(skills) != learn.RoundLength || !isSame(&asked[0], &asked[4]) {
			t.Errorf("year %d: %d questions of %v, and %q came back as %q", year, len(asked), skills, asked[0].Prompt.Plain(), asked[4].Prompt.Plain())
		}
		for skill, isOfYear := range skills {
			if !isOfYear {
				t.Errorf("year %d asks %s", year, skill)
			}
		}
	}
}

func TestOneSkillClimbsThroughItsLevelsWithFewRepeats(t *testing.T) {
	for _, skill := range []quiz.Skill{"add-3-digit", "five-minutes", "times-8"} {
		s := startMaths(3, skill)
		c, _ := s.round.(*climb)
		levels, prompts := "", map[string]bool{}
		for level := kit.Easy; s.phase == asking; s.pick(true) {
			levels += bank.Numeral(int(level))
			level = c.level()
			prompts[s.turn.Prompt.Plain()+s.turn.Answer.Plain()] = true
			if s.turn.Skill != skill {
				t.Fatalf("%s asks %s", skill, s.turn.Skill)
			}
		}
		if levels != "111112222233333" || len(prompts) < 11 {
			t.Errorf("%s has the levels %s, and %d different questions", skill, levels, len(prompts))
		}
	}
}

func TestAClimbBringsBackEachMissOnceAndStaysEasyForAPlayerWhoMisses(t *testing.T) {
	s := startMaths(3, "add-3-digit")
	c, _ := s.round.(*climb)
	var asked []string
	for s.phase == asking {
		asked = append(asked, s.turn.Prompt.Plain())
		s.pick(false)
		s.typeIn("")
	}
	if len(asked) != longestClimb || !slices.Equal(asked[:4], asked[4:8]) || slices.Contains(asked[8:], asked[0]) || c.level() != kit.Easy {
		t.Errorf("%q, up to level %d", asked, c.level())
	}
}

func TestATypedMistakeIsNamedAndReadAloud(t *testing.T) {
	s := startMaths(3, "add-3-digit")
	isSlip := func(why words.Phrase) bool { return why.ID != "" }
	for !slices.ContainsFunc(s.turn.Slips, isSlip) {
		s.pick(true)
	}
	slip := slices.IndexFunc(s.turn.Slips, isSlip)
	out := s.typeIn(s.turn.Wrong[slip].Plain())
	c := uitest.NewCanvas(t)
	s.look(c)
	shown := slices.ContainsFunc(c.Regions, func(r draw.Region) bool { return r.Text == words.English(s.turn.Slips[slip]) })
	if lines := out.Speech.Lines; !shown || lines[0].Phrase != s.turn.Slips[slip] || len(lines) != 1+len(s.turn.Steps) {
		t.Errorf("it shows %+v, and says %+v", c.Regions, lines)
	}
}

func TestAPlainSumThatTheCourseHasIsTaughtByIt(t *testing.T) {
	s := start(nil, "maths/7×8", 0)
	if s.typeIn("48"); s.taught == nil || s.taught.lesson.Why.ID == "" || s.taught.lesson.Picture == nil {
		t.Errorf("%+v", s.taught)
	}
}

func TestTypingAppliesOnlyWhereThereIsSomethingToType(t *testing.T) {
	for skill, typeable := range map[quiz.Skill]bool{"primes": false, "long-multiplication": true} {
		s := startMaths(5, skill)
		s.topics.TypeOnly = true
		s.ask()
		if answers := s.typeIn("1").Answers; len(s.turn.Shown) == 0 != typeable || len(answers) > 0 != typeable {
			t.Errorf("%s shows %d chips, and takes %+v", skill, len(s.turn.Shown), answers)
		}
	}
}

func TestTheSkillIsRememberedAndOneThatIsNotKnownGivesTheYear(t *testing.T) {
	s, _ := Start(game.Setup{Origin: game.Fresh, Ranked: true, Learner: &gametest.Learner{}}).(*session)
	c := uitest.NewCanvas(t)
	var out game.Events
	for _, label := range []string{"Maths", "2", words.English(course.Find("arrays").Name()), "Start"} {
		s.look(c)
		button := slices.IndexFunc(c.Regions, func(r draw.Region) bool { return r.Role == draw.RoleButton && r.Text == label })
		s.Step(game.Input{Events: []input.Event{{Kind: input.Press, Target: c.Regions[button].Target}}}, &out)
	}
	saved := out.Save.State
	if s.turn.Skill != "arrays" || start(saved, "", 0).turn.Skill != "arrays" {
		t.Errorf("%s asks %s", saved, s.turn.Skill)
	}
	var older struct {
		Source string `json:"source"`
		Year   int    `json:"year"`
	}
	if err := json.Unmarshal(saved, &older); err != nil || older.Source != "maths" || older.Year != 2 {
		t.Errorf("a release with no skills reads %+v (%v)", older, err)
	}
	unknown := game.Saved(strings.Replace(string(saved), "arrays", "calculus", 1))
	if _, isYear := start(unknown, "", 0).round.(wholeYear); !isYear || CheckSave(unknown) != nil {
		t.Errorf("%s is not the whole year", unknown)
	}
}

func TestEverySkillIsLegibleInEveryLanguage(t *testing.T) {
	var canvases []*ui.Canvas
	for _, tag := range words.Languages() {
		canvases = append(canvases, uitest.NewCanvasIn(t, tag, 1))
	}
	check := func(s *session, skill *course.Skill) {
		for _, c := range canvases {
			s.look(c)
			uitest.CheckLegible(t, c)
			if coursetest.CheckWriting(t, c); t.Failed() {
				t.Fatalf("%s, in phase %d: %s", skill.ID, s.phase, s.turn.Prompt.Plain())
			}
		}
	}
	for _, skill := range course.Skills() {
		s := startMaths(skill.Year, skill.ID)
		c, _ := s.round.(*climb)
		for step := range 2 * int(kit.Hard) {
			c.height, c.waiting = step/2*levelLength, nil
			s.ask()
			check(s, skill)
			s.pick(false)
			check(s, skill)
		}
	}
}

func TestEveryYearsListOfSkillsIsLegibleInEveryLanguage(t *testing.T) {
	for _, tag := range words.Languages() {
		c, listed := uitest.NewCanvasIn(t, tag, 1), map[string]bool{}
		for year := bank.FirstYear; year <= bank.LastYear; year++ {
			s := startMaths(year, "")
			s.phase = choosing
			for range 3 {
				s.look(c)
				uitest.CheckLegible(t, c)
				for _, region := range c.Regions {
					listed[region.Text] = true
				}
				s.Step(game.Input{Events: []input.Event{{Kind: input.KeyPress, Key: input.PageDown}}}, &game.Events{})
			}
		}
		for _, skill := range course.Skills() {
			if !listed[c.Words.Say(skill.Name())] {
				t.Errorf("%s is not listed in %s", skill.ID, tag)
			}
		}
	}
}
