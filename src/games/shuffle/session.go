package shuffle

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/shuffle/board"
	"compuclick/src/games/shuffle/solver"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// session is a puzzle together with its hints and its animation.
type session struct {
	*puzzle
	setup   game.Setup
	library *solver.Library
	// proof is the search from the starting board, and shortest its last word, once the game is over.
	proof    *search
	shortest *route
	hint     *hint
	// showing plays the hint out, and steps counts the single steps asked for and not yet made.
	showing bool
	steps   int

	drag   *drag
	tiles  [board.MaxCells]sprite
	sparks *ui.Sparks
	// kept is set once this game has replaced the saved one, and unsaved while the save is behind.
	kept, unsaved bool

	sinceMove, sinceEnd game.Ticks
}

// decorationStream is far from the streams that deal boards, one for each restart.
const decorationStream = 1 << 62

func newSession(setup game.Setup, library *solver.Library) *session {
	s := &session{setup: setup, library: library, sparks: ui.NewSparks(setup.Seed.Stream(decorationStream))}
	if setup.Origin == game.Resumed {
		s.puzzle, _ = decode(setup.Saved) // the app has checked it
	}
	if s.kept = s.puzzle != nil; !s.kept {
		s.puzzle = puzzleFor(setup)
	}
	s.proof = startSearch(library, s.start)
	s.placeTiles()
	return s
}

// puzzleFor returns a new puzzle, or the same board again if that is what was asked for.
func puzzleFor(setup game.Setup) *puzzle {
	start, err := board.Parse(setup.Repeat)
	repeated := err == nil
	if !repeated {
		start = levels[setup.Mode.ID].deal(setup.Seed.Stream(uint64(setup.Restarts)))
	}
	p := newPuzzle(setup.Mode.ID, start)
	p.seeded, p.repeated = !setup.Ranked, repeated
	return p
}

// Step implements game.Session.
func (s *session) Step(in game.Input, out *game.Events) {
	if s.over() {
		s.sinceEnd++
	} else {
		s.play(in, out)
	}
	if s.over() && s.shortest == nil {
		s.awaitProof(out)
	}
	s.animate()
}

func (s *session) play(in game.Input, out *game.Events) {
	s.elapsed++
	s.setup.Options = in.Options
	s.sinceMove++
	for _, event := range in.Events {
		if !s.over() && out.Then == game.Stay {
			s.handle(event, out)
		}
	}
	if !in.Held.Main {
		s.drag = nil // a pause took the release
	}
	if s.hint != nil && !s.over() {
		s.hint.poll()
		s.show(out)
	}
	if s.unsaved {
		s.kept, s.unsaved, out.Save = true, false, &game.Save{State: s.encode()}
	}
	if s.over() {
		s.finish(out)
	}
}

// slide makes one of the player's moves.
func (s *session) slide(m board.Move, out *game.Events) {
	if s.move(m) {
		s.moved(m, out)
	} else {
		refuse("shuffle.toast.wall", out)
	}
}

// moved follows up any change to the board.
func (s *session) moved(m board.Move, out *game.Events) {
	s.unsaved, s.sinceMove, s.drag = true, 0, nil
	if s.hint != nil && !s.hint.follow(m, s.now) {
		s.cancelHint()
	}
	cell, _ := m.Opposite().From(s.now.Blank(), s.size)
	sound := game.Sound("slide")
	if s.now.At(cell).Home() == cell {
		sound = "place"
		s.sparks.Burst(s.cellBox(s.cellAt(cell)).Centre(), 10, 11, ui.Green, ui.White)
	}
	out.Sounds = append(out.Sounds[:0], sound) // one sound for a whole run of tiles
}

func refuse(why words.ID, out *game.Events) {
	out.Note = words.Phrase{ID: why}
	out.Sounds = append(out.Sounds[:0], "bump")
}

func (s *session) askHint(out *game.Events) {
	if s.hint == nil {
		s.hint = newHint(s.library, s.now)
		s.unsaved, s.hinted = s.unsaved || s.kept, true
		out.Play("hint")
	}
}

func (s *session) cancelHint() {
	if s.hint != nil {
		s.hint.search.cancel()
	}
	s.hint, s.showing, s.steps = nil, false, 0
}

// show makes the hint's next move when one is due. It never plays the game into a loss.
func (s *session) show(out *game.Events) {
	due := s.steps > 0 || s.showing && s.sinceMove >= showPace
	switch {
	case !due || len(s.hint.moves) == 0:
	case !s.allows(len(s.hint.moves)):
		s.showing, s.steps = false, 0
		refuse("shuffle.hint.short", out)
	default:
		s.steps = max(s.steps-1, 0)
		s.slide(s.hint.moves[0], out)
	}
}

func (s *session) finish(out *game.Events) {
	s.cancelHint()
	if found := s.proof.best.Load(); found != nil { // near enough to keep its place until the proof comes
		out.Tiebreak = new(max(s.moves-len(found.moves), 0))
	}
	out.Result = &game.Result{Score: s.score(), Headline: "shuffle.lost", Card: endCard, Repeat: s.start.String()}
	switch {
	case s.setup.Mode.Casual:
		out.Result.Unranked = "shuffle.unranked.size"
	case s.hinted:
		out.Result.Unranked = "shuffle.unranked.hints"
	case s.repeated:
		out.Result.Unranked = "shuffle.unranked.same"
	case s.seeded:
		out.Result.Unranked = game.UnrankedSeed
	}
	if !s.now.Solved() {
		out.Play("buzz")
		return
	}
	out.Result.Headline = "shuffle.won"
	out.Play("win")
	s.sparks.Celebrate(draw.Vec{X: frame.X, Y: frame.Y + 80})
}

func (s *session) awaitProof(out *game.Events) {
	found := s.proof.best.Load()
	if out.Working = found == nil || !found.final; out.Working {
		return
	}
	if s.shortest = found; found.proved {
		out.Tiebreak = new(s.moves - len(found.moves))
	}
}

// Leave implements game.Session: the game is saved, clock and all, to be offered again. One that
// was never touched does not replace an unfinished game.
func (s *session) Leave(out *game.Events) {
	s.cancelHint()
	s.proof.cancel()
	if s.kept || unfinished(s.setup.Saved) == "" {
		out.Save = &game.Save{State: s.encode()}
	}
}
