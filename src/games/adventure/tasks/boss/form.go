// Package boss is what all bosses share.
package boss

// Form tells a boss's first fight from its second.
type Form uint8

// Risen is the same boss brought back in Final 1.
const (
	First Form = iota
	Risen
)
