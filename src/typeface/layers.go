package typeface

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// colr is a font of coloured outlines: flat layers as in Segoe UI Emoji, or a tree of paints as in
// the newer Noto Color Emoji.
type colr struct {
	glyphs  tables.COLR1
	palette palette
	// outlines reads each from the mapped file as it is wanted.
	outlines *sfnt.Font
}

func parseCOLR(data []byte, index int, raw map[string][]byte) (pictures, error) {
	table := raw["COLR"]
	// Where a font has flat layers as well as a tree, they take far less memory and time.
	if version, flatGlyphs := number16(table, 0), number16(table, 2); version > 0 && flatGlyphs > 0 {
		table = slices.Concat([]byte{0, 0}, table[2:])
	}
	glyphs, err := tables.ParseCOLR(table)
	if err != nil {
		return nil, err
	}
	colours, _, err := tables.ParseCPAL(raw["CPAL"])
	if err != nil {
		return nil, err
	}
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil, err
	}
	outlines, err := collection.Font(index)
	if err != nil {
		return nil, err
	}
	return &colr{glyphs, colours.ColorRecordsArray[colours.ColorRecordIndices[0]:], outlines}, nil
}

// brush is where and how a paint is put on.
type brush struct {
	on *image.RGBA
	// toPixels takes the font's units to the picture's.
	toPixels mgl32.Mat3
	// clip is nil until an outline is reached.
	clip  *image.Alpha
	depth int
}

func (c *colr) draw(on *image.RGBA, glyph font.GID, x, y, pixels float32) {
	scale := pixels / float32(c.outlines.UnitsPerEm())
	b := brush{on: on, toPixels: mgl32.Translate2D(x, y).Mul3(mgl32.Scale2D(scale, -scale))}
	paint, found := c.glyphs.Search(tables.GlyphID(glyph))
	if !found { // such as the letters that Windows shows for a flag
		paint = tables.PaintGlyph{GlyphID: uint16(glyph), Paint: tables.PaintSolid{PaletteIndex: noColour, Alpha: opaque}}
	}
	c.paint(b, paint)
}

func (c *colr) paint(b brush, paint tables.PaintTable) {
	const deepest = 64 // a damaged font may refer to itself
	b.depth++
	if b.depth > deepest {
		return
	}
	switch p := paint.(type) {
	case tables.PaintColrLayersResolved:
		for _, layer := range p {
			flat := tables.PaintSolid{PaletteIndex: layer.PaletteIndex, Alpha: opaque}
			c.paint(b, tables.PaintGlyph{GlyphID: layer.GlyphID, Paint: flat})
		}
	case tables.PaintColrLayers:
		layers, _ := c.glyphs.LayerList.Resolve(p)
		for _, layer := range layers {
			c.paint(b, layer)
		}
	case tables.PaintColrGlyph:
		other, _ := c.glyphs.Search(p.GlyphID)
		c.paint(b, other)
	case tables.PaintGlyph:
		b.clip = c.outline(b, p.GlyphID)
		c.paint(b, p.Paint)
	case tables.PaintComposite:
		c.composite(b, p)
	default:
		if inner, transform := transformOf(paint); inner != nil {
			b.toPixels = b.toPixels.Mul3(transform)
			c.paint(b, inner)
		} else {
			b.fill(c.palette.shader(paint))
		}
	}
}

// outline returns the part of the brush's clip that a glyph covers.
func (c *colr) outline(b brush, glyph uint16) *image.Alpha {
	inUnits := fixed.I(int(c.outlines.UnitsPerEm()))
	segments, _ := c.outlines.LoadGlyph(nil, sfnt.GlyphIndex(glyph), inUnits, nil) // with none, nothing is covered
	path := make([]opentype.Segment, len(segments))
	var area image.Rectangle
	for i, segment := range segments {
		path[i].Op = opentype.SegmentOp(segment.Op)
		for j := range path[i].ArgsSlice() {
			from := segment.Args[j]
			at := b.toPixels.Mul3x1(mgl32.Vec3{float32(from.X) / 64, -float32(from.Y) / 64, 1})
			path[i].Args[j] = opentype.SegmentPoint{X: at[0], Y: at[1]}
			area = area.Union(image.Rect(-1, -1, 2, 2).Add(image.Pt(int(at[0]), int(at[1]))))
		}
	}
	mask := image.NewAlpha(area.Intersect(b.on.Rect))
	if mask.Rect.Empty() {
		return mask
	}
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	trace(pen, path, func(at opentype.SegmentPoint) (float32, float32) {
		return at.X - float32(mask.Rect.Min.X), at.Y - float32(mask.Rect.Min.Y)
	})
	if b.clip == nil {
		pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	} else {
		pen.Draw(mask, mask.Rect, b.clip, mask.Rect.Min)
	}
	return mask
}

// composite knows the modes that cut or stack. The others only shade, and are left out.
func (c *colr) composite(b brush, p tables.PaintComposite) {
	switch p.CompositeMode {
	case tables.CompositeSrcIn:
		c.paintWithin(b, p.SourcePaint, p.BackdropPaint)
	case tables.CompositeDestIn:
		c.paintWithin(b, p.BackdropPaint, p.SourcePaint)
	case tables.CompositeSrcOver:
		c.paint(b, p.BackdropPaint)
		c.paint(b, p.SourcePaint)
	default:
		c.paint(b, p.BackdropPaint)
	}
}

func (c *colr) paintWithin(b brush, paint, shape tables.PaintTable) {
	scratch := b
	scratch.on = image.NewRGBA(b.on.Rect)
	c.paint(scratch, shape)
	b.clip = image.NewAlpha(b.on.Rect)
	draw.Draw(b.clip, b.clip.Rect, scratch.on, b.clip.Rect.Min, draw.Src)
	c.paint(b, paint)
}

// transformOf returns the paint that another moves, or nil if it moves none.
func transformOf(paint tables.PaintTable) (tables.PaintTable, mgl32.Mat3) {
	scale := func(x, y tables.Fixed214) mgl32.Mat3 { return mgl32.Scale2D(fraction(x), fraction(y)) }
	rotate := func(halfTurns tables.Fixed214) mgl32.Mat3 { return mgl32.HomogRotate2D(fraction(halfTurns) * math.Pi) }
	around := func(x, y int16, transform mgl32.Mat3) mgl32.Mat3 {
		there := mgl32.Translate2D(float32(x), float32(y))
		return there.Mul3(transform).Mul3(there.Inv())
	}
	switch p := paint.(type) {
	case tables.PaintTransform:
		t := p.Transform
		return p.Paint, mgl32.Mat3{t.Xx, t.Yx, 0, t.Xy, t.Yy, 0, t.Dx, t.Dy, 1}
	case tables.PaintTranslate:
		return p.Paint, mgl32.Translate2D(float32(p.Dx), float32(p.Dy))
	case tables.PaintScale:
		return p.Paint, scale(p.ScaleX, p.ScaleY)
	case tables.PaintScaleAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, scale(p.ScaleX, p.ScaleY))
	case tables.PaintScaleUniform:
		return p.Paint, scale(p.Scale, p.Scale)
	case tables.PaintScaleUniformAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, scale(p.Scale, p.Scale))
	case tables.PaintRotate:
		return p.Paint, rotate(p.Angle)
	case tables.PaintRotateAroundCenter:
		return p.Paint, around(p.CenterX, p.CenterY, rotate(p.Angle))
	}
	return nil, mgl32.Mat3{}
}
