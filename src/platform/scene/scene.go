// Package scene draws a draw.World with OpenGL 2.1, in one of two tiers. The plain one is a single pass
// with all its work at the vertices, for a CPU's rasteriser. The rich one adds a shadow map, light and
// fog at each pixel, and multisampling.
package scene

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/platform/gl"
)

// Renderer draws in the context of SDL's OpenGL renderer, and leaves SDL's state as it found it. All
// that it makes ends with that context.
type Renderer struct {
	find     gl.Finder
	emulated bool
	programs programs
	shapes   shapes
	queue    queue
	flat     flatShadows
	coarse   coarsePicture
	// rich is nil until it is first wanted, and richFailed is set if the driver cannot do it.
	rich       *richTier
	richFailed bool
	// isWarm is set once every shader has been used.
	isWarm bool

	camera camera
	// sifter is nil on a GPU, which is quicker without it.
	sifter *sifter
}

// New readies the current context. emulated says that the CPU does its work.
func New(find gl.Finder, emulated bool) (*Renderer, error) {
	if err := gl.Load(find); err != nil {
		return nil, err
	}
	r := &Renderer{find: find, emulated: emulated, shapes: shapes{cached: map[*draw.Mesh]*shape{}}}
	if emulated {
		r.sifter = &sifter{}
	}
	return r, r.programs.link(plainVariants)
}

// Meshes counts those that are cached.
func (r *Renderer) Meshes() int { return len(r.shapes.cached) }

// CanBeRich reports whether the driver can do the rich tier. The first call readies it.
func (r *Renderer) CanBeRich() bool {
	if r.rich == nil && !r.richFailed {
		previous := borrowState()
		r.rich = newRichTier(r.find, r.emulated)
		r.richFailed = r.rich == nil || r.programs.link(richVariants) != nil
		returnState(previous)
	}
	return !r.richFailed
}

// Draw fills the output with what a view of the stage shows. calm stills the wind and the water.
func (r *Renderer) Draw(world *draw.World, view draw.Viewport, calm bool) {
	if !r.isWarm {
		r.isWarm = true
		r.Draw(warmUp(world.Rich), view, calm)
	}
	rich := world.Rich && r.CanBeRich()
	previous := borrowState()
	r.camera = newCamera(&world.View, view)
	r.programs.see(&world.View, &r.camera, calm)
	r.queue.fill(world.Models, &r.shapes, &r.camera)
	if r.sifter != nil {
		r.sifter.dropSpecks(view.Scale, world)
		r.sifter.begin(&r.camera, r.queue.solid)
	}
	if rich {
		r.richFailed = !r.drawRich(world, view.Size)
	}
	isDrawn := rich && !r.richFailed || world.Lean && r.drawCoarse(world, view.Size)
	if !isDrawn {
		r.drawPlain(world, view.Size)
	}
	returnState(previous)
	r.shapes.endFrame()
}

// borrowState saves SDL's state and sets what every pass needs. It returns SDL's program.
func borrowState() gl.Name {
	program := gl.Name(gl.Integer(gl.CurrentProgram))
	gl.PushAttrib(gl.AllBits)
	gl.PushClientAttrib(gl.AllBits)
	for _, feature := range [...]gl.Enum{gl.ScissorTest, gl.Blend, gl.Texture2D} {
		gl.Disable(feature)
	}
	gl.Enable(gl.DepthTest)
	gl.Enable(gl.CullFace)
	gl.FrontFace(gl.Clockwise) // the camera is a mirror image of OpenGL's
	gl.DisableClientState(gl.TextureCoordArray)
	gl.EnableClientState(gl.VertexArray)
	gl.EnableClientState(gl.ColorArray)
	gl.EnableVertexAttribArray(normalAttribute)
	return program
}

func returnState(program gl.Name) {
	gl.DisableVertexAttribArray(normalAttribute)
	gl.BindBuffer(gl.ArrayBuffer, 0)
	gl.UseProgram(program)
	gl.PopClientAttrib()
	gl.PopAttrib()
}

func (r *Renderer) drawPlain(world *draw.World, size image.Point) {
	clearTo(world.Fog, size)
	r.drawSolids(plainSolid, plainYielding)
	r.drawFlatShadows(world)
	r.drawBlended(plainSolid)
}

func clearTo(color draw.Color, size image.Point) {
	fog := asVec4(color)
	gl.Viewport(0, 0, size.X, size.Y)
	gl.ClearColor(fog[0], fog[1], fog[2], 1)
	gl.Clear(gl.ColorBit | gl.DepthBit | gl.StencilBit)
}

func (r *Renderer) drawSolids(solid, yielding variant) {
	gl.Disable(gl.Blend)
	for _, each := range r.queue.solid {
		switch {
		case r.sifter != nil:
			r.drawModel(solid, each)
			r.drawIndices(yielding, each, r.sifter.holed) // a shader that can drop pixels is far slower
		case each.yields(&r.camera):
			r.drawModel(yielding, each)
		default:
			r.drawModel(solid, each)
		}
	}
}

// drawBlended draws what is sheer, and then what shines.
func (r *Renderer) drawBlended(sheer variant) {
	gl.Enable(gl.Blend)
	gl.DepthMask(false)
	gl.BlendFunc(gl.SourceAlpha, gl.OneMinusSourceAlpha)
	for _, each := range r.queue.sheer {
		r.drawModel(sheer, each)
	}
	gl.BlendFunc(gl.One, gl.OneMinusSourceColor) // unlike a sum, it keeps its hue on a bright day
	for _, each := range r.queue.shining {
		r.drawModel(shining, each)
	}
	for _, each := range r.queue.radiant {
		r.drawModel(radiant, each)
	}
	gl.DepthMask(true)
}

func (r *Renderer) drawModel(with variant, each *entry) {
	indices, reach := each.shape.indices, float32(math.Inf(1))
	if with == flatShadow {
		reach = shadowReach
	}
	if r.sifter != nil {
		r.sifter.sift(each, reach)
		indices = r.sifter.whole
	}
	r.drawIndices(with, each, indices)
}

func (r *Renderer) drawIndices(with variant, each *entry, indices []uint32) {
	if len(indices) == 0 {
		return
	}
	r.programs.use(with)
	r.programs.place(&each.place, each.model)
	r.shapes.bind(each.shape.buffer)
	gl.DrawIndexed(indices)
}

func asVec4(c draw.Color) mgl32.Vec4 {
	return mgl32.Vec4{float32(c.R), float32(c.G), float32(c.B), float32(c.A)}.Mul(1.0 / 255)
}
