package plane

import (
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
)

// Play implements bot.Player.
func (p *play) Play(b *bot.Bot) bool {
	switch p.state {
	case afoot:
		if !p.area.IsDone && !b.Travel(p.pads[0].floor) {
			toy.Steer(b, p.pads[0].page.At)
		}
		return !p.area.IsDone
	case hovering:
		p.choose(b)
	default:
		b.Doing = bot.Riding
		p.gather(b)
	}
	return true
}

// choose taps its way to a ring, and dives.
func (p *play) choose(b *bot.Bot) {
	r := &p.row
	isWanted, isReady := p.wanted(b)
	lane := 0
	for lane < r.count-1 && !isWanted(r.rings[lane].choice) {
		lane++
	}
	switch {
	case !isReady:
	case lane != r.lane:
		b.Keys.Aside = float32(min(max(lane-r.lane, -1), 1))
	case p.isArmed():
		b.Keys.Ahead = 1
	}
}

func (p *play) wanted(b *bot.Bot) (isWanted func(choice int) bool, isReady bool) {
	if p.word == nil {
		right, isReady := b.Choice()
		return func(choice int) bool { return choice == right }, isReady
	}
	piece, isReady := b.Piece()
	return func(choice int) bool { return p.word.Shown[choice].Text == p.word.Shown[piece].Text }, isReady
}

// gather steers for the next bit, and shoots at loose letters.
func (p *play) gather(b *bot.Bot) {
	const nearest, farthest, slack = 2, 9, 0.6
	b.Keys.Fire[0] = b.Aim.Exists() && len(b.Shots) == 0 && b.Hero.SP() > sim.FullSP/2
	for i := range b.Items {
		item := &b.Items[i]
		if item.IsDone || item.Kind != stage.Bit || item.Floor != p.pads[0].floor {
			continue
		}
		right, _, ahead := space.Spot{At: b.Hero.At, Yaw: b.Camera.Yaw}.Local(item.At)
		if ahead > nearest && ahead < farthest && space.Abs(right) < 2*widest {
			if space.Abs(right) > slack {
				b.Keys.Aside = right / space.Abs(right)
			}
			return
		}
	}
}
