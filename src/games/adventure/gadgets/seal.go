package gadgets

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
	"compuclick/src/words"
)

const (
	// SealRadius is the room that a seal takes on its floor.
	SealRadius = 1.5
	sealHeight = 2.8
	// The robot explains it when he comes within sealNotice.
	sealNotice  = 4
	sealOpening = game.Second
)

// Vault holds a secret disk that only one weapon can free.
type Vault struct {
	site
	weapon sim.Weapon
	look   *SealLook
}

// Seal adds a vault in the look that suits a weapon, which must be a boss's prize.
func Seal(floor *stage.Floor, across, along float32, weapon sim.Weapon) *Vault {
	v := &Vault{siteOn(floor, across, along), weapon, sealLooks[weapon]}
	floor.Add(v)
	return v
}

// Looks gives it another look.
func (v *Vault) Looks(look *SealLook) *Vault {
	v.look = look
	return v
}

// Turned turns it that many degrees to the right.
func (v *Vault) Turned(degrees float32) *Vault {
	v.Spot = v.Spot.Turned(degrees)
	return v
}

// Census implements stage.Gadget.
func (*Vault) Census() stage.Census { return stage.Census{Bits: stage.Secret.Worth(), Secrets: 1} }

// givers has the stage whose boss gives each weapon.
var givers = map[sim.Weapon]struct {
	id   stage.ID
	name words.ID
}{
	sim.Eraser: {stage.Prologue, "adventure.stage.prologue"}, sim.Brush: {stage.Chinese, "adventure.stage.chinese"},
	sim.Plane: {stage.English, "adventure.stage.english"}, sim.Ruler: {stage.Maths, "adventure.stage.maths"},
	sim.Kindness: {stage.Social, "adventure.stage.social"}, sim.Spark: {stage.Final1, "adventure.stage.final1"},
	sim.Nova: {stage.Final2, "adventure.stage.final2"},
}

// Start implements sim.GadgetRules.
func (v *Vault) Start(w *sim.World, keepsake sim.Keepsake) sim.Actor {
	arm := view.Arms[v.weapon]
	s := &seal{Vault: v, keepsake: keepsake, isOpen: w.IsSpent(keepsake), openedAt: never, clinkedAt: never, advisedAt: never}
	s.opening = sim.Effect{Sound: "seal", Pixels: 24, Speed: 8, Colors: []draw.Color{arm.Color, ui.White}, Shake: 0.4}
	s.advice = words.Phrase{ID: "gadgets.seal.needs"}.With(words.Phrase{ID: arm.Name}, words.Phrase{ID: givers[v.weapon].name})
	if givers[v.weapon].id == w.Stage.ID {
		s.advice = words.Phrase{ID: "gadgets.seal.here"}.With(words.Phrase{ID: arm.Name})
	}
	if slices.Contains(w.Weapons[:], v.weapon) {
		s.advice = words.Phrase{ID: "gadgets.seal.held"}.With(words.Phrase{ID: arm.Name})
	}
	return s
}

// seal is a Vault as it is now. It is spent when its disk is taken, so a reload before that shuts it again.
type seal struct {
	*Vault
	keepsake                       sim.Keepsake
	isOpen, isNoticed              bool
	openedAt, clinkedAt, advisedAt game.Ticks
	advice                         words.Phrase
	opening                        sim.Effect
}

func (s *seal) middle() sim.Vec { return s.Place(0, sim.ItemHeight, 0) }

func (s *seal) Arrange(w *sim.World) {
	if !s.isOpen {
		w.AddSolid(space.Post(s.At, SealRadius, sealHeight))
		offer(w, s, s.middle(), SealRadius+0.3)
	}
}

func (s *seal) Step(w *sim.World, _ sim.Controls) {
	switch {
	case !s.isOpen && !s.isNoticed && isLevelWithin(w, s.At, sealNotice):
		s.advise(w)
	case s.isOpen && !w.IsSpent(s.keepsake) && w.Now-s.openedAt > sealOpening/2 && w.IsAt(s.At, sim.ItemReach):
		w.Spend(s.keepsake)
		w.Secrets++
		w.Bits += stage.Secret.Worth()
		w.Tell(sim.Discovered, s.middle())
	}
}

func (s *seal) advise(w *sim.World) {
	if canSpeak(w) && w.Now-s.advisedAt > view.LineTime {
		s.isNoticed, s.advisedAt = true, w.Now
		w.Say(sim.Line{Text: s.advice})
	}
}

// Strike implements sim.Striker.
func (s *seal) Strike(w *sim.World, _ int, blow sim.Blow) bool {
	switch {
	case s.isOpen:
	case blow.Weapon == s.weapon:
		s.isOpen, s.openedAt = true, w.Now
		w.TellAs(sim.Struck, s.middle(), &s.opening)
	default:
		s.clinkedAt = w.Now
		w.Tell(sim.Blocked, s.middle().Add(space.Unit(blow.From.Sub(s.middle())).Mul(SealRadius)))
		s.advise(w)
	}
	return false
}

// Play implements bot.Player. A bot that explores comes for it before it goes on to a later task.
func (s *seal) Play(b *bot.Bot) bool {
	const shotRange = 4.5
	hand := slices.Index(b.Weapons[:], s.weapon)
	if !b.Explores || hand < 0 || b.IsSpent(s.keepsake) || !b.Areas[s.floor.Area.Index].IsOpen {
		return false
	}
	if next := b.NextTask(); next != nil && next.Index < s.floor.Area.Index {
		return false
	}
	if hasFight(&b.Areas[s.floor.Area.Index]) {
		return false
	}
	if b.Hero.LastOn.Floor != s.floor {
		return b.Travel(s.floor)
	}
	b.Doing = bot.Collecting
	if s.isOpen || space.Apart(b.Hero.At, s.At) > shotRange {
		b.Walk(s.At)
	} else {
		b.Keys.Fire[hand] = b.Face(s.At)
	}
	return true
}

// Draw implements view.Drawer.
func (s *seal) Draw(scene view.Scene) {
	if !isSeen(scene, s.middle(), 4) {
		return
	}
	arm, age := view.Arms[s.weapon], since(scene, s.openedAt)
	scene.Put(plinth(), s.At, s.Yaw, 1, draw.Color{})
	scene.Mark(model.Hoop(), s.Place(0, 0.1, 0), SealRadius+0.25, arm.Color, 1)
	if !scene.IsSpent(s.keepsake) {
		scene.Put(view.SecretMesh(), s.middle(), scene.Time*2, 1.1, draw.Color{})
	}
	like := draw.Model{Place: squashed(s.Spot, 0.08*wobble(since(scene, s.clinkedAt), 3, 0.6))}
	if s.isOpen {
		s.look.Open.Draw(scene.Into, like, scene.Time)
		drawShards(scene, chip(), s.middle(), s.At[1], age, s.look.Colors)
		drawRipple(scene, s.At, age, 6, arm.Color)
		left := 1 - space.Smooth(age*3)
		like.Place = model.Stretched(s.At, s.Yaw, sim.Vec{1, left, 1})
		if left == 0 {
			return
		}
	}
	s.look.Shut.Draw(scene.Into, like, scene.Time)
	badge := s.Place(0, sealHeight+1.3+0.1*model.Wave(scene.Time/2), 0)
	size := 1 + 0.5*wobble(since(scene, s.clinkedAt), 1.5, 1)
	scene.Into.Add(draw.Model{Mesh: badges[s.weapon](), Place: model.Place(badge, 0, size), Facing: true, Shadowless: true})
}
