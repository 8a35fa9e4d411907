package grade

// Title sums up a run in a word or two.
type Title string

// The titles.
const (
	UltraMaster   Title = "Ultra Master"
	GreatMaster   Title = "Great Master"
	Savior        Title = "Savior"
	Superstar     Title = "Superstar"
	Hero          Title = "Hero"
	Loser         Title = "Loser"
	Ineligible    Title = "Ineligible"
	Inability     Title = "Inability"
	Bolt          Title = "Bolt"
	Asura         Title = "Asura"
	Intact        Title = "Intact"
	Conscientious Title = "Conscientious"
	Snails        Title = "Snails"
	Monk          Title = "Monk"
	Injured       Title = "Injured"
	Traitor       Title = "Traitor"
	OverReliance  Title = "Over-reliance"
	Zombie        Title = "Zombie"
	Warrior       Title = "Warrior"
)

// Trial says which Master title a stage can give.
type Trial uint8

// The trials.
const (
	NoTrial Trial = iota
	FinalTrial
	InfernoTrial
)

// History is the campaign as it was before a run. The zero History is free play.
type History struct {
	Trial Trial
	Held  Title
	// Chapters counts the stages cleared, this one included. Average is their mean stored score,
	// with 0 for this one if it is new, and FinalScore is the stored score of Final 2.
	Chapters            int
	Average, FinalScore float32
	// ClearedAverage is the mean stored score of the stages already cleared. It leaves out a new
	// stage's 0, which would keep Savior and Superstar from a first play.
	ClearedAverage float32
}

// Title returns the first title that applies.
func (r Run) Title(h History) Title {
	s := r.Score()
	if master := h.master(s.Total); master != "" {
		return master
	}
	byChapters := func(kept bool, four, two, otherwise Title) Title {
		switch {
		case kept && h.Chapters >= 4:
			return four
		case kept && h.Chapters >= 2:
			return two
		}
		return otherwise
	}
	for _, rule := range [...]struct {
		applies bool
		title   Title
	}{
		{s.Total >= excellent, byChapters(h.ClearedAverage >= excellent, Savior, Superstar, Hero)},
		{s.Total < poor, byChapters(h.ClearedAverage < poor, Loser, Ineligible, Inability)},
		{s.Allowed-r.Time >= 60, Bolt},
		{r.RequiredKills >= 2 && 2*r.Kills >= 3*r.RequiredKills, Asura},
		{r.Damage <= 0, Intact},
		{s.Mission >= FullPoints, Conscientious},
		{s.Time < 0, Snails},
		{r.RequiredKills >= 2 && 3*r.Kills < 2*r.RequiredKills, Monk},
		{s.Damage < 0, Injured},
		{s.Mission < 0, Traitor},
		{r.Overpowers >= 2, OverReliance},
		{s.DeathFactor <= 0.9, Zombie},
	} {
		if rule.applies {
			return rule.title
		}
	}
	return Warrior
}

func (h History) master(total int) Title {
	chapters := float32(h.Chapters)
	switch {
	case h.Held == UltraMaster, h.Held == GreatMaster && h.Trial == InfernoTrial && total >= excellent:
		return UltraMaster
	case h.Held == GreatMaster, h.Trial == FinalTrial && total >= excellent &&
		(float32(h.Average*chapters)-h.FinalScore+float32(total))/chapters >= excellent:
		return GreatMaster
	}
	return ""
}
