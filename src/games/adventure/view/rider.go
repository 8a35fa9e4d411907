package view

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

// CarryHero moves Martin, who has been drawn already, by a matrix in the world. It is for a ride that banks or loops.
func (s Scene) CarryHero(by mgl32.Mat4) {
	// He is drawn again only to learn which of the models are his.
	end := len(s.Into.Models)
	s.Martin.Draw(s.Into, draw.Model{Place: s.HeroPlace()}, s.Pose)
	again := s.Into.Models[end:]
	s.Into.Models = s.Into.Models[:end]
	first := slices.IndexFunc(s.Into.Models, func(m draw.Model) bool { return m.Mesh == again[0].Mesh && m.Place == again[0].Place })
	for i := first; first >= 0 && i < min(first+len(again), end); i++ {
		s.Into.Models[i].Place = by.Mul4(s.Into.Models[i].Place)
	}
}
