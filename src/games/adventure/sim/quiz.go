package sim

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

// Quiz is a question whose answers are places: a gate's doors, or the pads in front of a boss.
type Quiz struct {
	learn.Turn
	// Places holds where each choice that is Shown stands. A gate may have doors to spare.
	Places []Vec
	// Chosen is the choice being stood on or, once Answered, the one taken; else −1.
	Chosen   int
	Answered bool
	// Right is the choice that is right.
	Right        int
	stood, asked game.Ticks
}

// Committed returns how near standing on a pad has come to being an answer, from 0 to 1.
func (q *Quiz) Committed() float32 { return float32(q.stood) / float32(padWait) }

// Slip returns the mistake that leads to the choice taken, or the zero Phrase.
func (q *Quiz) Slip() words.Phrase { return q.SlipOf(q.Shown[q.Chosen]) }

// subject takes the stage's subjects in turn, by where the run is, so that a miss asks the same one again.
func (w *World) subject() bank.Subject {
	turn := 0
	for _, area := range w.Stage.Areas[:w.Area] {
		if area.Doors > 0 || area.Boss != nil {
			turn++
		}
	}
	if w.Boss != nil {
		turn += w.Boss.Phase
	}
	subject := w.Stage.Subjects[turn%len(w.Stage.Subjects)]
	if subject == bank.Chinese && w.NoChinese {
		return bank.Maths
	}
	return subject
}

func (w *World) ask() {
	const pads, padPitch, padAhead = 3, 7, 8
	area, count := w.Here(), pads
	if area.Doors > 0 {
		count = area.Doors
	}
	w.Quiz = &Quiz{Turn: w.Questions.forGate(w.subject(), count), Chosen: -1, asked: w.Now}
	for i, choice := range w.Quiz.Shown {
		if w.Quiz.MarkChoice(choice) == mark.Right {
			w.Quiz.Right = i
		}
		at := area.Start.Add(Vec{(float32(i) - float32(len(w.Quiz.Shown)-1)/2) * padPitch, 0, padAhead})
		if area.Doors > 0 {
			at = area.Door(i)
		}
		w.Quiz.Places = append(w.Quiz.Places, at)
	}
}

// touched returns the choice that Martin is at, or −1.
func (w *World) touched() int {
	h := &w.Hero
	for i, place := range w.Quiz.Places {
		atDoor := abs(h.At[0]-place[0]) < stage.DoorWidth/2 && h.At[2] > place[2]-heroRadius-5*skin
		onPad := Apart(h.At, place) < PadRadius
		if !h.thrownBack && h.At[1] > place[1]-skin && (w.Boss == nil && atDoor || w.Boss != nil && onPad) {
			return i
		}
	}
	return -1
}

func (w *World) answer() {
	q := w.Quiz
	if q == nil || q.Answered {
		return
	}
	if at := w.touched(); at != q.Chosen {
		q.Chosen, q.stood = at, 0
	}
	if q.Chosen < 0 {
		return
	}
	if q.stood++; w.Boss != nil && q.stood < padWait {
		return
	}
	q.Answered = true
	place := q.Places[q.Chosen]
	answer := q.Choose(q.Chosen, learn.Walked, (w.Now - q.asked).Span())
	w.Answers = append(w.Answers, answer)
	w.Questions.note(answer)
	if answer.Outcome == learn.Wrong {
		w.tell(AnsweredWrong, place)
		w.Missed = q
		w.Wrong++
		w.lose(wrongDamage)
		w.sendBack()
		w.ask()
		w.Boss.rest(readingTime)
		return
	}
	w.tell(AnsweredRight, place)
	if w.Missed = nil; w.Boss == nil {
		w.open()
	} else {
		w.dropShield()
	}
}
