package mark

import (
	"math/big"
	"strings"
)

// compareAmounts compares by exact value, and then by the form that is asked for.
func compareAmounts(key, typed *amount, form Form) match {
	if key == nil || typed == nil || key.label != typed.label && key.label != "" && typed.label != "" {
		return different
	}
	fit := compareMeasures(key, typed, typed.value)
	if fit == different && typed.abroad != nil {
		return min(near, compareMeasures(key, typed, typed.abroad))
	}
	if !fit.isRight() {
		return fit
	}
	if key.code != "" && key.isBare() && key.code != typed.code {
		return near
	}
	if key.label != typed.label {
		fit = shortened
	}
	return min(fit, bestForStyle(key, typed, form))
}

// compareMeasures compares key with a value in typed's unit.
func compareMeasures(key, typed *amount, value *big.Rat) match {
	sameNumber := equal(key.value, value)
	switch {
	case key.units != nil && typed.units != nil:
		return compareInUnits(key, typed.units, value)
	case key.isBare() && typed.isBare():
		return sameValue.when(sameNumber)
	case typed.isBare():
		return compareWithBare(key, value)
	case key.isBare() && anyMeasures(typed.units, share) && equal(key.value, product(value, typed.units[0].size)):
		return sameValue
	case key.isBare():
		// The key does not say whether that is the right unit.
		return near.when(sameNumber)
	case key.noun == typed.noun:
		return sameValue.when(sameNumber)
	}
	bothNouns := key.noun != "" && typed.noun != ""
	return near.when(sameNumber && bothNouns && (strings.HasPrefix(key.noun, typed.noun) || strings.HasPrefix(typed.noun, key.noun)))
}

func compareInUnits(key *amount, typed []unit, value *big.Rat) match {
	for _, keyUnit := range key.units {
		for _, typedUnit := range typed {
			if keyUnit.measures != typedUnit.measures || !equal(product(key.value, keyUnit.size), product(value, typedUnit.size)) {
				continue
			}
			// A key of 90° does not say that it is a temperature.
			if anyMeasures(key.units, angle) && !anyMeasures(typed, angle) {
				return near
			}
			return sameValue
		}
	}
	return different
}

// compareWithBare compares a key that has a unit or a noun with a number that has none.
func compareWithBare(key *amount, value *big.Rat) match {
	switch {
	case equal(key.value, value) && key.needsName:
		return near
	case equal(key.value, value):
		return shortened
	case key.units == nil:
		return different
	}
	inMainUnit := equal(product(key.value, key.units[0].size), value)
	if anyMeasures(key.units, share) && !value.IsInt() {
		return sameValue.when(inMainUnit)
	}
	// 1 may be meant for 100%, 0.50 for 50p, and 90 for "1 h 30 min".
	if anyMeasures(key.units, share) || anyMeasures(key.units, "sterling") || anyMeasures(key.units, "us-dollars") {
		return near.when(inMainUnit)
	}
	return near.when(key.smallestPart != nil && equal(key.value, product(value, key.smallestPart)))
}

// bestForStyle returns the best that a right value can be marked, as it is written.
func bestForStyle(key, typed *amount, form Form) match {
	sameStyle := key.style == typed.style && (key.below == nil && typed.below == nil || equal(key.below, typed.below))
	sameUnit := shareUnit(key.units, typed.units) || typed.units == nil && equal(key.value, typed.value)
	// 56/8 is a sum, and not its answer.
	isDivision := typed.style == fraction && typed.value.IsInt() && !typed.inWords
	switch {
	case form == Simplest && !sameStyle && !typed.inLowestTerms():
		return different
	case form == Simplest && !sameStyle:
		return near
	case form == Notation && (!sameStyle || !sameUnit || key.inWords != typed.inWords):
		return near
	case key.style == decimal && isDivision:
		return near
	}
	return sameValue
}
