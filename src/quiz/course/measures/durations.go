package measures

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// span is the time from start to end, which passes one o'clock at most.
type span struct {
	start, end int
	write      func(time int) kit.Value
}

func (s span) length() int { return s.end - s.start }

// turn is the first o'clock after the start.
func (s span) turn() int { return s.start/hour*hour + hour }

func (s span) crossesHour() bool { return s.turn() < s.end }

// line hops from the start to the end, by way of the o'clock between them, or else in fives if that is short.
func (s span) line() *quiz.Picture {
	stops := []int{s.start, s.end}
	if s.crossesHour() {
		stops = []int{s.start, s.turn(), s.end}
	}
	if !s.crossesHour() && s.length()%5 == 0 && s.length() <= 40 {
		stops = nil
		for stop := s.start; stop <= s.end; stop += 5 {
			stops = append(stops, stop)
		}
	}
	var line figure.NumberLine
	for i, stop := range stops {
		line.Labels = append(line.Labels, s.write(stop).String())
		if i > 0 {
			line.Hops = append(line.Hops, figure.Hop{From: float32(i - 1), To: float32(i), Label: in("min")(stop - stops[i-1]).String()})
		}
	}
	return line.Picture()
}

func (s span) part(from, to int) words.Phrase {
	return kit.Say("measures.span.part", s.write(from), s.write(to), in("min")(to-from))
}

// howLong returns a problem, without its prompt, whose answer is the span's length.
func (s span) howLong() kit.Problem {
	minutes := in("min")
	problem := kit.Problem{Answer: minutes(s.length()).InSteps(5).Within(1, 2*hour)}
	if !s.crossesHour() {
		problem.Slips = []kit.Slip{
			kit.Slipped(minutes(s.end-s.start/hour*hour), "measures.span.from", s.write(s.start)),
			kit.Slipped(minutes(s.length()+5), "measures.span.start"),
			kit.Slipped(minutes(s.length()-5).Within(1, hour), "measures.span.short", s.write(s.end)),
		}
		past := s.start % hour
		problem.Working = kit.Worked(s.line(), kit.Line("%v − %v = %v", past+s.length(), past, s.length()), s.part(s.start, s.end))
		return problem
	}
	before, after := s.turn()-s.start, s.end-s.turn()
	problem.Slips = []kit.Slip{
		kit.Slipped(minutes(s.length()+100-hour), "measures.span.sixty"),
		kit.Slipped(minutes(after), "measures.span.before", s.write(s.turn())),
		kit.Slipped(minutes(before), "measures.span.after", s.write(s.turn())),
		kit.Slipped(minutes(hour-before+after), "measures.span.up-to", s.write(s.start), s.write(s.turn()), before),
	}
	problem.Working = kit.Worked(s.line(), s.part(s.start, s.turn()), s.part(s.turn(), s.end), kit.Line("%v + %v = %v", before, after, problem.Answer))
	return problem
}

func duration(d kit.Dice) kit.Problem {
	turn := hour * d.Between(2, 11)
	s := span{turn - 5*d.Between(1, 7), turn + 5*d.Between(1, 6), dialTime}
	if d.Level == kit.Easy {
		s.start = turn + 5*d.Between(0, 5)
		s.end = s.start + 5*d.Between(2, 6)
	}
	event := kit.OneOf[words.ID](d, "measures.event.lesson", "measures.event.match", "measures.event.show", "measures.event.trip")
	if d.Level == kit.Hard {
		return findTime(s, event, d.Heads())
	}
	problem := s.howLong()
	problem.Prompt = kit.Prompt{Words: kit.Say("measures.span.ask"), Picture: figure.Clock(s.start).Until(figure.Clock(s.end))}
	if d.Level == kit.Middling && d.Heads() {
		problem.Prompt = kit.Prompt{Words: kit.Say("measures.span.ask-event", event, dialTime(s.start), dialTime(s.end))}
	}
	return problem
}

// findTime asks for one end of a span, from the other and its length.
func findTime(s span, event words.ID, findsEnd bool) kit.Problem {
	given, answer, way := s.start, s.end, 1
	var ask, last, backwards words.ID = "measures.span.ask-end", "measures.span.then-on", "measures.span.later"
	if !findsEnd {
		given, answer, way = s.end, s.start, -1
		ask, last, backwards = "measures.span.ask-start", "measures.span.then-back", "measures.span.earlier"
	}
	first, rest := way*(s.turn()-given), way*(answer-s.turn())
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say(ask, event, dialTime(given), s.length())},
		Answer: dialTime(answer).InSteps(5),
		Slips: []kit.Slip{
			kit.Slipped(dialTime(answer-way*hour), "measures.span.hour-turns", dialTime(s.turn())),
			kit.Slipped(dialTime(given-way*s.length()), backwards, dialTime(given)),
			kit.Slipped(dialTime(s.turn()+way*s.length()), "measures.span.used", first, dialTime(s.turn())),
		},
		Working: kit.Worked(s.line(),
			s.part(min(given, s.turn()), max(given, s.turn())),
			kit.Line("%v − %v = %v min", s.length(), first, rest),
			kit.Say(last, rest, dialTime(s.turn()), dialTime(answer)),
		),
	}
}

func pairMinutes(d kit.Dice) kit.Pairing {
	return pairsMaking(d, hour, kit.ByLevel(d, 5, 5, 1), in("min"))
}
