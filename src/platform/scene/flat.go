package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/mesh"
	"compuclick/src/platform/gl"
)

// flatShadows is the plain tier's shadows of the things that move, made afresh for each frame.
type flatShadows struct {
	buffer   gl.Name
	vertices []draw.Vertex
}

const (
	// floorSlack is how far from its height a floor takes a flat shadow, in metres. That covers its paint.
	floorSlack = 0.06
	// shadowReach is the metres from the eye by which they have faded away. Farther off they are slivers,
	// which cost more than they show.
	shadowReach = 55
	// smallestCaster is the least that a moving thing's radius may be, over its distance, to have a shadow.
	smallestCaster = 0.012
)

// The bits of the stencil.
const (
	onFloor gl.Name = 1 << iota
	inShade
)

// unmoved is the model of vertices that are already in the world's space.
var unmoved = draw.Model{Place: mgl32.Ident4()}

// shadeOfGround returns what level ground in the sun is multiplied by, to look as it does in the shade.
func shadeOfGround(light draw.Light) (factor vec) {
	sun, shade := asVec4(light.Sun), asVec4(light.Shade)
	facing := max(light.Toward[1], 0)
	sunshine := min(facing*(2.1-facing), 1)
	for i := range factor {
		factor[i] = min(shade[i]/max(shade[i]+(sun[i]-shade[i])*sunshine, 0.001), 1)
	}
	return factor
}

// drawFlatShadows darkens the ground. The stencil lets each pixel be darkened once.
func (r *Renderer) drawFlatShadows(world *draw.World) {
	light := world.Light.OrDaylight()
	r.flat.cast(r.queue.all, light.Toward, &r.camera)
	if len(r.queue.shading)+len(r.flat.vertices) == 0 {
		return
	}
	shade := shadeOfGround(light)
	gl.DepthMask(false)
	gl.Enable(gl.StencilTest)
	if len(r.flat.vertices) > 0 {
		// A floor is there only if something is seen before a copy just below it, and nothing before a
		// copy just above. So a shadow stops at an edge.
		r.liftShadows(shade, -floorSlack)
		gl.ColorMask(false)
		gl.DepthFunc(gl.GreaterOrEqual)
		gl.StencilMask(onFloor)
		gl.StencilFunc(gl.Always, int(onFloor), onFloor)
		gl.StencilOp(gl.Keep, gl.Keep, gl.Replace)
		r.flat.upload(&r.shapes)
		r.drawMovingShadows()
		gl.ColorMask(true)
		gl.DepthFunc(gl.Less)
	}
	r.liftShadows(shade, floorSlack)
	gl.Enable(gl.Blend)
	gl.BlendFunc(gl.Zero, gl.SourceColor)
	gl.StencilMask(inShade)
	gl.StencilOp(gl.Keep, gl.Keep, gl.Invert)
	if len(r.flat.vertices) > 0 {
		gl.StencilFunc(gl.Equal, int(onFloor), onFloor|inShade)
		r.drawMovingShadows()
	}
	gl.StencilFunc(gl.Equal, 0, inShade)
	for _, each := range r.queue.shading {
		r.drawModel(flatShadow, each)
	}
	gl.Disable(gl.StencilTest)
}

func (r *Renderer) liftShadows(shade vec, metres float32) {
	r.programs.view[flatRow] = shade.Vec4(metres)
	r.programs.changed()
}

func (r *Renderer) drawMovingShadows() {
	r.programs.use(flatShadow)
	r.programs.place(&unmoved.Place, &unmoved)
	gl.DrawArrays(gl.Triangles, 0, len(r.flat.vertices))
}

// cast works out the shadows of the grounded models, where they are in the picture.
func (f *flatShadows) cast(entries []entry, toward vec, c *camera) {
	const lowestSun = 0.05
	f.vertices = f.vertices[:0]
	if toward[1] < lowestSun {
		return
	}
	slant := toward.Mul(1 / toward[1])
	for i := range entries {
		each := &entries[i]
		if !each.model.Grounded || !each.casts() {
			continue
		}
		middle, radius := each.bounds.middle, each.bounds.radius
		shadow := ball{middle.Sub(slant.Mul(middle[1] - each.model.Ground)), radius / toward[1]}
		away := shadow.middle.Sub(c.eye).Len()
		if radius < smallestCaster*away || away > shadowReach+shadow.radius || !c.sides.touches(&shadow) {
			continue
		}
		if each.shape.silhouette == nil {
			each.shape.silhouette = mesh.NewSilhouette(each.model.Mesh)
		}
		f.vertices = each.shape.silhouette.AppendShadow(f.vertices, each.place, toward, each.model.Ground)
	}
}

func (f *flatShadows) upload(to *shapes) {
	if f.buffer == 0 {
		f.buffer = gl.NewBuffer()
	}
	to.bind(f.buffer)
	gl.Fill(gl.ArrayBuffer, f.vertices, gl.StreamDraw)
}
