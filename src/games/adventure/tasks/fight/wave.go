package fight

import (
	"slices"

	"compuclick/src/games/adventure/stage"
)

// Attack is one wave of a fight: a Wave, or bugs in formation.
type Attack interface{ squads() Formed }

// Wave is bugs that come together, scattered in front of Martin.
type Wave []stage.Bug

func (w Wave) squads() Formed { return Formed{{scattered, w}} }

// Formed is a wave whose bugs come in formation.
type Formed []squad

func (f Formed) squads() Formed { return f }

// And adds more bugs to the wave, in a formation of their own.
func (f Formed) And(more Attack) Formed { return slices.Concat(f, more.squads()) }

type squad struct {
	formation formation
	bugs      []stage.Bug
}

type formation uint8

const (
	scattered formation = iota
	ring
	line
	pincer
	ambush
	perched
	// crowned is the champion, who comes straight ahead.
	crowned
)

// Ring comes all round Martin.
func Ring(bugs ...stage.Bug) Formed { return Formed{{ring, bugs}} }

// Line comes side by side, across the arena from him.
func Line(bugs ...stage.Bug) Formed { return Formed{{line, bugs}} }

// Pincer comes from his left and his right.
func Pincer(bugs ...stage.Bug) Formed { return Formed{{pincer, bugs}} }

// Ambush comes from behind the arena's cover. With none, it is scattered.
func Ambush(bugs ...stage.Bug) Formed { return Formed{{ambush, bugs}} }

// Perched comes on the arena's posts and ledges, which suits those that spit. With none free, it is scattered.
func Perched(bugs ...stage.Bug) Formed { return Formed{{perched, bugs}} }
