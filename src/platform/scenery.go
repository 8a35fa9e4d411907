package platform

/*
#include <stdlib.h>
#include "gl.h"
*/
import "C"

import (
	"fmt"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/veandco/go-sdl2/sdl"

	"compuclick/src/draw"
)

// OpenGL's own numbers.
const (
	glTriangles, glByte, glUnsignedByte, glFloat          = 0x0004, 0x1400, 0x1401, 0x1406
	glDepthBit, glColorBit, glAllBits                     = 0x0100, 0x4000, 0xFFFFF
	glCullFace, glDepthTest, glBlend, glScissorTest       = 0x0B44, 0x0B71, 0x0BE2, 0x0C11
	glClockwise, glSourceAlpha, glOneMinusSourceAlpha     = 0x0900, 0x0302, 0x0303
	glVertexArray, glNormalArray, glColorArray, glUVArray = 0x8074, 0x8075, 0x8076, 0x8078
	glArrayBuffer, glStaticDraw, glTexture2D              = 0x8892, 0x88E4, 0x0DE1
	glFragmentShader, glVertexShader                      = 0x8B30, 0x8B31
	glLinkStatus, glCurrentProgram                        = 0x8B82, 0x8B8D
)

// All the work is per vertex, because without a GPU each pixel is dear.
const (
	vertexShader = `#version 120
uniform vec4 view[6];  // camera; eye, fog's start; fog, 1 / its depth
uniform vec4 model[6]; // place; tint; opacity, fogginess
void main() {
	mat4 place = mat4(model[0], model[1], model[2], model[3]);
	vec4 at = place * gl_Vertex;
	gl_Position = mat4(view[0], view[1], view[2], view[3]) * at;
	vec3 color = mix(gl_Color.rgb, model[4].rgb, model[4].a);
	if (dot(gl_Normal, gl_Normal) > 0.5) {
		vec3 normal = normalize(mat3(place) * gl_Normal);
		float sun = max(dot(normal, vec3(-0.38, 0.66, -0.65)), 0.0);
		color *= vec3(0.7, 0.7, 0.8) + 0.06 * normal.y + sun * vec3(0.38, 0.36, 0.2);
	}
	float haze = clamp((distance(at.xyz, view[4].xyz) - view[4].w) * view[5].w, 0.0, 1.0);
	gl_FrontColor = vec4(mix(color, view[5].rgb, haze * model[5].y), gl_Color.a * model[5].x);
}`
	fragmentShader = `#version 120
void main() { gl_FragColor = gl_Color; }`
)

// scenery draws a draw.World in the context of SDL's OpenGL renderer, and leaves SDL's state as it
// found it. All that it makes ends with that context.
type scenery struct {
	program         C.uint
	viewAt, modelAt C.int
	buffers         map[*draw.Mesh]*buffer
	frame           uint64
	// uniform and previous are here because a local passed to C is an allocation.
	uniform struct {
		matrix mgl32.Mat4
		rest   [2]mgl32.Vec4
	}
	previous C.int
}

type buffer struct {
	id        C.uint
	lastFrame uint64
}

func newScenery() (*scenery, error) {
	for i := range C.int(C.callCount) {
		name := C.GoString(C.callName(i))
		address := sdl.GLGetProcAddress(name)
		if address == nil {
			return nil, fmt.Errorf("the driver has no %s", name)
		}
		C.setCall(i, address)
	}
	s := &scenery{program: C.CreateProgram(), buffers: map[*draw.Mesh]*buffer{}}
	for kind, source := range map[C.uint]string{glVertexShader: vertexShader, glFragmentShader: fragmentShader} {
		shader, text := C.CreateShader(kind), C.CString(source)
		C.ShaderSource(shader, 1, &text, nil) //nolint:gocritic // it sees cgo's generated check
		C.free(unsafe.Pointer(text))
		C.CompileShader(shader)
		C.AttachShader(s.program, shader)
	}
	C.LinkProgram(s.program)
	var linked C.int
	if C.GetProgramiv(s.program, glLinkStatus, &linked); linked == 0 {
		var log [256]C.char
		C.GetProgramInfoLog(s.program, C.int(len(log)), nil, &log[0])
		return nil, fmt.Errorf("the driver refused the shaders: %s", C.GoString(&log[0]))
	}
	s.viewAt, s.modelAt = s.locate("view"), s.locate("model")
	return s, nil
}

func (s *scenery) locate(uniform string) C.int {
	name := C.CString(uniform)
	defer C.free(unsafe.Pointer(name))
	return C.GetUniformLocation(s.program, name)
}

func asVec4(c draw.Color) mgl32.Vec4 {
	return mgl32.Vec4{float32(c.R), float32(c.G), float32(c.B), float32(c.A)}.Mul(1.0 / 255)
}

func (s *scenery) set(location C.int, matrix mgl32.Mat4, first, second mgl32.Vec4) {
	s.uniform.matrix, s.uniform.rest = matrix, [2]mgl32.Vec4{first, second}
	C.Uniform4fv(location, 6, (*C.float)(&s.uniform.matrix[0]))
}

// draw fills the output with what a view of the stage shows.
func (s *scenery) draw(world *draw.World, view draw.Viewport) {
	C.GetIntegerv(glCurrentProgram, &s.previous)
	C.PushAttrib(glAllBits)
	C.PushClientAttrib(glAllBits)
	for _, feature := range [...]C.uint{glScissorTest, glBlend, glTexture2D} {
		C.Disable(feature)
	}
	C.Enable(glDepthTest)
	C.Enable(glCullFace)
	C.FrontFace(glClockwise) // the camera is a mirror image of OpenGL's
	C.DisableClientState(glUVArray)
	for _, array := range [...]C.uint{glVertexArray, glNormalArray, glColorArray} {
		C.EnableClientState(array)
	}
	C.Viewport(0, 0, C.int(view.Size.X), C.int(view.Size.Y))
	fog := asVec4(world.Fog)
	C.ClearColor(C.float(fog[0]), C.float(fog[1]), C.float(fog[2]), 1)
	C.Clear(glColorBit | glDepthBit)
	C.UseProgram(s.program)
	fog[3] = 1 / (world.FogFar - world.FogNear)
	s.set(s.viewAt, world.Camera(float32(view.Size.X)/view.Scale, float32(view.Size.Y)/view.Scale), world.Eye.Vec4(world.FogNear), fog)

	s.drawModels(world.Models, false)
	C.Enable(glBlend)
	C.BlendFunc(glSourceAlpha, glOneMinusSourceAlpha)
	C.DepthMask(0)
	s.drawModels(world.Models, true)

	C.BindBuffer(glArrayBuffer, 0)
	C.UseProgram(C.uint(s.previous))
	C.PopClientAttrib()
	C.PopAttrib()
	s.endFrame()
}

func (s *scenery) drawModels(models []draw.Model, sheer bool) {
	var bound *draw.Mesh
	for i := range models {
		model := &models[i]
		if model.Sheer > 0 != sheer || len(model.Mesh.Vertices) == 0 {
			continue
		}
		if model.Mesh != bound {
			bound = model.Mesh
			s.bind(bound)
		}
		look := mgl32.Vec4{1 - model.Sheer, 1}
		if model.Distant {
			look[1] = 0
		}
		s.set(s.modelAt, model.Place, asVec4(model.Tint), look)
		C.DrawArrays(glTriangles, 0, C.int(len(bound.Vertices)))
	}
}

func (s *scenery) bind(mesh *draw.Mesh) {
	var v draw.Vertex
	const stride = C.int(unsafe.Sizeof(v))
	found := s.buffers[mesh]
	if found == nil {
		found = &buffer{}
		s.buffers[mesh] = found
		C.GenBuffers(1, &found.id)
		C.BindBuffer(glArrayBuffer, found.id)
		C.BufferData(glArrayBuffer, C.ptrdiff_t(len(mesh.Vertices))*C.ptrdiff_t(stride), unsafe.Pointer(&mesh.Vertices[0]), glStaticDraw)
	}
	found.lastFrame = s.frame
	C.BindBuffer(glArrayBuffer, found.id)
	C.VertexPointer(3, glFloat, stride, C.size_t(unsafe.Offsetof(v.At)))
	C.NormalPointer(glByte, stride, C.size_t(unsafe.Offsetof(v.Normal)))
	C.ColorPointer(4, glUnsignedByte, stride, C.size_t(unsafe.Offsetof(v.Color)))
}

// endFrame frees, now and then, the meshes that have gone out of use.
func (s *scenery) endFrame() {
	const kept = 256 // frames
	if s.frame++; s.frame%kept != 0 {
		return
	}
	for mesh, old := range s.buffers {
		if s.frame-old.lastFrame > kept {
			C.DeleteBuffers(1, &old.id)
			delete(s.buffers, mesh)
		}
	}
}
