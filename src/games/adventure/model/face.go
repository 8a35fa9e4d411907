package model

import (
	"compuclick/src/games/adventure/model/sculpt"
)

// The faces that follow from a pose, and cannot be asked for.
const (
	blinkingFace = SadFace + 1 + iota
	wincingFace
	thinkingFace
	faceCount
)

func (pose *Pose) face() Expression {
	switch {
	case pose.Flinch > 0.3:
		return wincingFace
	case pose.Mood != CalmFace:
		return min(pose.Mood, SadFace)
	case max(pose.Cheer, pose.Wave, pose.Dance) > 0.4:
		return HappyFace
	case pose.Slump > 0.4:
		return SadFace
	case max(pose.Aim, pose.Dive, pose.Carry) > 0.4:
		return DeterminedFace
	case isBlinking(pose.Time):
		return blinkingFace
	case pose.Think > 0.4:
		return thinkingFace
	}
	return CalmFace
}

// Where a face's features are, in metres from the neck.
const faceFront, eyeHeight, eyeOffset = 0.36, 0.34, 0.165

// headPlan is round, with a flat front for the face.
var headPlan = []float32{0.25, faceFront, 0.39, 0.2, 0.42, -0.04, 0.27, -0.3, -0.27, -0.3, -0.42, -0.04, -0.39, 0.2, -0.25, faceFront}

var mouthColor, blushColor = hex(0x8A2B3A), hex(0xFF8F85)

func (l personLooks) drawHead(p pen, face Expression) {
	sculpt.Loft(p, headPlan, l.skin, 0.45, -0.02, 0.86, 0.05, 1, 0.18, 1, 0.48, 0.72, 0.63)
	front := p.At(0, 0, faceFront+0.012)
	pair(func(side float32) {
		p.At(side*0.42, 0.28, 0.05).Stretch(0.8, 1.1, 0.7).Gem(0.085, l.skin)
		sculpt.Dot(front.At(side*0.235, 0.18, -0.008).Stretch(1.3, 0.8, 1), 0.042, l.skin.Mix(blushColor, 0.65))
		drawPersonsEye(front.At(side*eyeOffset, eyeHeight, 0).Glow(), side, face)
	})
	drawPersonsMouth(front.At(0, 0.15, -0.004).Glow(), face)
	l.head(p)
}

func drawPersonsEye(p pen, side float32, face Expression) {
	open := func(p pen, width, height float32) {
		sculpt.Oval(p, width, height, Ink)
		sculpt.Dot(p.At(0.016, height*0.4, 0.004), width*0.42, White)
	}
	brow := func(inner, outer float32) {
		sculpt.Stroke(p.At(0, 0, 0.006), 0.032, Ink, -side*0.075, inner, side*0.075, outer)
	}
	switch face {
	case HappyFace:
		sculpt.Stroke(p.At(0, -0.03, 0), 0.036, Ink, sculpt.Arc(5, 0.065, 0.07, 0, 180)...)
	case blinkingFace:
		sculpt.Stroke(p, 0.028, Ink, sculpt.Arc(4, 0.065, 0.03, 180, 360)...)
	case wincingFace:
		sculpt.Stroke(p, 0.034, Ink, side*0.06, 0.06, -side*0.05, 0)
		sculpt.Stroke(p, 0.034, Ink, side*0.06, -0.06, -side*0.05, 0)
	case SurprisedFace:
		sculpt.Oval(p.At(0, 0, -0.004), 0.09, 0.1, White)
		open(p, 0.04, 0.046)
	case DeterminedFace:
		open(p.At(0, -0.015, 0), 0.056, 0.068)
		brow(0.035, 0.09)
	case SadFace:
		open(p.At(0, -0.025, 0), 0.058, 0.066)
		brow(0.095, 0.04)
	case thinkingFace:
		open(p.At(0.03, 0.025, 0), 0.052, 0.07)
	default:
		open(p.At(-side*0.008, 0, 0), 0.058, 0.084)
	}
}

func drawPersonsMouth(p pen, face Expression) {
	switch face {
	case HappyFace:
		sculpt.Flat(p.At(0, 0.03, 0), mouthColor, sculpt.Arc(6, 0.095, 0.11, 180, 360)...)
		sculpt.Dot(p.At(0, -0.04, 0.004).Stretch(1.5, 1, 1), 0.03, blushColor)
	case SurprisedFace, wincingFace:
		sculpt.Oval(p.At(0, -0.015, 0), 0.048, 0.056, mouthColor)
	case DeterminedFace:
		sculpt.Stroke(p, 0.026, mouthColor, -0.06, -0.005, 0.02, -0.012, 0.07, 0.015)
	case SadFace:
		sculpt.Stroke(p.At(0, -0.04, 0), 0.024, mouthColor, sculpt.Arc(4, 0.06, 0.045, 15, 165)...)
	case thinkingFace:
		sculpt.Stroke(p, 0.024, mouthColor, -0.01, -0.01, 0.06, 0.005)
	default:
		sculpt.Stroke(p.At(0, 0.03, 0), 0.024, mouthColor, sculpt.Arc(5, 0.075, 0.055, 200, 340)...)
	}
}
