package adventure

import (
	"cmp"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/input"
	"compuclick/src/quiz/bank"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// page is one of the adventure's screens.
type page interface {
	scene() game.Scene
	draw(c *ui.Canvas, between float32)
}

// menu is a page that changes only with input.
type menu interface {
	page
	handle(e input.Event, out *game.Events)
}

// animated is a menu that also changes by itself.
type animated interface{ tick(out *game.Events) }

func menuScene(name string) game.Scene { return game.Scene{Name: name, Menu: true, Still: true} }

// session is either the home screens, or one stage from its story to its result.
type session struct {
	*campaign
	setup game.Setup
	// saved is whether there is a save, and free is set for play that leaves it alone.
	saved, free bool
	page        page
	// guard counts down a moment in which a jump or a shot meant for the game presses no button.
	guard game.Ticks
	voice game.Voice
	// read is the page that was last looked at for something to read aloud.
	read opened
}

func newSession(setup game.Setup, free FreePlay) *session {
	s := &session{setup: setup}
	s.campaign, _ = decode(setup.Saved) // the app has checked it, so only its absence fails
	if s.saved = s.campaign != nil; !s.saved {
		s.campaign = newCampaign()
	}
	id := stage.ID(setup.Mode.ID)
	switch {
	case id == "":
		s.page = newHome(s)
		return s
	case setup.Origin != game.Campaign:
		own := s.campaign
		if s.campaign, s.free = asIfReached(id), true; !setup.Ranked {
			own = s.campaign
		}
		s.Year, s.Difficulty = cmp.Or(free.Year, own.Year), cmp.Or(free.Difficulty, own.Difficulty)
		if free.Checkpoint != "" {
			s.Underway = &underway{Stage: id, Difficulty: s.Difficulty, Checkpoint: sim.Checkpoint{At: free.Checkpoint}}
		}
	case setup.Restarts > 0 || s.Underway != nil && s.Underway.Stage != id:
		s.Underway = nil
	}
	s.page = s.open(id)
	return s
}

// open returns the first page of a stage.
func (s *session) open(id stage.ID) page {
	level := dimensions.Load(id)
	noChinese := slices.Contains(level.Subjects, bank.Chinese) && !s.setup.Fonts.Covers(game.ChineseSample)
	var first page = newPlay(s, level, noChinese)
	if !s.free && s.Underway == nil && s.setup.Restarts == 0 {
		first = newStory(s, stories[id], first)
	}
	if noChinese {
		return &notice{s, words.Phrase{ID: "adventure.nofont"}, first}
	}
	return first
}

// Scene implements game.Staged.
func (s *session) Scene() game.Scene {
	scene := s.page.scene()
	scene.Still = scene.Still && s.guard == 0
	return scene
}

// Step implements game.Session.
func (s *session) Step(in game.Input, out *game.Events) {
	s.setup.Options = in.Options
	s.voice = in.Voice
	if playing, ok := s.page.(*play); ok {
		playing.step(in, out)
	} else {
		s.stepMenu(in, out)
	}
	s.readPage(in, out)
	if moving, moves := s.page.(animated); moves {
		moving.tick(out)
	}
}

func (s *session) stepMenu(in game.Input, out *game.Events) {
	s.guard = max(s.guard-1, 0)
	shown := s.page
	for _, event := range in.Events {
		if m, ok := s.page.(menu); ok && s.page == shown && s.guard == 0 && out.Then == game.Stay {
			m.handle(event, out)
		}
	}
}

// Draw implements game.Session.
func (s *session) Draw(c *ui.Canvas, between float32) { s.page.draw(c, between) }

// Leave implements game.Session: a stage can be carried on from its latest checkpoint.
func (s *session) Leave(out *game.Events) {
	if playing, ok := s.page.(*play); ok {
		playing.keep(out)
	}
}

// save writes the campaign, unless this is free play.
func (s *session) save(out *game.Events, how game.Save) {
	if !s.free {
		how.State, s.saved = s.encode(), true
		out.Save = &how
	}
}

// goTo starts a stage of the campaign.
func goTo(id stage.ID, out *game.Events) { out.Then, out.Mode = game.ToMode, game.ModeID(id) }
