package adventure

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// picture is a still scene: Martin in a zone of a stage, with whatever else the story needs.
type picture struct {
	place  stage.ID
	zone   int
	figure model.Figure
	// boss stands in place of a figure, as it looks in this place.
	boss stage.ID
	// parts is how many program parts are in the air, and scatter how far they have flown.
	parts, scatter int
	pose           model.Pose
	// faces is set when he looks at us, not at the figure.
	faces, citizens bool
}

type storyPage struct {
	text words.ID
	picture
}

var (
	cheering = model.Pose{Cheer: 1}
	aiming   = model.Pose{Aim: 1, Weapon: ui.Accent, Stride: 0.5, Pace: 0.3}
	startled = model.Pose{Airborne: 0.7}

	kindComputer = model.Computer(false)
)

func meets(text words.ID, place stage.ID, zone int, boss stage.ID) storyPage {
	return storyPage{text, picture{place: place, zone: zone, boss: boss, pose: aiming}}
}

var stories = map[stage.ID][]storyPage{
	stage.Prologue: {
		{"adventure.tale.school", picture{place: stage.Social, zone: 2, figure: model.School, pose: cheering, faces: true}},
		{"adventure.tale.city", picture{place: stage.Prologue, zone: 1, figure: model.University}},
		{"adventure.tale.build", picture{place: stage.Prologue, figure: kindComputer, pose: cheering, faces: true}},
		{"adventure.tale.wrong", picture{place: stage.Final2, zone: 2, boss: stage.Final2, pose: startled}},
		{"adventure.tale.split", picture{place: stage.Final2, zone: 1, boss: stage.Final2, pose: aiming, parts: 8, scatter: 1}},
		meets("adventure.tale.quest", stage.Prologue, 2, stage.Prologue),
	},
	stage.Chinese: {meets("adventure.tale.chinese", stage.Chinese, 0, stage.Chinese)},
	stage.English: {meets("adventure.tale.english", stage.English, 0, stage.English)},
	stage.Maths:   {meets("adventure.tale.maths", stage.Maths, 0, stage.Maths)},
	stage.Social:  {meets("adventure.tale.social", stage.Social, 0, stage.Social)},
	stage.Final1:  {meets("adventure.tale.final1", stage.Final1, 0, stage.Chinese)},
	stage.Final2: {
		{"adventure.tale.whole", picture{place: stage.Final2, parts: 8, pose: cheering, faces: true}},
		meets("adventure.tale.final2", stage.Final2, 2, stage.Final2),
	},
	stage.Inferno: {meets("adventure.tale.inferno", stage.Inferno, 0, stage.Inferno)},
}

var ending = []storyPage{
	{"adventure.tale.mended", picture{place: stage.Prologue, figure: kindComputer, pose: cheering}},
	{"adventure.tale.thanks", picture{place: stage.Social, zone: 1, pose: cheering, faces: true, citizens: true, parts: 8}},
	{"adventure.tale.moral", picture{place: stage.Social, zone: 2, figure: model.School, faces: true, citizens: true}},
	{"adventure.tale.credits", picture{place: stage.Prologue, zone: 1, figure: model.University, pose: cheering, faces: true, citizens: true}},
	meets("adventure.tale.more", stage.Inferno, 0, stage.Inferno),
}

func (p *picture) build() *model.Set { return model.NewDiorama(p.place, p.zone) }

// draw shifts the scene sideways by that many metres, to leave room for a menu.
func (p *picture) draw(world *draw.World, set *model.Set, martin *model.Person, shift float32) {
	const moment = 0.35 // of the figures' movement, in seconds
	set.Look(world, sim.Vec{-shift, 2.4, -8.5}, sim.Vec{-shift, 2.1, 0})
	stand := func(person *model.Person, at sim.Vec, yaw space.Angle, pose model.Pose) {
		person.Draw(world, draw.Model{Place: model.Place(at, yaw, 1.25)}, pose)
		world.Add(draw.Model{Mesh: model.Disc(), Place: model.Place(at.Add(space.Up(0.06)), 0, 0.7), Tint: ui.Night, Sheer: 0.7})
	}
	at, yaw := sim.Vec{-3, 0, -1}, space.Angle(1.1)
	if p.faces {
		yaw = math.Pi - 0.3
	}
	stand(martin, at, yaw, p.pose)
	for i, citizen := range model.Citizens {
		if p.citizens {
			stand(citizen, sim.Vec{-5.6 + 5.4*float32(i), 0, 0}, math.Pi, cheering)
		}
	}
	figure := draw.Model{Place: model.Place(sim.Vec{3.5, 0, 9}, math.Pi+0.35, 1)}
	if p.figure.Draw(world, figure, moment); p.boss != "" {
		model.Bosses[p.boss].Draw(world, figure, moment)
	}
	for i := range p.parts {
		n, wild := float32(i)-3.5, float32(p.scatter)
		place := sim.Vec{n * 1.5, 4.6 - n*n*0.06 + wild*1.5*model.Wave(n*0.41), 2}
		world.Add(draw.Model{Mesh: model.Part(i), Place: model.Place(place, wild*0.7*model.Wave(n*0.3), 0.85)})
	}
	set.Draw(world)
}

var (
	nextButton = ui.Button{Target: draw.Target{Name: "next"}, Label: "adventure.next", Icon: ui.IconPlay, Color: ui.Green, Key: "Enter"}
	skipButton = ui.Button{Target: draw.Target{Name: "skip"}, Label: "adventure.skip", Key: "Esc"}
)

// story tells some pages, and then shows another page or, with none, goes home.
type story struct {
	*session
	pages []storyPage
	at    int
	set   *model.Set
	then  page
}

func newStory(s *session, pages []storyPage, then page) *story {
	return &story{session: s, pages: pages, set: pages[0].build(), then: then}
}

func (t *story) scene() game.Scene {
	scene := menuScene("story")
	scene.Page = t.at
	return scene
}

func (t *story) handle(e input.Event, out *game.Events) {
	onward := e.Clicked(nextButton.Target) || e.Pressed(input.Enter) || e.Pressed(input.Space)
	switch {
	case onward && t.at+1 < len(t.pages):
		t.at++
		t.set = t.pages[t.at].build()
	case !onward && !e.Clicked(skipButton.Target) && !e.Pressed(input.Escape):
	case t.then == nil:
		out.Then = game.ToMenu
	default:
		t.page = t.then
	}
}

func (t *story) draw(c *ui.Canvas, _ float32) {
	t.pages[t.at].draw(&c.World, t.set, model.MartinOf(t.setup.Options), 0)
	buttons := layout.Column(layout.Press(nextButton, nil).Tall(68), layout.Press(skipButton, nil).Tall(48)).Gap(10)
	text := layout.Words(t.pages[t.at].text).In(ui.Body, ui.Text)
	hear := layout.If(t.voice.Found, layout.Middle(layout.Press(game.HearButton, nil).Tall(68)))
	card := layout.Panel(view.Plate, 24, 15, layout.Row(hear, layout.Share(1, text), layout.Middle(layout.Wide(layout.Between(0, 224), buttons))).Gap(24))
	dots := layout.Painting{H: layout.Exactly(14), Paint: t.paintDots}
	layout.Column(layout.Space(), layout.If(len(t.pages) > 1, layout.Pad(24, 0, dots)), card).Gap(8).Draw(c, draw.Stage.Inset(24, 16))
}

// paintDots shows which page this is.
func (t *story) paintDots(c *ui.Canvas, box draw.Rect) {
	for i := range t.pages {
		dot := ui.Flat(ui.Night.Fade(0.5), box.H/2)
		if i == t.at {
			dot = draw.Box{Radius: box.H / 2, Top: ui.Accent, Bottom: ui.Accent, Edge: ui.Night, EdgeWidth: 2}
		}
		c.Box(box.Column(float32(i)*(box.H+8), box.H), dot)
	}
}
