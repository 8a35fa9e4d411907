package journey

import (
	"math"
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/games/click/scenery"
	"compuclick/src/learn/coach"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/ui"
	"compuclick/src/words"
)

var bossBox = draw.XYWH(1038, 366, 226, 226)

// boss is the bug at the end of a stretch. Its wounds are derived from the log, so they last.
type boss struct {
	announcement words.Phrase
	health, full int
	mood         scenery.BossMood
	// since is the time since its mood last changed, charge how near it is to its next trick, and
	// rushing how long the chips have still to rush.
	since, charge, rushing game.Ticks
	tricks                 int
}

func newBoss(place *scenery.Place, fight *coach.Round) *boss {
	b := &boss{mood: scenery.Laughing, announcement: kit.Say("journey.boss.comes", place.BossName)}
	b.health, b.full = fight.BossHealth()
	return b
}

func (b *boss) feel(mood scenery.BossMood) { b.mood, b.since = mood, 0 }

func (b *boss) laugh() { b.feel(scenery.Laughing) }

func (b *boss) wound(out *game.Events) {
	b.health = max(b.health-1, 0)
	b.charge = 0
	b.feel(scenery.Hit)
	out.Play(soundBossHit)
}

func (b *boss) fall(out *game.Events) {
	b.feel(scenery.Beaten)
	out.Play(soundBossFalls)
}

func (b *boss) isAngry() bool { return b.health > 0 && 3*b.health <= b.full }

// fight charges the boss up and then plays its next trick: it sets its bugs on the chips, or sends them rushing.
func (b *boss) fight(field *chips.Field, place *scenery.Place, luck *rand.Rand, out *game.Events) {
	b.rushing = max(b.rushing-1, 0)
	b.charge++
	if b.isAngry() {
		b.charge++
	}
	if b.charge < chargeTime {
		return
	}
	b.charge = -chargeTime // a child who is working something out is not pestered again soon
	b.tricks++
	b.laugh()
	out.Play(soundBossLaughs)
	if b.tricks%2 == 0 {
		b.rushing = trickTime
		return
	}
	bugs := 2
	if b.isAngry() {
		bugs = 3
	}
	for _, i := range luck.Perm(len(field.Bodies)) {
		if body := &field.Bodies[i]; !body.IsPowerup && bugs > 0 {
			body.Cover, body.Age = place.Boss(scenery.Laughing), 0
			bugs--
		}
	}
}

// rush returns how fast the boss is making the chips go.
func (b *boss) rush(p pace) float32 {
	switch {
	case b.rushing == 0:
		return 1
	case p.isYoung:
		return trickRate * 1.5 // their chips are so slow that less would not show
	}
	return trickRate
}

// bug returns a chip that a bug is sitting on, if any.
func (r *round) bug() (chips.Body, bool) {
	for _, b := range r.Bodies {
		if b.Cover != nil {
			return b, true
		}
	}
	return chips.Body{}, false
}

// shoo knocks a bug off its chip.
func (r *round) shoo(covered chips.Body, out *game.Events) {
	for i := range r.Bodies {
		if body := &r.Bodies[i]; body.Serial == covered.Serial {
			body.Cover, body.Age = nil, 0
		}
	}
	r.score += chipPoints
	r.show.score(covered.At, chipPoints, 0)
	out.Play(soundShooed)
}

func (b *boss) draw(c *ui.Canvas, place *scenery.Place, age game.Ticks, between float32) {
	const moodTime, dropTime = game.Second, game.Second * 2 / 3
	mood, box := b.mood, bossBox
	if mood != scenery.Beaten && b.since > moodTime {
		mood = scenery.Smug
	}
	if !c.Calm {
		fading := 1 - b.since.Progress(between, moodTime)
		shake := float32(math.Sin(float64(b.since)*0.9)) * fading
		box = box.Move(0, -500*(1-ui.Overshoot(age.Progress(between, dropTime))))
		switch mood {
		case scenery.Hit:
			box = box.Move(12*shake, 0)
		case scenery.Laughing:
			box = box.Move(0, -14*max(shake, 0))
		case scenery.Beaten:
			box = box.Move(0, 24*ui.EaseOut(1-fading))
		case scenery.Smug:
			box = box.Move(0, sway(age, 5))
		}
	}
	if b.isAngry() {
		c.Box(bossBox.Inset(36, 36), draw.Box{Radius: bossBox.W, Top: ui.Red, Bottom: ui.Red, Glow: ui.Red, Blur: 36})
	}
	c.Art(place.Boss(mood), box, ui.White)
	b.drawHealth(c, place)
}

// drawHealth has a heart for each right answer that is still needed.
func (b *boss) drawHealth(c *ui.Canvas, place *scenery.Place) {
	const heart, inRow = 28, 6
	plate := draw.XYWH(bossBox.X, 288, bossBox.W, 74)
	c.Box(plate, ui.Flat(ui.Night.Fade(0.85), 16))
	for i := range b.full {
		color := ui.Red
		if i >= b.health {
			color = ui.Raised
		}
		rows := (b.full + inRow - 1) / inRow
		c.Art(ui.IconHeart, draw.Around(plate.Inset(8, 4).Cell(i, inRow, rows, 0).Centre(), heart, heart), color)
	}
	c.Describe(draw.Region{Role: draw.RoleHP, Text: c.Words.Number(b.health), Box: plate})
	name := draw.XYWH(bossBox.X, 604, bossBox.W, 40)
	c.Box(name, ui.Flat(ui.Night.Fade(0.85), 20))
	c.BoxPart(name, ui.Flat(ui.Red.Mix(ui.Night, 0.55), 20), float32(b.charge)/float32(chargeTime))
	c.Text(c.Words.Get(place.BossName), name.Inset(10, 0), ui.In(ui.Label, ui.Text, ui.Centre))
}

// drawBar shows what is left of the boss, where other rounds have their track.
func (b *boss) drawBar(c *ui.Canvas, place *scenery.Place, box draw.Rect) {
	c.Box(box, plate)
	c.Art(place.Boss(scenery.Smug), box.Column(8, box.H), ui.White)
	bar := box.After(box.H+16).Inset(8, 14).Move(-4, 0)
	c.Box(bar, ui.Flat(ui.Raised, bar.H/2))
	c.BoxPart(bar, ui.Flat(ui.Red, bar.H/2), float32(b.health)/float32(b.full))
}

// sway is a slow bob. It moves in whole units a few times a second, so that a large picture is seldom repainted.
func sway(age game.Ticks, reach float64) float32 {
	const hold = 6
	return float32(math.Round(reach * math.Sin(float64(age/hold*hold)/30)))
}
