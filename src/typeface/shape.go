package typeface

import (
	"image"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// shape chooses the piece's glyphs. The input has the whole line, so that letters join across pieces.
func (p *Piece) shape(input shaping.Input) {
	p.Kind = Shaped
	if p.face.pictures != nil {
		p.Kind = Emoji
	} else if p.level%2 == 1 {
		input.Direction = di.DirectionRTL
	}
	input.Face = p.face.Face
	input.Size = fixed.I(p.pixels)
	input.Language = language.ScriptToLang[input.Script].Language()
	p.fonts.shapingLock.Lock()
	defer p.fonts.shapingLock.Unlock()
	output := p.fonts.shaper.ShapeNoExtents(input)
	p.glyphs = output.Glyphs
	p.Width = output.Advance.Ceil()
}

// bounds is as far as the piece's ink may reach from the left end of its baseline.
func (p *Piece) bounds() image.Rectangle {
	return image.Rect(-p.pixels/4, -p.pixels*3/2, p.Width+p.pixels/4, p.pixels*3/4)
}

// eachGlyph visits the glyphs from the left, with the origin of each in pixels.
func (p *Piece) eachGlyph(visit func(glyph font.GID, x, y float32)) {
	var along fixed.Int26_6
	for _, glyph := range p.glyphs {
		visit(glyph.GlyphID, float32(along+glyph.XOffset)/64, -float32(glyph.YOffset)/64)
		along += glyph.Advance
	}
}

// Mask draws a Shaped piece. The left end of its baseline is at the origin.
func (p *Piece) Mask() *image.Alpha {
	p.fonts.shapingLock.Lock()
	defer p.fonts.shapingLock.Unlock()
	mask := image.NewAlpha(p.bounds())
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	scale := float32(p.pixels) / float32(p.face.Upem())
	p.eachGlyph(func(glyph font.GID, x, y float32) {
		outline, _ := p.face.GlyphDataOutline(glyph)
		left := x - float32(mask.Rect.Min.X)
		base := y - float32(mask.Rect.Min.Y)
		trace(pen, outline.Segments, func(at opentype.SegmentPoint) (float32, float32) {
			return left + at.X*scale, base - at.Y*scale
		})
	})
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func trace(pen *vector.Rasterizer, outline []opentype.Segment, place func(opentype.SegmentPoint) (x, y float32)) {
	for _, segment := range outline {
		ax, ay := place(segment.Args[0])
		bx, by := place(segment.Args[1])
		cx, cy := place(segment.Args[2])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(ax, ay)
		case opentype.SegmentOpLineTo:
			pen.LineTo(ax, ay)
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(ax, ay, bx, by)
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
	pen.ClosePath()
}
