package cinema

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/mesh"
)

// The city is rows of towers behind the square, each row taller than the one in front.
const (
	streets, towersInAStreet = 4, 9
	firstStreet, streetsGap  = 31, 13
	towersGap, towerWidth    = 11, 7.0
)

var (
	daylitGlass = hex(0x5CA9F0)
	lamplight   = hex(0xFFE08A)
)

// street has its windows apart from its walls, so that they can change colour.
type street struct{ walls, windows *draw.Mesh }

var cityStreets = sync.OnceValue(func() (all [streets]street) {
	for row := range all {
		all[row] = street{
			walls:   mesh.Build(func(p pen) { eachTower(p, row, drawTower) }),
			windows: mesh.Build(func(p pen) { eachTower(p, row, drawWindows) }),
		}
	}
	return all
})

func eachTower(p pen, row int, shapes func(p pen, number int, height float32)) {
	for i := range towersInAStreet {
		number := row*towersInAStreet + i
		x := towersGap * (float32(i-towersInAStreet/2) + float32(row%2)/2 - 0.25)
		shapes(p.At(x, 0, firstStreet+streetsGap*float32(row)), number, 9+6*float32(row)+3*scatter(number, 0))
	}
}

func drawTower(p pen, number int, height float32) {
	color := model.Brights[number*3%len(model.Brights)]
	p.GradedBox(towerWidth, height, towerWidth, color.Mix(model.Steel, 0.5), color.Mix(model.White, 0.55))
	roof := p.At(0, height, 0)
	switch number % 3 {
	case 0:
		roof.Taper(towerWidth+0.6, 2.6, towerWidth+0.6, 0.1, color)
	case 1:
		roof.Lathe(8, color, 3, 0, 2.3, 1.6, 0.2, 2.6, 0, 5.5)
	default:
		roof.Box(towerWidth+0.6, 0.6, towerWidth+0.6, color)
		roof.At(-1, 0, 0).Box(2.6, 2, 2.6, model.White)
	}
}

func drawWindows(p pen, _ int, height float32) {
	const storeys, storey = 5, 2.4
	for i := range storeys {
		y := height - 1.6 - storey*float32(i)
		if y < 1 {
			return
		}
		for column := range 3 {
			pane(p.At(2.1*float32(column-1), y, -towerWidth/2-0.15).Glow(), 1.4, 1.4, model.White)
		}
	}
}

var cityGround = model.Lazy(func(p pen) {
	for i := range 30 {
		p.At(22*float32(i%5-2), -0.3, 16*float32(i/5)-6).Patch(22, 16, hex(0x63C47A))
	}
	for row := range streets {
		p.At(0, -0.2, firstStreet+streetsGap*(float32(row)+0.5)).Patch(110, 4, model.Steel)
	}
})

// city draws the towers. The first so many streets have turned red, and a fraction is one that is turning.
func (k *take) city(windows draw.Color, redStreets float32) {
	var dusk draw.Color
	if windows != daylitGlass {
		dusk = hex(0x232058).Fade(0.72)
	}
	k.add(cityGround(), mgl32.Ident4(), dusk)
	for row, street := range cityStreets() {
		red := mgl32.Clamp(redStreets-float32(row), 0, 1)
		k.add(street.walls, mgl32.Ident4(), dusk.Mix(hex(0x4A1238).Fade(0.72), red))
		k.add(street.windows, mgl32.Ident4(), windows.Mix(wicked, red))
	}
}
