package typeface

import (
	"bytes"
	"errors"
	"sync/atomic"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// fontFile is shared by the faces of a collection.
type fontFile struct {
	// data is nil if the file could not be read.
	data   *loading[[]byte]
	broken atomic.Bool
}

func newFontFile(arrived func(), open func() ([]byte, error)) *fontFile {
	file := &fontFile{}
	file.data = newLoading(arrived, func() []byte {
		data, err := open()
		if err != nil {
			file.broken.Store(true)
			return nil
		}
		return data
	})
	return file
}

// face is a font that may be chosen, whether or not it has been loaded.
type face struct {
	Source
	family string
	weight font.Weight
	// emoji is set for a font of colour pictures, which is never used for text.
	emoji bool
	has   func(rune) bool
	file  *fontFile
	// parsed is wanted only for shaping. It is nil if the font is damaged.
	parsed *loading[*parsedFace]
}

// parsedFace is a face that is ready for shaping.
type parsedFace struct {
	*font.Face
	// pictures is nil unless it is a font of emoji.
	pictures pictures
}

func (f *face) parse() (parsed *parsedFace) {
	defer func() {
		_ = recover() // the parsers trust some of a font's own offsets
		if parsed == nil {
			f.file.broken.Store(true)
		}
	}()
	parse := parseText
	if f.emoji {
		parse = parseEmoji
	}
	parsed, _ = parse(f.file.data.wait(), f.Index) // the next best font is taken instead
	return parsed
}

func parseText(data []byte, index int) (*parsedFace, error) {
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if index >= len(loaders) {
		return nil, errors.New("the collection has no such face")
	}
	parsed, err := font.NewFont(loaders[index])
	if err != nil {
		return nil, err
	}
	return &parsedFace{Face: font.NewFace(parsed)}, nil
}
