package scene

import (
	_ "embed"
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/platform/gl"
)

var (
	//go:embed shaders/common.glsl
	commonSource string
	//go:embed shaders/vertex.glsl
	vertexSource string
	//go:embed shaders/fragment.glsl
	fragmentSource string
)

// normalAttribute is an index that no driver shares with one of OpenGL's own attributes.
const normalAttribute = 6

// variant is one way to compile the shaders.
type variant uint8

const (
	noVariant variant = iota
	plainSolid
	plainYielding
	flatShadow
	shining
	radiant
	richSolid
	richYielding
	depthOnly
	variantCount
)

var (
	plainVariants = []variant{plainSolid, plainYielding, flatShadow, shining, radiant}
	richVariants  = []variant{richSolid, richYielding, depthOnly}
	switches      = [variantCount][]string{
		plainSolid: {"PLAIN"}, plainYielding: {"PLAIN", "YIELDS"}, flatShadow: {"FLAT_SHADOW"},
		shining: {"SHINES"}, radiant: {"SHINES", "RADIANT"},
		richSolid: {"RICH"}, richYielding: {"RICH", "YIELDS"}, depthOnly: {"DEPTH_ONLY"},
	}
)

// The rows of the uniform "view", which vertex.glsl describes.
const (
	clipRow = iota
	_
	_
	_
	eyeRow
	fogRow
	towardRow
	sunRow
	shadeRow
	flatRow
	viewRows
)

type program struct {
	name                     gl.Name
	view, pixel, maps, model gl.Uniform
	// current is set while it has the latest view.
	current bool
}

// programs is the shaders, and what they are told.
type programs struct {
	linked [variantCount]program
	inUse  variant
	view   [viewRows]mgl32.Vec4
	pixel  [2]mgl32.Vec4
	maps   [4]mgl32.Vec4
	model  [6]mgl32.Vec4
}

func (p *programs) link(variants []variant) error {
	for _, each := range variants {
		head := fmt.Sprintf("#version 120\nconst float mapSide = %d.0, shadowReach = %d.0;\n", mapSide, shadowReach)
		head += fmt.Sprintf("const float holeAtEye = %.2f, holeRadius = %.2f, holeShort = %.2f, holeBelow = %.2f;\n",
			holeAtEye, holeRadius, holeShort, holeBelow)
		head += "#define " + strings.Join(switches[each], "\n#define ") + "\n" + commonSource
		name, err := gl.NewProgram(head+vertexSource, head+fragmentSource, "normal", normalAttribute)
		if err != nil {
			return err
		}
		p.linked[each] = program{
			name: name, view: gl.FindUniform(name, "view"), pixel: gl.FindUniform(name, "pixel"),
			maps: gl.FindUniform(name, "maps"), model: gl.FindUniform(name, "model"),
		}
	}
	return nil
}

// see sets what is the same for a whole frame.
func (p *programs) see(view *draw.View, c *camera, calm bool) {
	const period = 20 * math.Pi // of every wave in vertex.glsl, whose sines are poor far from 0 on some GPUs
	light := view.Light.OrDaylight()
	var time float32
	if !calm {
		time = float32(math.Mod(float64(view.Time), period))
	}
	p.view[eyeRow] = view.Eye.Vec4(view.FogNear)
	p.view[fogRow] = asVec4(view.Fog).Vec3().Vec4(0)
	if view.FogFar > view.FogNear {
		p.view[fogRow][3] = 1 / (view.FogFar - view.FogNear)
	}
	p.view[towardRow] = light.Toward.Vec4(time)
	p.view[sunRow], p.view[shadeRow] = asVec4(light.Sun), asVec4(light.Shade)
	p.pixel = [...]mgl32.Vec4{c.forward.Vec4(c.reach), p.view[fogRow]}
	p.lookThrough(c.clip)
}

// lookThrough sets the matrix to clip space.
func (p *programs) lookThrough(clip mgl32.Mat4) {
	for column := range 4 {
		p.view[clipRow+column] = clip.Col(column)
	}
	p.changed()
}

// changed must follow each change to view, pixel or maps.
func (p *programs) changed() {
	p.inUse = noVariant
	for i := range p.linked {
		p.linked[i].current = false
	}
}

func (p *programs) use(which variant) {
	if which == p.inUse {
		return
	}
	p.inUse = which
	linked := &p.linked[which]
	gl.UseProgram(linked.name)
	if !linked.current {
		linked.current = true
		linked.view.Set(p.view[:])
		linked.pixel.Set(p.pixel[:])
		linked.maps.Set(p.maps[:])
	}
}

// place tells the program in use about a model.
func (p *programs) place(place *mgl32.Mat4, model *draw.Model) {
	for column := range 4 {
		p.model[column] = place.Col(column)
	}
	p.model[4], p.model[5] = asVec4(model.Tint), mgl32.Vec4{1 - model.Sheer, 1}
	if model.Distant {
		p.model[5][1] = 0
	}
	p.linked[p.inUse].model.Set(p.model[:])
}
