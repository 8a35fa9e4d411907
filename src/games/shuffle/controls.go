package shuffle

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/shuffle/board"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/words"
)

var (
	cellTarget = draw.Target{Name: "cell"}

	undoButton   = ui.Button{Target: draw.Target{Name: "undo"}, Label: "shuffle.undo", Icon: iconUndo, Key: "Z"}
	redoButton   = ui.Button{Target: draw.Target{Name: "redo"}, Label: "shuffle.redo", Icon: iconRedo, Key: "Y"}
	newButton    = ui.Button{Target: draw.Target{Name: "new"}, Label: "shuffle.new", Icon: ui.IconAgain, Key: "R"}
	sameButton   = ui.Button{Target: draw.Target{Name: "same"}, Label: "shuffle.same", Icon: iconRewind, Key: "B"}
	exitButton   = ui.Button{Target: draw.Target{Name: "exit"}, Label: "shuffle.exit", Icon: ui.IconHome, Key: "X"}
	hintButton   = ui.Button{Target: draw.Target{Name: "hint"}, Label: "shuffle.hint", Icon: iconBulb, Color: ui.Blue, Key: "H"}
	showButton   = ui.Button{Target: draw.Target{Name: "show"}, Label: "shuffle.show", Icon: ui.IconPlay, Key: "Space"}
	stepButton   = ui.Button{Target: draw.Target{Name: "step"}, Label: "shuffle.step", Key: "N"}
	cancelButton = ui.Button{Target: draw.Target{Name: "cancel"}, Label: "shuffle.cancel", Key: "C"}
)

var bindings = []game.Binding{
	{ID: "up", Label: "shuffle.key.up", Letter: 'w', Pad: input.PadUp},
	{ID: "down", Label: "shuffle.key.down", Letter: 's', Pad: input.PadDown},
	{ID: "left", Label: "shuffle.key.left", Letter: 'a', Pad: input.PadLeft},
	{ID: "right", Label: "shuffle.key.right", Letter: 'd', Pad: input.PadRight},
	{ID: "undo", Label: undoButton.Label, Letter: 'z', Pad: input.PadLeftShoulder},
	{ID: "redo", Label: redoButton.Label, Letter: 'y', Pad: input.PadRightShoulder},
	{ID: "hint", Label: hintButton.Label, Letter: 'h', Pad: input.PadY},
	{ID: "show", Label: showButton.Label, Key: input.Space, Pad: input.PadX},
	{ID: "step", Label: stepButton.Label, Letter: 'n', Pad: input.PadRightTrigger},
	{ID: "cancel", Label: cancelButton.Label, Letter: 'c', Pad: input.PadB},
	{ID: "new", Label: newButton.Label, Letter: 'r'},
}

var (
	arrowMoves = map[input.Key]board.Move{input.Up: board.Up, input.Down: board.Down, input.Left: board.Left, input.Right: board.Right}
	placeMoves = map[rune]board.Move{'w': board.Up, 's': board.Down, 'a': board.Left, 'd': board.Right}
)

func movementOf(e input.Event) (board.Move, bool) {
	if e.Kind != input.KeyPress || e.Ctrl {
		return 0, false
	}
	if m, ok := arrowMoves[e.Key]; ok {
		return m, true
	}
	m, ok := placeMoves[e.Place]
	return m, ok
}

// byKey turns a key's direction into the blank's, and back.
func (s *session) byKey(m board.Move) board.Move {
	if keysMoveTile.In(s.setup.Options) == 1 {
		return m.Opposite()
	}
	return m
}

func (s *session) handle(e input.Event, out *game.Events) {
	// Movement comes first, because a layout may put any letter on its keys.
	if m, moves := movementOf(e); moves {
		if !e.Repeat {
			s.slide(s.byKey(m), out)
		}
		return
	}
	letter := func(l rune) bool { return e.Kind == input.KeyPress && e.Letter == l }
	switch {
	case e.Clicked(redoButton.Target), letter('y'), letter('z') && e.Ctrl && e.Shift:
		s.retrace(s.redo, "shuffle.toast.redo", e, out)
	case e.Clicked(undoButton.Target), letter('z'):
		s.retrace(s.undo, "shuffle.toast.undo", e, out)
	case newButton.UsedBy(e):
		out.Then = game.Restart
	case sameButton.UsedBy(e):
		out.Then, out.Repeat = game.Restart, s.start.String()
	case exitButton.UsedBy(e):
		out.Then = game.ToMenu
	case s.handleHints(e, out):
	case e.Kind != input.KeyPress:
		s.handlePointer(e, out)
	case !e.Repeat:
		refuse("shuffle.toast.key", out)
	}
}

// retrace undoes or redoes. A held key runs through the history, and stops quietly at its end.
func (s *session) retrace(travel func() (board.Move, bool), nothing words.ID, e input.Event, out *game.Events) {
	if m, ok := travel(); ok {
		s.moved(m, out)
	} else if !e.Repeat {
		refuse(nothing, out)
	}
}

func (s *session) handleHints(e input.Event, out *game.Events) bool {
	switch {
	case hintButton.UsedBy(e):
		s.askHint(out)
		s.showing = false
	case e.Pressed(input.Space) && s.ranked() && !s.setup.Mode.Casual: // too easy a slip to cost a game its rank
		refuse("shuffle.toast.show", out)
	case e.Clicked(showButton.Target), e.Pressed(input.Space):
		s.askHint(out)
		s.showing, s.sinceMove = !s.showing, 0
	case stepButton.UsedBy(e):
		s.askHint(out)
		s.showing = false
		s.steps++
	case !cancelButton.UsedBy(e):
		return false
	case s.hint == nil:
		refuse("shuffle.toast.cancel", out)
	default:
		s.cancelHint()
	}
	return true
}

// drag is a run of tiles under the pointer's finger.
type drag struct {
	move  board.Move
	count int
	from  draw.Vec
	// pulled is the share of a cell that the run has been taken toward the blank.
	pulled float32
	// strayed is set once the pointer has moved too far for this to be a click.
	strayed bool
}

// tileWay is the way that a tile goes in each of the blank's moves.
var tileWay = [board.MoveCount]draw.Vec{board.Up: {Y: 1}, board.Down: {Y: -1}, board.Left: {X: 1}, board.Right: {X: -1}}

func (s *session) handlePointer(e input.Event, out *game.Events) {
	if cell, pressed := e.ClickedAny(cellTarget); pressed {
		m, count := s.run(cell)
		if count > 0 {
			s.drag, s.showing = &drag{move: m, count: count, from: e.At}, false
		} else if cell != s.now.Blank() {
			refuse("shuffle.toast.tile", out)
		}
		return
	}
	held := s.drag
	if held == nil || e.Kind != input.Move && e.Kind != input.Release {
		return
	}
	offset, way := e.At.Sub(held.from), tileWay[held.move]
	held.pulled = min(max((offset.X*way.X+offset.Y*way.Y)/s.pitch(), 0), 1)
	held.strayed = held.strayed || offset.Len() > clickWobble
	if e.Kind == input.Move {
		return
	}
	s.drag = nil
	for range held.count {
		if (!held.strayed || held.pulled >= dragEnough) && !s.over() {
			s.slide(held.move, out)
		}
	}
}

// dragged reports whether the tile in a cell is part of the run being dragged.
func (s *session) dragged(cell int) bool {
	m, count := s.run(cell)
	return s.drag != nil && count > 0 && m == s.drag.move && count <= s.drag.count
}
