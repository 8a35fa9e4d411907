package platform

import (
	"cmp"
	"image"
	"slices"

	"github.com/veandco/go-sdl2/sdl"
)

// sharpen readies a sprite for an emulator. That blends four texels for each pixel even where nothing is
// zoomed, and fills a rectangle far sooner than it copies one. Without this it is only slower.
func (s *sprite) sharpen(renderer *sdl.Renderer, words []uint32) {
	size := s.bounds.Size()
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "nearest")
	texture, err := renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STATIC, int32(size.X), int32(size.Y))
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "linear")
	if err != nil {
		return
	}
	if cmp.Or(texture.UpdateRGBA(nil, words, size.X), texture.SetBlendMode(sdl.BLENDMODE_BLEND)) != nil {
		_ = texture.Destroy()
		return
	}
	s.sharp, s.core = texture, coreOf(words, size)
	word := words[s.core.Min.Y*size.X+s.core.Min.X]
	s.fill = sdl.Color{R: uint8(word >> 16), G: uint8(word >> 8), B: uint8(word), A: uint8(word >> 24)}
}

// coreOf returns a rectangle of one colour in the middle of a picture, or an empty one if it would be small.
func coreOf(words []uint32, size image.Point) image.Rectangle {
	const leastPixels = 4000
	middle := size.Div(2)
	color := words[middle.Y*size.X+middle.X]
	isEven := func(r image.Rectangle) bool {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			if slices.ContainsFunc(words[y*size.X:][r.Min.X:r.Max.X], func(word uint32) bool { return word != color }) {
				return false
			}
		}
		return true
	}
	// The least inset that clears the border and its round corners.
	whole := image.Rectangle{Max: size}
	for inset := range min(middle.X, middle.Y) {
		core := whole.Inset(inset)
		if core.Dx()*core.Dy() >= leastPixels && isEven(core) {
			return core
		}
	}
	return image.Rectangle{}
}

// stampSharp draws a sprite that is not zoomed.
func (p *painter) stampSharp(s stamp) error {
	whole := image.Rectangle{Max: s.area.Size()}
	core, fill := s.sprite.core.Intersect(whole), s.sprite.fill
	err := s.sprite.sharp.SetAlphaMod(s.opacity)
	if !p.isWarm { // an unseen pixel has the emulator compile now, and not in play, what a zoom needs
		p.isWarm = true
		dot := setRect(&p.to, image.Rect(0, 0, 1, 1))
		err = cmp.Or(err, s.sprite.texture.SetAlphaMod(0), p.renderer.Copy(s.sprite.texture, nil, dot))
	}
	for _, part := range [...]image.Rectangle{
		image.Rect(0, 0, whole.Max.X, core.Min.Y), image.Rect(0, core.Max.Y, whole.Max.X, whole.Max.Y),
		image.Rect(0, core.Min.Y, core.Min.X, core.Max.Y), image.Rect(core.Max.X, core.Min.Y, whole.Max.X, core.Max.Y),
	} {
		if !part.Empty() {
			err = cmp.Or(err, p.renderer.Copy(s.sprite.sharp, setRect(&p.from, part), setRect(&p.to, part.Add(s.area.Min))))
		}
	}
	if core.Empty() || fill.A == 0 {
		return err
	}
	return cmp.Or(err, p.renderer.SetDrawBlendMode(sdl.BLENDMODE_BLEND),
		p.renderer.SetDrawColor(fill.R, fill.G, fill.B, uint8((int(fill.A)*int(s.opacity)+127)/255)),
		p.renderer.FillRect(setRect(&p.to, core.Add(s.area.Min))))
}
