package player

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
)

// everyone is the class that narrows nothing.
const everyone = ""

// classFilter narrows the players to one class. It goes through a whole school only when something has changed.
type classFilter struct {
	// wanted may be a class that has not been read yet, or is no more.
	wanted string

	// What follows is worked out from the roll's version and the class that was wanted then.
	isListed bool
	version  int
	listedAs string
	classes  []string
	chosen   string
	members  []school.Pupil
}

func (f *classFilter) update(players []school.Pupil, version int) {
	if f.isListed && f.listedAs == f.wanted && f.version == version {
		return
	}
	f.isListed, f.listedAs, f.version = true, f.wanted, version
	f.classes, f.chosen = school.Classes(players), everyone
	index := slices.IndexFunc(f.classes, func(class string) bool { return school.SameClass(class, f.wanted) })
	if index >= 0 && len(f.classes) > 1 {
		f.chosen = f.classes[index]
	}
	f.members = slices.DeleteFunc(slices.Clone(players), func(p school.Pupil) bool { return !p.IsGuest() && !p.IsIn(f.chosen) })
}

// nearby returns as many classes as fit in a row, with the chosen one among them.
func (f *classFilter) nearby() []string {
	const rowWidth, padding, byteWidth = 840, 44, 12
	longest := 0
	for _, class := range f.classes {
		longest = max(longest, len(class))
	}
	count := max(rowWidth/(padding+byteWidth*longest), 1)
	first := max(slices.Index(f.classes, f.chosen), 0) / count * count
	first = max(min(first, len(f.classes)-count), 0)
	return f.classes[first:min(first+count, len(f.classes))]
}

func classButton(class string) ui.Button {
	b := ui.Button{Target: draw.Target{Name: "class " + class}, Text: class}
	if class == everyone {
		b.Label = "shop.players.everyone"
	}
	return b
}

// classRow returns the buttons that narrow the list, or nil where there is no class to choose.
func (p *picker) classRow() layout.Node {
	if len(p.filter.classes) < 2 {
		return nil
	}
	var buttons []layout.Button
	nearby := p.filter.nearby()
	for _, class := range slices.Concat([]string{everyone}, nearby) {
		isChosen := class == p.filter.chosen && p.names.Typed() == ""
		buttons = append(buttons, layout.Press(classButton(class).Chosen(isChosen), func() { p.showClass(class) }).Tall(lowButton))
	}
	if len(nearby) < len(p.filter.classes) {
		buttons = append(buttons, layout.Press(ui.Button{Label: "shop.players.classes"}, p.openClasses).Tall(lowButton))
	}
	return layout.Buttons(buttons...).Gap(tileGap)
}

// isNarrowed reports whether one class is shown. A search looks in them all.
func (p *picker) isNarrowed() bool { return p.filter.chosen != everyone && p.names.Typed() == "" }

func (p *picker) showClass(class string) {
	p.filter.wanted, p.hasClass = class, true
	p.names.StartOver()
}

// openClasses lists every class, for a school that has more than fit in a row.
func (p *picker) openClasses() {
	const columns = 6
	shell, scroll := p.screens.Shell, &layout.Scroll{}
	view := func() layout.Node {
		classes := p.filter.classes
		item := func(i int) layout.Node {
			return layout.Press(classButton(classes[i]).Chosen(classes[i] == p.filter.chosen), func() {
				p.showClass(classes[i])
				shell.Pop()
			})
		}
		return game.Titled("shop.players.which", ui.IconPlayer, layout.List{Scroll: scroll, Count: len(classes), Columns: columns, Item: item})
	}
	shell.Push(&page.Page{Navigator: shell, Name: "classes", View: view})
}
