package scene

import (
	"image"

	"compuclick/src/draw"
	"compuclick/src/platform/gl"
)

// mostCoarseRows is the height in pixels that a lean world is drawn within.
const mostCoarseRows = 540

// coarsePicture is what a lean world is drawn in, off the screen, to be enlarged a whole number of times.
type coarsePicture struct {
	framebuffer, color, depth gl.Name
	size                      image.Point
	// failed is set if the driver cannot do it.
	failed bool
}

// fit reports whether it is ready at a size.
func (p *coarsePicture) fit(find gl.Finder, size image.Point) bool {
	if p.failed || size == p.size {
		return !p.failed
	}
	if p.framebuffer == 0 {
		p.failed = gl.LoadFramebuffers(find) != nil
		if p.failed {
			return false
		}
		p.framebuffer, p.color, p.depth = gl.NewFramebuffer(), gl.NewRenderbuffer(), gl.NewRenderbuffer()
	}
	gl.BindFramebuffer(gl.Framebuffer, p.framebuffer)
	attach(p.color, gl.ColorAttachment, gl.RGBA8, 0, size)
	attach(p.depth, gl.DepthAttachment, gl.Depth24Stencil8, 0, size)
	gl.FramebufferRenderbuffer(gl.Framebuffer, gl.StencilAttachment, gl.Renderbuffer, p.depth)
	p.size, p.failed = size, !gl.Complete()
	gl.BindFramebuffer(gl.Framebuffer, 0)
	return !p.failed
}

// drawCoarse reports false, and draws nothing, if the output is small already or the driver cannot do it.
func (r *Renderer) drawCoarse(world *draw.World, output image.Point) bool {
	times := (output.Y + mostCoarseRows - 1) / mostCoarseRows
	size := output.Add(image.Pt(times-1, times-1)).Div(times)
	if times < 2 || !r.coarse.fit(r.find, size) {
		return false
	}
	gl.BindFramebuffer(gl.Framebuffer, r.coarse.framebuffer)
	r.drawPlain(world, size)
	endPass(r.emulated)
	gl.BindFramebuffer(gl.DrawFramebuffer, 0)
	gl.Blit(size, size.Mul(times))
	endPass(r.emulated)
	gl.BindFramebuffer(gl.Framebuffer, 0)
	return true
}
