package computer

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// The times of windows, in seconds, and their sizes, in metres.
const (
	// Pop-ups drop one after another. Each bursts when its fuse is out, unless it is zapped shut.
	popUpEvery, dropTime, firstFuse, fuseEvery = 0.25, 0.45, 4.2, 1.5
	popUpWidth, shelterWidth                   = 4.2, holeTiles * tileSize
	popUpZaps                                  = 2
	shutTime                                   = 0.25
	glareLands, glareEnds, glareOver           = 3.6, 4.5, 5
)

var (
	popped   = sim.Effect{Sound: "boing", Shake: 0.15}
	zapped   = sim.Effect{Sound: "pop", Pixels: 16, Speed: 8, Colors: pixels}
	charging = sim.Effect{Sound: "boot"}
	glared   = sim.Effect{Sound: "flame", Shake: 0.8}
)

// window is a pop-up or a shelter. Its times are by the fight's, and with no bursts there is none.
type window struct {
	at            sim.Vec
	lands, bursts float32
	// shut is when it went, or 0.
	shut      float32
	zaps      int
	isShelter bool
}

func (v *window) isUp(now float32) bool { return v.bursts > 0 && v.shut == 0 && now >= v.lands }

// popUp drops windows in a fan before Martin.
func (c *computer) popUp(w *sim.World) (isOver bool) {
	count := min(4+2*c.Round, len(c.windows))
	isOver = len(w.Hazards) == 0
	for i := range count {
		v, n := &c.windows[i], float32(i)
		if c.Passed(n * popUpEvery) {
			*v = window{at: c.placeFor(w, i), lands: c.Time + dropTime, bursts: firstFuse + n*fuseEvery}
		}
		if v.bursts > 0 && c.Passed(v.lands) {
			w.Show(&popped, v.at)
		}
		if v.isUp(c.Time) {
			boss.Shove(w, v.at.Add(space.Up(1)), popUpWidth/3)
		}
		if v.isUp(c.Time) && c.Time >= v.bursts {
			v.shut = c.Time
			shockWave(w, v.at, 0.5, reach)
		}
		isOver = isOver && v.shut > 0 && c.Time > v.shut+shutTime
	}
	return isOver
}

// placeFor returns where a pop-up lands: between Martin and the monitor or, with no room there, toward the middle.
func (c *computer) placeFor(w *sim.World, index int) sim.Vec {
	fan := [len(c.windows)]struct{ degrees, metres float32 }{{-22, 7}, {24, 7.5}, {-52, 9}, {55, 9}, {-8, 12}, {16, 13}}
	from := space.Spot{At: c.ground(w), Yaw: c.desk.Yaw}
	if !c.Bounds.Under(from.Place(0, 0, 5), 0) {
		from = from.Facing(c.desk.At)
		boss.Watch(w, c.desk.At)
	}
	return c.Bounds.Nearest(from.Turned(fan[index].degrees).Place(0, 0, fan[index].metres), 0)
}

// popUpTargets is what owns the pop-ups, as targets.
type popUpTargets computer

func (c *computer) aimAtWindows(w *sim.World) {
	for i := range c.windows {
		v := &c.windows[i]
		if v.isUp(c.Time) && !v.isShelter {
			id := sim.TargetID{Owner: (*popUpTargets)(c), Index: i}
			w.AddTarget(sim.Target{TargetID: id, Kind: sim.Foe, At: v.middle(), Radius: popUpWidth / 2.4})
		}
	}
}

func (v *window) middle() sim.Vec { return v.at.Add(space.Up(popUpWidth * windowHeight / 2)) }

// Strike implements sim.Striker. A pop-up gives back what its shot cost, so that shutting them is never a loss.
func (c *popUpTargets) Strike(w *sim.World, index int, blow sim.Blow) bool {
	v := &c.windows[index]
	if !v.isUp(c.Time) {
		return false
	}
	v.zaps++
	if v.zaps == popUpZaps {
		v.shut = c.Time
	}
	w.TellAs(sim.Struck, v.middle(), &zapped)
	w.Energise(blow.Weapon.Cost())
	return true
}

// stare burns all the desktop with its eye, but for the shade of two windows.
func (c *computer) stare(w *sim.World) (isOver bool) {
	if c.Passed(0) {
		c.dropShelters(w)
	}
	c.desk.due = c.During(0, glareLands)
	for i := range c.boxes {
		for across := float32(-2); across <= 2; across += 2 {
			boss.Shove(w, space.Spot{At: c.windows[i].at, Yaw: c.desk.Yaw}.Place(across, 1, 0), 0.7)
		}
	}
	switch {
	case c.Passed(dropTime):
		w.Show(&thud, c.windows[0].at)
	case c.Passed(glareLands):
		w.Show(&glared, c.Face())
	case c.Passed(glareEnds):
		c.desk.unmark()
		c.windows[0].shut, c.windows[1].shut = c.Time, c.Time
	case c.Time > glareLands:
		c.desk.hitMarked(w)
	}
	return c.Time >= glareOver
}

func (c *computer) dropShelters(w *sim.World) {
	c.boxes[0] = c.refuge(w, c.inward(w))
	c.boxes[1] = c.boxes[0]
	c.boxes[1].column = (c.boxes[0].column+3)%7 + 1 // the other is at least two tiles off
	for i, shade := range c.boxes {
		left, right, _, far := shade.edges()
		c.windows[i] = window{at: c.desk.Place((left+right)/2, 0, far), lands: dropTime, bursts: glareEnds, isShelter: true}
	}
	c.desk.mark(func(at cell) bool { return !c.boxes[0].holds(at) && !c.boxes[1].holds(at) })
	w.Show(&charging, c.Face())
}
