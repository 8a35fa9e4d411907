// Package inferno is the Inferno: 50 short floors that wind clockwise over a sea of lava and up the
// machine's burning heart, to the Firewall. floors.go lists them, and spiral.go finds each its place.
package inferno

import (
	"fmt"

	"compuclick/src/games/adventure/bosses/firewall"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

const (
	checkpointEvery = 4
	floorsInZone    = 18
)

var subjects = []bank.Subject{bank.Chinese, bank.English, bank.Maths, bank.Social}

// Stage lays it out.
func Stage() *stage.Stage {
	p := stage.NewPlan(&stage.Stage{
		ID: stage.Inferno, Subjects: subjects, Par: 1380, Music: "inferno", Horizon: horizon,
		Mission: stage.Mission{Text: "adventure.mission.inferno", Way: stage.ByTouch, Model: iceCube},
	})
	c := newClimb(p, floors())
	for i := range c.levels {
		c.lay(i)
	}
	summit := laySummit(p)
	c.track.endAt(summit)
	raiseVolcano(p, c.track, summit)
	surround(p, c)
	placed := len(p.Stage.Items)
	s := p.Finish()
	s.Items = append(s.Items[:placed], thinned(s.Items[placed:])...)
	return s
}

// thinned keeps every second bit of each floor's trail, since whole trails over 50 floors would pay too much.
func thinned(trails []stage.Item) (kept []stage.Item) {
	count := map[*stage.Floor]int{}
	for _, bit := range trails {
		count[bit.Floor]++
		if count[bit.Floor]%2 == 1 {
			kept = append(kept, bit)
		}
	}
	return kept
}

// laySummit turns in at the top, and climbs to the Firewall.
func laySummit(p *stage.Plan) *stage.Floor {
	const turnRadius = 7
	p.Area("summit-steps").NoCheckpoint = true
	p.Bend(wayWidth, turnRadius, degreesOf(space.Turn(p.Yaw, p.Facing(vec{}).Yaw))*1.1, 2.5)
	p.Spot = p.Facing(vec{})
	length := space.Apart(p.At, vec{}) - firewall.Across/2
	p.Stairs(wayWidth, length-4, 0.25*length).Line(brazier, 0.5, 7)
	p.Path(wayWidth, 4.5).Put(stage.Heart, 2, -1)
	return firewall.Lay(p, "firewall").Looks(hearth)
}

// nameOf returns the name of the area that a floor starts with.
func nameOf(number int) stage.AreaName { return stage.AreaName(fmt.Sprintf("floor-%d", number)) }

func isCheckpoint(number int) bool { return number%checkpointEvery == 1 }

func zoneOf(number int) *stage.Zone { return zones[(number-1)/floorsInZone] }
