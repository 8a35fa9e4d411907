package page

import (
	"compuclick/src/app"
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// waiting shows that a task is under way.
type waiting struct {
	title words.ID
	task  *worker.Task
	// way is the button out.
	way layout.Button
	// wayFrom is the age at which it is offered.
	wayFrom, age game.Ticks
}

var cancelButton = ui.Button{Label: "app.cancel", Icon: ui.IconCross, Key: "Esc"}

// Wait holds the screen until a task ends. If that is not soon, it shows the task's progress and a
// button that cancels it, after which cancelled is called, if set.
func Wait(navigator app.Navigator, title words.ID, task *worker.Task, cancelled func()) {
	cancel := func() {
		task.Cancel()
		if cancelled != nil {
			cancelled()
		}
	}
	navigator.Wait(task, &waiting{title: title, task: task, way: layout.Press(cancelButton, cancel)})
}

// Opening returns the screen for a data folder that is slow to open, when there is nothing to go back to.
func Opening(task *worker.Task, quit func()) app.Screen {
	button := ui.Button{Label: "app.quit", Icon: ui.IconPower, Key: "Esc"}
	return &waiting{title: "app.wait.folder", task: task, way: layout.Press(button, quit)}
}

// Saving returns the screen for work that is still being sent when the player quits.
func Saving(task *worker.Task) app.Screen {
	giveUp := layout.Press(ui.Button{Label: "app.quit.unsent", Icon: ui.IconPower}, task.Cancel)
	return &waiting{title: "app.wait.saving", task: task, way: giveUp, wayFrom: 5 * game.Second}
}

// Traits takes files so that one dropped now starts no second task.
func (*waiting) Traits() app.Traits {
	return app.Traits{Name: "waiting", Moving: true, TakesFiles: true}
}

func (w *waiting) Handle(e input.Event) {
	escapes := w.way.Key != "" && e.Pressed(input.Escape)
	if e.Clicked(w.way.Target) || escapes {
		w.way.Do()
	}
}

func (w *waiting) Step() { w.age++ }

func (*waiting) Close() {}

func (w *waiting) Draw(c *ui.Canvas, _ float32) {
	var progress layout.Node = layout.Painting{H: layout.Exactly(52), Paint: w.paintDots}
	if far := w.task.Progress(); far.Total > 0 {
		progress = layout.Tall(layout.Exactly(52), Progress(far))
	}
	card := layout.Column(
		layout.Mascot(ui.Calm, 128),
		layout.Words(w.title).In(ui.Body, ui.Text).Centred().As(draw.RoleMessage),
		progress,
		layout.If(w.age >= w.wayFrom, w.way),
	)
	layout.Centre(layout.Wide(layout.Exactly(600), layout.Panel(ui.Card, 40, 28, card))).Draw(c, game.Content)
}

// paintDots lights three dots in turn, for a task that cannot tell how far it has come.
func (w *waiting) paintDots(c *ui.Canvas, box draw.Rect) {
	const dots, size, turn = 3, 20, game.Second * 2 / 5
	row := draw.Around(box.Centre(), 2*size*dots-size, size)
	for i := range dots {
		color := ui.Raised
		if c.Calm || int(w.age/turn)%dots == i {
			color = ui.Accent
		}
		c.Box(row.Cell(i, dots, 1, size), ui.Flat(color, size/2))
	}
}

// Progress returns a bar with its figures.
func Progress(far worker.Progress) layout.Node {
	// The figures have one width, so that the bar keeps still while they grow.
	const figuresWidth = 190
	figures := layout.Say(words.Phrase{ID: "app.wait.count", Count: far.Done, Other: far.Total})
	bar := layout.Bar(float32(far.Done)/float32(max(far.Total, 1)), ui.Green)
	return layout.Row(bar, layout.Wide(layout.Between(0, figuresWidth), figures.In(ui.Small, ui.Muted).Aligned(ui.Right)))
}
