// Package gametest stands in for the app in a game's tests.
package gametest

import (
	"compuclick/src/learn"
	"compuclick/src/quiz/pack"
)

// Learner is a game.Learner that holds what it is given.
type Learner struct {
	Past      learn.Record
	Installed []pack.Pack
	Time      learn.Instant
}

// Record implements game.Learner.
func (l *Learner) Record() *learn.Record { return &l.Past }

// Packs implements game.Learner.
func (l *Learner) Packs() []pack.Pack { return l.Installed }

// Now implements game.Learner.
func (l *Learner) Now() learn.Instant { return l.Time }
