package model

import (
	"compuclick/src/draw"
	"compuclick/src/mesh"
)

// Colors returns a person's own, for a portrait. The hair is the first thing that is drawn on a head.
func (p *Person) Colors() (skin, hair, coat draw.Color) {
	return p.looks.skin, mesh.Build(p.looks.head).Vertices[0].Color, p.looks.coat
}
