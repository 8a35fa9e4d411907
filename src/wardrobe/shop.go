package wardrobe

import (
	"maps"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// The feel of the shop.
const (
	// settleTime is how long the main button ignores presses after it has changed its meaning.
	settleTime = game.Second * 2 / 5
	hopTime    = game.Second / 3
	// cheerTime outlasts the sparks of a purchase.
	cheerTime = game.Second * 3 / 2
)

const soundBuy game.Sound = "buy"

// tab is one page of the shop, which never needs to scroll.
type tab struct {
	name        words.ID
	first, last slot
	sign        func() *draw.Art
}

var tabs = [...]tab{
	{"shop.hats", hatSlot, hatSlot, signOf(baseballCap)},
	{"shop.faces", faceSlot, faceSlot, signOf(sunglasses)},
	{"shop.paints", paintSlot, paintSlot, signOf(palette)},
	{"shop.clothes", neckSlot, neckSlot, signOf(bowTie)},
	{"shop.pets", petSlot, petSlot, signOf(kitten)},
	{"shop.sparks", sparkSlot, sparkSlot, signOf(sparkles)},
	{"shop.shelf", shelfSlot, shelfSlot, signOf(trophy)},
	{"shop.martin", martinHatSlot, martinBackSlot, signOf(flatMartin{}.head)},
}

func (t tab) holds(thing *thing) bool { return thing.slot >= t.first && thing.slot <= t.last }

var (
	tabTarget   = draw.Target{Name: "shop tab"}
	thingTarget = draw.Target{Name: "shop thing"}
	mainTarget  = draw.Target{Name: "shop main"}
)

// Shop is the screen where things are tried on, bought, worn and taken off.
type Shop struct {
	playerID string
	// options is a copy of the player's, with what this tick has changed. It is nil until the first Step.
	options game.Options
	earned  Bits
	tab     int
	// chosen is what the main button acts on. It is tried on if it is not owned.
	chosen *thing
	sparks *ui.Sparks

	sinceChange, sinceCheer, sinceSparks game.Ticks
}

// NewShop returns a player's shop. It knows what they have from its first Step.
func NewShop(playerID string) *Shop {
	return &Shop{
		playerID: playerID, sparks: ui.NewSparks(game.Seed(0).Stream(0)),
		sinceChange: game.LongAgo, sinceCheer: game.LongAgo, sinceSparks: game.LongAgo,
	}
}

// Scene is for the session to return while the shop is open.
func (s *Shop) Scene() game.Scene {
	isMoving := s.sinceChange < settleTime || s.sinceSparks < cheerTime
	return game.Scene{Name: "shop", Menu: true, FirstFocus: tabTarget.Nth(s.tab), Still: s.options != nil && !isMoving}
}

// Step advances by one tick, and reports whether the player has left. What was only tried on stays behind.
func (s *Shop) Step(in game.Input, earned Bits, out *game.Events) (isDone bool) {
	s.follow(in.Options, earned)
	s.sinceChange++
	s.sinceCheer++
	s.sinceSparks++
	s.sparks.Step()
	for _, e := range in.Events {
		if game.GoesBack(e) {
			s.chosen = nil
			return true
		}
		s.handle(e, out)
	}
	return false
}

func (s *Shop) follow(options game.Options, earned Bits) {
	if s.options == nil {
		s.options = game.Options{}
	}
	clear(s.options)
	maps.Copy(s.options, options)
	s.earned = earned
}

func (s *Shop) balance() Bits { return Balance(s.earned, s.options) }

func (s *Shop) handle(e input.Event, out *game.Events) {
	for i := range tabs {
		if e.Clicked(tabTarget.Nth(i)) {
			s.tab, s.chosen = i, nil
		}
	}
	for i, t := range things {
		if e.Clicked(thingTarget.Nth(i)) && tabs[s.tab].holds(t) {
			s.choose(t, out)
		}
	}
	if e.Clicked(mainTarget) && !e.Double && s.sinceChange >= settleTime {
		s.act(out)
	}
}

// choose tries a thing on, or puts it on if it is owned.
func (s *Shop) choose(t *thing, out *game.Events) {
	s.chosen, s.sinceChange = t, 0
	if t.isOwned(s.options) {
		s.wear(t, out)
	}
	if t.slot == sparkSlot {
		s.burst(t.colors)
	}
}

// offer is what the main button would do.
type offer uint8

const (
	noOffer offer = iota
	offerBuy
	offerSave
	offerWear
	offerTakeOff
	offerKept
)

func (s *Shop) offer() offer {
	t := s.chosen
	switch {
	case t == nil:
		return noOffer
	case !t.isOwned(s.options) && t.price <= s.balance():
		return offerBuy
	case !t.isOwned(s.options):
		return offerSave
	case t.slot == shelfSlot:
		return offerKept
	case s.isInUse(t):
		return offerTakeOff
	}
	return offerWear
}

// isInUse reports whether a thing is worn, or on the shelf.
func (s *Shop) isInUse(t *thing) bool {
	if t.slot == shelfSlot {
		return t.isOwned(s.options)
	}
	return worn(t.slot, s.options) == t
}

func (s *Shop) act(out *game.Events) {
	t := s.chosen
	switch s.offer() {
	case offerBuy:
		s.set(ownedPrefix+string(t.id), int(t.price), out)
		s.wear(t, out)
		s.sinceCheer = 0
		s.burst(s.outfit().Sparks())
		out.Play(soundBuy)
	case offerWear:
		s.wear(t, out)
	case offerTakeOff:
		s.set(wornKeys[t.slot], 0, out)
	case noOffer, offerSave, offerKept:
		return
	}
	s.sinceChange = 0
}

func (s *Shop) wear(t *thing, out *game.Events) {
	if !s.isInUse(t) {
		s.set(wornKeys[t.slot], t.number, out)
	}
}

func (s *Shop) set(key string, value int, out *game.Events) {
	if out.SetOptions == nil {
		out.SetOptions = game.Options{}
	}
	out.SetOptions[key], s.options[key] = value, value
}

func (s *Shop) burst(colors []draw.Color) {
	s.sinceSparks = 0
	s.sparks.Burst(modelBox.Centre(), 44, 18, colors...)
}

// tried returns the thing that is being tried on in a slot, or else what is there.
func (s *Shop) tried(where slot, there *thing) *thing {
	if s.chosen != nil && s.chosen.slot == where && !s.chosen.isOwned(s.options) {
		return s.chosen
	}
	return there
}

func (s *Shop) outfit() Outfit {
	o := OutfitOf(s.playerID, s.options)
	for where, t := range o.worn {
		o.worn[where] = s.tried(slot(where), t)
	}
	return o
}

func (s *Shop) martin() flatMartin {
	m := flatMartinOf(s.options)
	return flatMartin{s.tried(martinHatSlot, m.hat), s.tried(martinShirtSlot, m.shirt), s.tried(martinBackSlot, m.back)}
}
