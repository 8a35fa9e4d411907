// Package gl is the few OpenGL 2.1 calls that the 3D needs, for the context that is current.
package gl

/*
#include <stdlib.h>
#include "gl.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
)

// Finder returns the address of a call, or nil.
type Finder func(name string) unsafe.Pointer

// Load finds the calls of OpenGL 2.1.
func Load(find Finder) error { return load(find, 0, C.coreCount, "") }

// LoadFramebuffers finds the calls that draw off the screen with multisampling. It follows Load.
func LoadFramebuffers(find Finder) error {
	// GLX gives an address for any name at all, so the driver's own list decides.
	offered := strings.Fields(C.GoString(C.GetString(C.uint(extensions))))
	has := func(name string) bool { return slices.Contains(offered, name) }
	switch {
	case has("GL_ARB_framebuffer_object"):
		return load(find, C.coreCount, C.callCount, "")
	case has("GL_EXT_framebuffer_multisample"): // it comes only with the object and the blit
		return load(find, C.coreCount, C.callCount, "EXT")
	}
	return errors.New("the driver has no framebuffers with multisampling")
}

func load(find Finder, from, to C.int, suffix string) error {
	for i := from; i < to; i++ {
		name := C.GoString(C.callName(i)) + suffix
		address := find(name)
		if address == nil {
			return fmt.Errorf("the driver has no %s", name)
		}
		C.setCall(i, address)
	}
	return nil
}

// scratch takes results, because a local passed to C is an allocation.
var scratch struct {
	name    C.uint
	integer C.int
}

// Integer returns one number of OpenGL's state.
func Integer(of Enum) int {
	C.GetIntegerv(C.uint(of), &scratch.integer)
	return int(scratch.integer)
}

// Failed reports whether any call has failed since it was last asked.
func Failed() bool {
	const kindsOfError = 8 // a lost context may report for ever
	for count := range kindsOfError {
		if C.GetError() == 0 {
			return count > 0
		}
	}
	return true
}

// NewProgram links two shaders, with one attribute of its own at an index.
func NewProgram(vertex, fragment, attribute string, index Name) (Name, error) {
	program := C.CreateProgram()
	for kind, source := range map[Enum]string{vertexShader: vertex, fragmentShader: fragment} {
		shader, text := C.CreateShader(C.uint(kind)), C.CString(source)
		C.ShaderSource(shader, 1, &text, nil) //nolint:gocritic // it sees cgo's generated check
		C.free(unsafe.Pointer(text))
		C.CompileShader(shader)
		C.AttachShader(program, shader)
	}
	name := C.CString(attribute)
	defer C.free(unsafe.Pointer(name))
	C.BindAttribLocation(program, C.uint(index), name)
	C.LinkProgram(program)
	C.GetProgramiv(program, C.uint(linkStatus), &scratch.integer)
	if scratch.integer == 0 {
		var log [256]C.char
		C.GetProgramInfoLog(program, C.int(len(log)), nil, &log[0])
		return 0, fmt.Errorf("the driver refused the shaders: %s", C.GoString(&log[0]))
	}
	return Name(program), nil
}

// Uniform is where a program keeps an array of vec4.
type Uniform int

// FindUniform returns a program's uniform. Setting one that the program does not use does nothing.
func FindUniform(program Name, uniform string) Uniform {
	name := C.CString(uniform)
	defer C.free(unsafe.Pointer(name))
	return Uniform(C.GetUniformLocation(C.uint(program), name))
}

// Set fills it, in the program in use.
func (u Uniform) Set(values []mgl32.Vec4) {
	C.Uniform4fv(C.int(u), C.int(len(values)), (*C.float)(&values[0][0]))
}

// NewBuffer is glGenBuffers for one.
func NewBuffer() Name {
	C.GenBuffers(1, &scratch.name)
	return Name(scratch.name)
}

// NewTexture is glGenTextures for one.
func NewTexture() Name {
	C.GenTextures(1, &scratch.name)
	return Name(scratch.name)
}

// NewFramebuffer is glGenFramebuffers for one.
func NewFramebuffer() Name {
	C.GenFramebuffers(1, &scratch.name)
	return Name(scratch.name)
}

// NewRenderbuffer is glGenRenderbuffers for one.
func NewRenderbuffer() Name {
	C.GenRenderbuffers(1, &scratch.name)
	return Name(scratch.name)
}

// DeleteBuffer is glDeleteBuffers for one.
func DeleteBuffer(buffer Name) {
	scratch.name = C.uint(buffer)
	C.DeleteBuffers(1, &scratch.name)
}

// Fill copies items, of which there must be some, into the buffer bound to a target.
func Fill[T any](target Enum, items []T, usage Enum) {
	bufferData(target, len(items)*int(unsafe.Sizeof(items[0])), unsafe.Pointer(&items[0]), usage)
}

func bufferData(target Enum, size int, data unsafe.Pointer, usage Enum) {
	C.BufferData(C.uint(target), C.ptrdiff_t(size), data, C.uint(usage))
}

// DrawIndexed draws triangles from the bound vertices. There must be some.
func DrawIndexed(indices []uint32) {
	C.DrawElements(C.uint(Triangles), C.int(len(indices)), C.uint(unsignedInt), unsafe.Pointer(&indices[0]))
}

// SignedBytesPointer is glVertexAttribPointer for four bytes, which arrive as −127 to 127.
func SignedBytesPointer(index Name, stride int, offset uintptr) {
	C.VertexAttribPointer(C.uint(index), 4, C.uint(signedByte), 0, C.int(stride), C.size_t(offset))
}

// SizeDepthTexture makes room for depths in the bound texture.
func SizeDepthTexture(size image.Point) {
	C.TexImage2D(C.uint(Texture2D), 0, C.int(DepthComponent24), C.int(size.X), C.int(size.Y), 0,
		C.uint(depthComponent), C.uint(unsignedInt), nil)
}

// Blit copies a picture of one size, from the framebuffer that is read, to another size in the one that is drawn.
func Blit(from, to image.Point) {
	C.BlitFramebuffer(0, 0, C.int(from.X), C.int(from.Y), 0, 0, C.int(to.X), C.int(to.Y), C.uint(ColorBit), C.uint(nearest))
}

// Complete reports whether the bound framebuffer can be drawn in.
func Complete() bool {
	return Enum(C.CheckFramebufferStatus(C.uint(Framebuffer))) == framebufferComplete
}

func boolean(on bool) C.uchar {
	if on {
		return 1
	}
	return 0
}

// DepthMask is glDepthMask.
func DepthMask(on bool) { C.DepthMask(boolean(on)) }

// ColorMask is glColorMask for all four channels.
func ColorMask(on bool) { C.ColorMask(boolean(on), boolean(on), boolean(on), boolean(on)) }

// BindBuffer is glBindBuffer.
func BindBuffer(target Enum, buffer Name) { C.BindBuffer(C.uint(target), C.uint(buffer)) }

// BindTexture is glBindTexture.
func BindTexture(target Enum, texture Name) { C.BindTexture(C.uint(target), C.uint(texture)) }

// BlendFunc is glBlendFunc.
func BlendFunc(source, destination Enum) { C.BlendFunc(C.uint(source), C.uint(destination)) }

// Clear is glClear.
func Clear(mask Enum) { C.Clear(C.uint(mask)) }

// ClearColor is glClearColor.
func ClearColor(r, g, b, a float32) { C.ClearColor(C.float(r), C.float(g), C.float(b), C.float(a)) }

// ColorPointer is glColorPointer.
func ColorPointer(size int, kind Enum, stride int, offset uintptr) {
	C.ColorPointer(C.int(size), C.uint(kind), C.int(stride), C.size_t(offset))
}

// DepthFunc is glDepthFunc.
func DepthFunc(test Enum) { C.DepthFunc(C.uint(test)) }

// Disable is glDisable.
func Disable(feature Enum) { C.Disable(C.uint(feature)) }

// DisableClientState is glDisableClientState.
func DisableClientState(array Enum) { C.DisableClientState(C.uint(array)) }

// DisableVertexAttribArray is glDisableVertexAttribArray.
func DisableVertexAttribArray(index Name) { C.DisableVertexAttribArray(C.uint(index)) }

// DrawArrays is glDrawArrays.
func DrawArrays(mode Enum, first, count int) { C.DrawArrays(C.uint(mode), C.int(first), C.int(count)) }

// DrawBuffer is glDrawBuffer.
func DrawBuffer(buffer Enum) { C.DrawBuffer(C.uint(buffer)) }

// Enable is glEnable.
func Enable(feature Enum) { C.Enable(C.uint(feature)) }

// EnableClientState is glEnableClientState.
func EnableClientState(array Enum) { C.EnableClientState(C.uint(array)) }

// EnableVertexAttribArray is glEnableVertexAttribArray.
func EnableVertexAttribArray(index Name) { C.EnableVertexAttribArray(C.uint(index)) }

// Finish is glFinish.
func Finish() { C.Finish() }

// FrontFace is glFrontFace.
func FrontFace(mode Enum) { C.FrontFace(C.uint(mode)) }

// PolygonOffset is glPolygonOffset.
func PolygonOffset(factor, units float32) { C.PolygonOffset(C.float(factor), C.float(units)) }

// PopAttrib is glPopAttrib.
func PopAttrib() { C.PopAttrib() }

// PopClientAttrib is glPopClientAttrib.
func PopClientAttrib() { C.PopClientAttrib() }

// PushAttrib is glPushAttrib.
func PushAttrib(mask Enum) { C.PushAttrib(C.uint(mask)) }

// PushClientAttrib is glPushClientAttrib.
func PushClientAttrib(mask Enum) { C.PushClientAttrib(C.uint(mask)) }

// ReadBuffer is glReadBuffer.
func ReadBuffer(buffer Enum) { C.ReadBuffer(C.uint(buffer)) }

// StencilFunc is glStencilFunc.
func StencilFunc(test Enum, reference int, mask Name) {
	C.StencilFunc(C.uint(test), C.int(reference), C.uint(mask))
}

// StencilMask is glStencilMask.
func StencilMask(mask Name) { C.StencilMask(C.uint(mask)) }

// StencilOp is glStencilOp.
func StencilOp(fail, depthFail, pass Enum) {
	C.StencilOp(C.uint(fail), C.uint(depthFail), C.uint(pass))
}

// TexParameteri is glTexParameteri.
func TexParameteri(target, name, value Enum) {
	C.TexParameteri(C.uint(target), C.uint(name), C.uint(value))
}

// UseProgram is glUseProgram.
func UseProgram(program Name) { C.UseProgram(C.uint(program)) }

// VertexPointer is glVertexPointer.
func VertexPointer(size int, kind Enum, stride int, offset uintptr) {
	C.VertexPointer(C.int(size), C.uint(kind), C.int(stride), C.size_t(offset))
}

// Viewport is glViewport.
func Viewport(x, y, w, h int) { C.Viewport(C.int(x), C.int(y), C.int(w), C.int(h)) }

// BindFramebuffer is glBindFramebuffer.
func BindFramebuffer(target Enum, framebuffer Name) {
	C.BindFramebuffer(C.uint(target), C.uint(framebuffer))
}

// BindRenderbuffer is glBindRenderbuffer.
func BindRenderbuffer(target Enum, renderbuffer Name) {
	C.BindRenderbuffer(C.uint(target), C.uint(renderbuffer))
}

// FramebufferRenderbuffer is glFramebufferRenderbuffer.
func FramebufferRenderbuffer(target, attachment, kind Enum, renderbuffer Name) {
	C.FramebufferRenderbuffer(C.uint(target), C.uint(attachment), C.uint(kind), C.uint(renderbuffer))
}

// FramebufferTexture2D is glFramebufferTexture2D.
func FramebufferTexture2D(target, attachment, kind Enum, texture Name, level int) {
	C.FramebufferTexture2D(C.uint(target), C.uint(attachment), C.uint(kind), C.uint(texture), C.int(level))
}

// RenderbufferStorageMultisample is glRenderbufferStorageMultisample.
func RenderbufferStorageMultisample(target Enum, samples int, format Enum, w, h int) {
	C.RenderbufferStorageMultisample(C.uint(target), C.int(samples), C.uint(format), C.int(w), C.int(h))
}
