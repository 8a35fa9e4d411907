package learn

import "compuclick/src/quiz/course/kit"

// SkillCard is what is known of one skill. The zero SkillCard has never been asked.
type SkillCard struct {
	// Stars are those earned by play. They never fall.
	Stars int
	// Mastery climbs with right answers and falls with misses. The first star comes at FullMastery.
	Mastery int
	// Opening is what its first answers say of whether it was known beforehand: a log of odds, in hundredths.
	Opening int
	// Opened is when Opening last changed.
	Opened Instant
	// Strain, up to MostStrain, rises with each miss, most for an easy one, and falls with each right answer.
	Strain int
	// HasFallen says that it has been missed too often to count as won without being earned.
	HasFallen bool
	// WasRightInPlacing says that it had a right answer there, before any teaching.
	WasRightInPlacing bool
	// WasTaught says that its first star took more than showing that it was known.
	WasTaught      bool
	Rights, Wrongs int
	// RightRun counts its latest answers in a row that were right.
	RightRun int
	// AskedAt is Trail.Answers at its last answer in the Journey.
	AskedAt int

	// due is when to check that it is remembered, after the wait of its box.
	due Instant
	box int
	// reviewed counts the right answers since it fell due, and hasLapsed says that there was a miss among them.
	reviewed  int
	hasLapsed bool
	// remembered counts the later days on which it was reviewed with no miss.
	remembered int
	// hardRights and quickRights are net of misses.
	hardRights, quickRights int
	// openings counts the answers that Opening has had, and plainRun the brisk right ones since a miss.
	openings, plainRun int
	// wasEased says that it was started gently, perhaps after a worked example.
	wasEased bool
	// lessonMisses leaves out those of placing, which comes before any teaching.
	lessonMisses     int
	day, rightsToday int
}

// The marks on the scales of Mastery and Strain.
const (
	// MiddlingMastery and HardMastery are where the questions get harder. Easy ones lead no further than the second.
	MiddlingMastery = 30
	HardMastery     = 62
	FullMastery     = 100

	// fallenStrain is two misses with nothing right between them.
	fallenStrain = 4
	// StuckStrain is where it is time to step back.
	StuckStrain = 6
	MostStrain  = 9
)

// What the second and third stars need.
const (
	hardForTwoStars, hardForThreeStars = 3, 5
	daysForThreeStars                  = 2
	quickForThreeStars                 = 6
	// fluentPick is the time within which a fact was recalled, not worked out.
	fluentPick = 4 * Second
	// briskPick is the time within which a question gave no trouble.
	briskPick = 14 * Second
)

// The tables that follow are by kit.Level.
var (
	masteryGain = [...]int{kit.Easy: 16, kit.Middling: 18, kit.Hard: 21}
	masteryLoss = [...]int{kit.Easy: 16, kit.Middling: 14, kit.Hard: 10}
	strainGain  = [...]int{kit.Easy: 3, kit.Middling: 2, kit.Hard: 2}
	// openingLoss is the log of how much likelier a miss is from a child who does not know the skill.
	openingLoss = [...]int{kit.Easy: 200, kit.Middling: 180, kit.Hard: 140}
	// openingGain is the same for a right answer, from up to three, four, or more choices.
	openingGain = [...][3]int{kit.Easy: {50, 65, 80}, kit.Middling: {80, 105, 130}, kit.Hard: {85, 110, 140}}
)

// openingShares, in per cent, fall away because each answer also teaches.
var openingShares = [...]int{100, 70, 45, 25}

// reviewWaits fall a little short of whole days, so that a lesson at the same hour finds the skill due.
var reviewWaits = [...]Span{Day - 8*Hour, 4*Day - 8*Hour, 14*Day - 8*Hour, 45 * Day, 120 * Day}

// WasLastMissed reports whether its latest answer was a miss.
func (c *SkillCard) WasLastMissed() bool { return c.Wrongs > 0 && c.RightRun == 0 }

// IsDue reports whether it was won by play, and it is time to check that it is remembered. A time
// beyond the longest wait comes from a clock that was wrong.
func (c *SkillCard) IsDue(now Instant) bool {
	return c.Stars > 0 && (now >= c.due || Span(c.due-now) > reviewWaits[len(reviewWaits)-1]+Day)
}

func (c *SkillCard) turnTo(day int) {
	if day != c.day {
		c.day, c.rightsToday = day, 0
	}
}

func (c *SkillCard) add(a *skillAnswer) {
	c.addOpening(a)
	if c.IsDue(a.When) && !a.isReturn {
		c.review(a)
	}
	if a.right {
		c.addRight(a)
	} else {
		c.addMiss(a)
	}
	// Stars are won in the Journey, where the child sees them arrive.
	if a.right && !a.isOutside && !a.isReturn {
		c.addStar(a)
	}
}

func (c *SkillCard) addOpening(a *skillAnswer) {
	if a.isReturn || c.Stars > 0 || c.openings == len(openingShares) {
		return
	}
	if a.right && a.level == kit.Easy && !a.isPlacing && !a.isOutside {
		c.wasEased = true
	}
	if a.right && c.wasEased {
		return // a quick learner is not one who knew it already
	}
	odds := -openingLoss[a.level]
	if a.right {
		odds = openingGain[a.level][a.luckRank()] * a.trust / 100
	}
	switch {
	case a.isOutside, !a.right && a.Way() == Built:
		odds /= 2
	case !a.right && !a.isPlacing:
		odds = odds * 2 / 3 // the map is lit by now, and is to darken only gently
	}
	c.Opening += odds * openingShares[c.openings] / 100
	c.Opened = a.When
	c.openings++
}

// luckRank is 0 where luck is likeliest, and 2 where it is least so.
func (a *skillAnswer) luckRank() int {
	if a.Way() == Built || a.Way() == Typed {
		return 2
	}
	return min(max(a.Choices-3, 0), 2)
}

func (c *SkillCard) addRight(a *skillAnswer) {
	c.Rights++
	c.RightRun++
	c.rightsToday++
	c.WasRightInPlacing = c.WasRightInPlacing || a.isPlacing
	gain, ceiling := masteryGain[a.level]*a.trust/100, FullMastery
	if a.level == kit.Easy {
		ceiling = HardMastery
	}
	if a.skill.Facts != nil {
		gain = gain * 5 / 6 // there are many sums to meet
	}
	if a.isReturn || a.isOutside {
		c.Mastery = max(c.Mastery, min(c.Mastery+gain/3, ceiling))
		c.Strain = max(c.Strain-1, 0)
		return
	}
	c.Mastery = max(c.Mastery, min(c.Mastery+gain, ceiling))
	c.Strain = max(c.Strain-2, 0)
	if a.trust < 100 {
		return
	}
	if a.level > kit.Easy && (a.isPlacing || a.Way() == Built || a.Took <= briskPick) {
		c.plainRun++
	}
	if a.level == kit.Hard {
		c.hardRights = min(c.hardRights+1, hardForThreeStars)
	}
	if a.level > kit.Easy && a.Way() == Picked && a.Took <= fluentPick {
		c.quickRights = min(c.quickRights+1, quickForThreeStars)
	}
}

func (c *SkillCard) addMiss(a *skillAnswer) {
	c.Wrongs++
	c.plainRun, c.RightRun = 0, 0
	c.hardRights = max(c.hardRights-1, 0)
	c.quickRights = max(c.quickRights-1, 0)
	loss, strain := masteryLoss[a.level], strainGain[a.level]
	if a.isOutside || a.Way() == Built { // one slip spoils a whole board
		loss, strain = loss/2, 1
	}
	if !a.isPlacing {
		c.lessonMisses++
	}
	c.Mastery = max(c.Mastery-loss, 0)
	c.Strain = min(c.Strain+strain, MostStrain)
	c.HasFallen = c.HasFallen || c.Strain >= fallenStrain
}

func (c *SkillCard) review(a *skillAnswer) {
	if !a.right {
		c.hasLapsed = true
		return
	}
	c.reviewed++
	if c.reviewed < a.rightsToReview() {
		return
	}
	if c.hasLapsed {
		c.box = max(c.box-1, 0)
	} else {
		c.box = min(c.box+1, len(reviewWaits)-1)
		c.remembered++
	}
	c.due = a.When + Instant(reviewWaits[c.box])
	c.reviewed, c.hasLapsed = 0, false
}

func (a *skillAnswer) rightsToReview() int {
	if a.skill.Facts != nil {
		return 3
	}
	return 1
}

func (a *skillAnswer) rightsToBePlain() int {
	if a.skill.Facts != nil {
		return 5
	}
	return 3
}

// addStar gives one star at most, so that each has its moment.
func (c *SkillCard) addStar(a *skillAnswer) {
	switch c.Stars {
	case 0:
		c.addFirstStar(a)
	case 1:
		if c.hardRights >= hardForTwoStars {
			c.Stars = 2
		}
	case 2:
		isFluent := a.skill.Facts == nil || c.quickRights >= quickForThreeStars
		if c.hardRights >= hardForThreeStars && c.remembered >= daysForThreeStars && isFluent {
			c.Stars = 3
		}
	}
}

// isGoodStart lets a beginner's very first star come from easy questions alone.
func (c *SkillCard) isGoodStart(a *skillAnswer) bool {
	const rights, run = 4, 3
	isSteady := c.Rights >= rights && c.RightRun >= run && c.Rights > 2*c.Wrongs
	return a.hasNoStar && a.skill.Year == 1 && a.trust == 100 && isSteady
}

func (c *SkillCard) addFirstStar(a *skillAnswer) {
	const plainOpening = 150
	isPlain := c.lessonMisses == 0 && c.plainRun >= a.rightsToBePlain() && c.hardRights > 0
	if !isPlain && !c.isGoodStart(a) && c.Mastery < FullMastery {
		return
	}
	c.Stars, c.Mastery, c.WasTaught = 1, FullMastery, c.lessonMisses > 0
	if !c.WasTaught && !c.wasEased {
		c.box = 1
		c.Opening = max(c.Opening, plainOpening) // any miss in placing was a slip
	}
	c.due = a.When + Instant(reviewWaits[c.box])
}
