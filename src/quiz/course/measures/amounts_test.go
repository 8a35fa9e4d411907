package measures_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

var (
	writtenAmount = regexp.MustCompile(`([\d.,]+) (km/h|m/s|km|cm|mm|ml|min|kg|[mgLhs])\b`)
	inBaseUnits   = map[string]float64{
		"km": 1000, "m": 1, "cm": 0.01, "mm": 0.001, "kg": 1000, "g": 1, "L": 1000, "ml": 1,
		"h": 3600, "min": 60, "s": 1, "km/h": 1 / 3.6, "m/s": 1,
	}
)

func valueOf(text string) float64 {
	value, _ := coursetest.Size(text).Float64()
	return value
}

func isNear(a, b float64) bool { return math.Abs(a-b) < 1e-6*math.Abs(b) }

// amountIn adds up the amounts in a text, in metres, grams, millilitres or seconds.
func amountIn(text string) (sum float64) {
	for _, parts := range writtenAmount.FindAllStringSubmatch(text, -1) {
		sum += valueOf(parts[1]) * inBaseUnits[parts[2]]
	}
	return sum
}

func balances(prompt kit.Prompt, choice quiz.Content) bool {
	left, right, _ := strings.Cut(strings.Replace(words.English(prompt.Maths), quiz.Gap, choice.Plain(), 1), "=")
	return isNear(amountIn(left), amountIn(right))
}

// isSteady reports whether a text's speed and time make its distance.
func isSteady(text string) bool {
	var distance, time, speed float64
	for _, parts := range writtenAmount.FindAllStringSubmatch(text, -1) {
		switch parts[2] {
		case "km/h", "m/s":
			speed = amountIn(parts[0])
		case "km", "m":
			distance = amountIn(parts[0])
		default:
			time = amountIn(parts[0])
		}
	}
	return isNear(speed*time, distance)
}

func fitsJourney(prompt kit.Prompt, choice quiz.Content) bool {
	return isSteady(words.English(prompt.Words) + " " + choice.Plain())
}

func hasSpeed(prompt kit.Prompt, choice quiz.Content) bool {
	return isSteady(words.English(prompt.Maths) + " " + choice.Plain())
}

// priced adds up the labels at one end of a picture: coins are above a height, and price tags below it.
func priced(picture *quiz.Picture, areTags bool) (sum float64) {
	for _, label := range picture.Labels {
		if label.At.Y > 100 == areTags {
			sum += valueOf(label.Phrase.Name)
		}
	}
	return sum
}

func worthOfCoins(prompt kit.Prompt, choice quiz.Content) bool {
	return valueOf(choice.Plain()) == priced(prompt.Picture, false)
}

func settlesSale(prompt kit.Prompt, choice quiz.Content) bool {
	cost, coins, paid := priced(prompt.Picture, true), priced(prompt.Picture, false), coursetest.Numbers(prompt.Words)
	if len(paid) == 0 {
		return isNear(valueOf(choice.Plain()), cost)
	}
	return isNear(valueOf(choice.Plain())+cost, float64(paid[0])) && (coins == 0 || coins == float64(paid[0]))
}

// thingIn returns how far the filled shapes in the top half of a picture reach to the left and right.
func thingIn(picture *quiz.Picture) (left, right float32) {
	left = picture.Art.W
	for _, layer := range picture.Art.Layers {
		for _, point := range layer.Path {
			if layer.Filled && point.Y < picture.Art.H*0.45 {
				left, right = min(left, point.X), max(right, point.X)
			}
		}
	}
	return left, right
}

func cubesLong(prompt kit.Prompt, choice quiz.Content) bool {
	left, right := thingIn(prompt.Picture)
	cubes := 0
	for _, layer := range prompt.Picture.Art.Layers {
		path := layer.Path
		if layer.Filled && len(path) == 5 && path[0].Y > prompt.Picture.Art.H/2 && path[0].X > left-1 && path[1].X < right+1 {
			cubes++
		}
	}
	return choice.Plain() == strconv.Itoa(cubes)
}

func onRuler(prompt kit.Prompt, choice quiz.Content) bool {
	left, right := thingIn(prompt.Picture)
	centimetre := prompt.Picture.Labels[1].At.X - prompt.Picture.Labels[0].At.X
	return math.Abs(float64((right-left)/centimetre)-100*amountIn(choice.Plain())) < 0.02
}

// onScale measures the needle's angle, or the top of the liquid, against the lowest and the highest number.
func onScale(prompt kit.Prompt, choice quiz.Content) bool {
	layers := prompt.Picture.Art.Layers
	numbers := slices.DeleteFunc(slices.Clone(prompt.Picture.Labels), func(l quiz.Label) bool { return coursetest.Size(l.Phrase.Name) == nil })
	first, last := numbers[0], numbers[len(numbers)-1]
	var share float64
	if first.At.X == last.At.X {
		liquid := layers[slices.IndexFunc(layers, func(l draw.Layer) bool { return l.Filled && len(l.Path) == 5 && l.Top != figure.Cream })]
		share = float64((liquid.Path[0].Y - first.At.Y) / (last.At.Y - first.At.Y))
	} else {
		needle := layers[len(layers)-2].Path
		turned := func(to draw.Vec) float64 {
			return math.Mod(bearing(to.Sub(needle[0]))-bearing(first.At.Sub(needle[0]))+360, 360)
		}
		share = turned(needle[1]) / turned(last.At)
	}
	return math.Abs(share*valueOf(last.Phrase.Name)-valueOf(strings.Fields(choice.Plain())[0])) < 0.01
}
