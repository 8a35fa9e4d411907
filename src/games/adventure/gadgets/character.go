package gadgets

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Character is someone who can be seen and heard.
type Character struct {
	Speaker *sim.Speaker
	// One of these is set.
	friend *model.Friend
	person *model.Person
}

// The friends of the eight stages.
var (
	Caretaker = friendOf(model.Caretaker, "gadgets.caretaker", caretakersFace, draw.Hex(0x4FD8C8))
	Panda     = friendOf(model.Panda, "gadgets.panda", pandasFace, ui.Red)
	Owl       = friendOf(model.Owl, "gadgets.owl", owlsFace, ui.Orange)
	Professor = friendOf(model.Professor, "gadgets.professor", professorsFace, ui.Blue)
	Conductor = friendOf(model.Conductor, "gadgets.conductor", conductorsFace, ui.Green)
	LostFile  = friendOf(model.LostFile, "gadgets.lost-file", lostFilesFace, ui.Blue)
	KindChip  = friendOf(model.KindChip, "gadgets.kind-chip", kindChipsFace, model.Cyan)
	Snowman   = friendOf(model.Snowman, "gadgets.snowman", snowmansFace, ui.White)
)

func friendOf(figure *model.Friend, name words.ID, face *draw.Art, color draw.Color) *Character {
	return &Character{Speaker: &sim.Speaker{Name: name, Face: face, Color: color, Sound: "talk"}, friend: figure}
}

// Citizen returns a person, such as one of model.Citizens, with a face of their own colours in the talk box.
func Citizen(person *model.Person) *Character {
	return &Character{Speaker: &sim.Speaker{Name: "gadgets.citizen", Face: faceOf(person), Color: ui.Accent, Sound: "talk"}, person: person}
}

// Says returns a line of theirs.
func (c *Character) Says(text words.ID) sim.Line {
	return sim.Line{Speaker: c.Speaker, Text: words.Phrase{ID: text}, Mood: ui.Happy}
}

// Height is in metres.
func (c *Character) Height() float32 {
	if c.friend != nil {
		return c.friend.Height
	}
	return 2
}

// Draw adds them at a spot, with a shadow on the ground at a height. They wave, or dance if they are glad.
func (c *Character) Draw(s view.Scene, spot space.Spot, ground float32, isGlad bool) {
	like := draw.Model{Place: model.Place(spot.At, spot.Yaw, 1)}
	switch {
	case c.friend != nil:
		c.friend.Draw(s.Into, like, s.Time, isGlad)
	case isGlad:
		c.person.Draw(s.Into, like, model.Pose{Time: s.Time, Dance: 1})
	default:
		c.person.Draw(s.Into, like, model.Pose{Time: s.Time, Wave: space.Smooth(3 * model.Wave(s.Time/5))})
	}
	s.Mark(model.Disc(), sim.Vec{spot.At[0], ground, spot.At[2]}, 0.8, ui.Night, 0.3)
}

// DrawSpeechMark shows over their head that they have something to say.
func (c *Character) DrawSpeechMark(s view.Scene, foot sim.Vec) {
	const goneAt, fullAt = 3, 13 // metres from the camera
	head := foot.Add(space.Up(c.Height()))
	size := min((head.Sub(s.Into.Eye).Len()-goneAt)/(fullAt-goneAt), 1)
	if size <= 0 {
		return
	}
	at := head.Add(space.Up(0.15 + size*(0.7+0.08*model.Wave(s.Time))))
	s.Into.Add(draw.Model{Mesh: speechMark(), Place: model.Place(at, 0, size), Facing: true, Shadowless: true})
}

var speechMark = model.Lazy(func(p mesh.Pen) {
	p = p.Turn(180).Glow()
	bubble := func(p mesh.Pen, color draw.Color) {
		sculpt.Flat(p, color, sculpt.Round(14, 0.56, 0.38)...)
		sculpt.Flat(p, color, 0.2, -0.25, -0.14, -0.25, 0.08, -0.6)
	}
	bubble(p.At(0, 0, -0.02).Stretch(1.12, 1.17, 1), model.Ink)
	bubble(p, model.White)
	for i := range 3 {
		sculpt.Flat(p.At(0.26*float32(i-1), 0, 0.02), model.Ink, sculpt.Round(6, 0.08, 0.08)...)
	}
})
