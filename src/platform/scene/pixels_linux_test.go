package scene_test

import (
	"bytes"
	"image"
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/mesh"
	"compuclick/src/platform"
	"compuclick/src/tier"
	"compuclick/src/typeface"
	"compuclick/src/ui"
)

type vec = mgl32.Vec3

var (
	white, red, black = draw.Hex(0xFFFFFF), draw.Hex(0xFF0000), draw.Hex(0)
	// light is so high that level ground gets all of it, and casts shadows toward x, half as long as things are tall.
	light = draw.Light{Toward: vec{-0.5, 1, 0}, Sun: draw.Hex(0xF0F0F0), Shade: draw.Hex(0x606090)}
)

func model(shapes func(mesh.Pen)) draw.Model {
	return draw.Model{Mesh: mesh.Build(shapes), Place: mgl32.Ident4()}
}

// bench is a list with a white floor from −6 to 6, over a lower one, and a window to photograph it in.
type bench struct {
	t      *testing.T
	window *platform.Window
	draw.List
}

func (b *bench) clear() {
	b.Reset()
	b.World.View = draw.View{Eye: vec{0, 10, -8}, Light: light, Fog: white, FogNear: 100, FogFar: 200}
	b.World.Add(model(func(p mesh.Pen) {
		p.Patch(12, 12, white)
		p.At(0, -30, 0).Patch(150, 150, white)
	}))
}

func (b *bench) photograph() *image.RGBA {
	b.t.Helper()
	picture, err := b.window.Photograph(&b.List)
	if err != nil {
		b.t.Fatal(err)
	}
	return picture
}

func (b *bench) expect(want map[vec]draw.Color) {
	b.t.Helper()
	picture := b.photograph()
	near := func(x, y uint8) bool { return max(x, y)-min(x, y) <= 6 }
	for point, color := range want {
		onStage, _, _ := b.World.Project(point)
		pixel := b.window.Viewport().ToPixel(onStage)
		got := picture.RGBAAt(pixel.X, pixel.Y)
		if !near(got.R, color.R) || !near(got.G, color.G) || !near(got.B, color.B) {
			b.t.Errorf("rich %v: %v is %v, want %v", b.World.Rich, point, got, color)
		}
	}
}

func TestBothTiersDrawTheSameWorld(t *testing.T) {
	runtime.LockOSThread() // the context is this thread's
	t.Setenv("SDL_VIDEODRIVER", "offscreen")
	window, err := platform.Open(platform.Options{
		Icon: ui.AppIcon, Size: image.Pt(976, 549), Renderer: platform.Software, ThreeD: true, Fonts: typeface.New(t.TempDir()),
	})
	if err != nil {
		t.Fatal(err)
	}
	defer window.Close()
	if window.Renderer() != "opengl" {
		t.Skip("there is no OpenGL off the screen")
	}
	if err := window.Use3D(true); err != nil {
		t.Fatal(err)
	}
	b := &bench{t: t, window: window}
	for _, choice := range []tier.Choice{tier.Simple, tier.Fine} {
		b.World.Rich = window.Rich(choice)
		for _, check := range []func(*bench){checkShadows, checkYieldingAndGlow, checkWind} {
			b.clear()
			check(b)
		}
		if window.Rich(choice) != (choice == tier.Fine) {
			t.Errorf("choice %d was not met", choice)
		}
	}
	b.World.Rich, b.World.Lean = false, true
	b.clear()
	checkShadows(b)
}

func checkShadows(b *bench) {
	slab := func(x float32) draw.Model {
		return model(func(p mesh.Pen) { p.At(x, 4, 0).Box(3, 0.1, 2, red) })
	}
	floor := mesh.Ground{{-6, 0, -6}, {6, 0, -6}, {6, 0, 6}, {-6, 0, 6}}
	for _, still := range []draw.Model{slab(-5), slab(-4)} {
		b.World.Add(still)
		b.World.Add(draw.Model{Mesh: mesh.Shadow(still.Mesh, light.Toward, floor), Place: mgl32.Ident4(), Finish: draw.Shading})
	}
	from := len(b.World.Models)
	b.World.Add(slab(-3))
	b.World.Add(slab(4))
	b.World.AddShadows(from, 0)
	b.expect(map[vec]draw.Color{
		{-4, 0, 0}: light.Shade, {-2, 0, 0}: light.Shade, {0, 0, 0}: light.Shade, // one, three and a moving one
		{2, 0, 0}: light.Sun, {5.2, 0, 0}: light.Shade, {6.8, 0, 0}: light.Sun, // past the edge
	})
}

func checkYieldingAndGlow(b *bench) {
	roof := model(func(p mesh.Pen) { p.At(0, 5, -4).Glow().Patch(8, 4, black) })
	roof.Yields, roof.Shadowless = true, true
	b.World.Add(roof)
	b.World.Add(mesh.Halo(vec{3, 6, -4}, 0.5, red))
	b.expect(map[vec]draw.Color{{-3, 5, -4}: black, {3, 6, -4}: red})
	picture := b.photograph()
	middle, open := picture.Rect.Max.Div(2), 0
	for i := range 16 {
		if picture.RGBAAt(middle.X+i%4, middle.Y+i/4).R > 0 {
			open++
		}
	}
	if open < 12 {
		b.t.Errorf("rich %v: the focus shows in %d pixels of 16", b.World.Rich, open)
	}
}

func checkWind(b *bench) {
	b.World.Add(model(func(p mesh.Pen) { p.Sway(0.2).Box(1, 3, 1, red) }))
	for _, b.Calm = range []bool{true, false} {
		before := b.photograph()
		b.World.Time++
		if bytes.Equal(before.Pix, b.photograph().Pix) != b.Calm {
			b.t.Errorf("rich %v, calm %v: the wind is wrong", b.World.Rich, b.Calm)
		}
	}
}
