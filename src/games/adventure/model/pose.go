package model

import "compuclick/src/draw"

// Pose is what a person is doing. Each share runs from 0 to 1, and the caller eases it. They blend,
// and the zero Pose stands still.
type Pose struct {
	// Time, in seconds, makes them breathe and blink, and moves what they wear.
	Time float32
	// Stride is the distance walked, and Pace runs from 0, standing, to 1, running.
	Stride, Pace float32
	// Airborne is a share. Rising is 1 on the way up, and 0 on the way down. Land is the crouch after.
	Airborne, Rising, Land float32
	// Lean is into a turn, and Look turns the head. Each runs from −1, their left, to 1.
	Lean, Look float32
	// Aim points the right hand ahead, and Recoil kicks it back.
	Aim, Recoil float32
	// Flinch is for being hurt, Think for a question, and Carry holds something at CarryHeight.
	Flinch, Think, Carry float32
	// Ride surfs. Sit has the seat at the origin, and the legs out in front. Dive flies head first.
	Ride, Sit, Dive float32
	// Cheer throws both hands up, and Wave one. Dance repeats every DanceSeconds of Time.
	Cheer, Wave, Dance, Slump float32
	// Idle fidgets and looks round, for someone who has stood a long while.
	Idle float32
	// Mood is the face. With CalmFace, it follows from the rest of the pose.
	Mood Expression
	// Weapon is the colour of what is in the hand, if anything is.
	Weapon draw.Color
}

// Expression is the face that a person is making.
type Expression uint8

// The faces.
const (
	CalmFace Expression = iota
	HappyFace
	SurprisedFace
	DeterminedFace
	SadFace
)

// CarryHeight is where the foot of a carried thing goes, in metres.
const CarryHeight = 1.85

// DanceSeconds is the length of the dance.
const DanceSeconds = 4
