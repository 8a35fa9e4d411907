package model

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/wardrobe"
)

// drawnBy returns the models that a function adds at the origin.
func drawnBy(add func(*draw.World, draw.Model)) []draw.Model {
	var world draw.World
	add(&world, draw.Model{Place: mgl32.Ident4()})
	return world.Models
}

func verticesOf(models []draw.Model) (all []draw.Vertex) {
	for _, m := range models {
		all = append(all, m.Mesh.Vertices...)
	}
	return all
}

func martinAndRobot(options game.Options) []draw.Model {
	return drawnBy(func(world *draw.World, like draw.Model) {
		MartinOf(options).Draw(world, like, Pose{})
		RobotOf("guest", options).Draw(world, like, RobotPose{})
	})
}

func TestEverythingSoldChangesAModelOrTheSparksOrStaysOnTheShelf(t *testing.T) {
	shelf := []wardrobe.ThingID{"cactus", "duck", "goldfish", "lava-lamp", "console", "rocket", "diamond", "trophy"}
	type appearance struct {
		vertices []draw.Vertex
		sparks   []draw.Color
	}
	seen := map[wardrobe.ThingID]appearance{"nothing": {verticesOf(martinAndRobot(nil)), SparksOf(nil)}}
	for id, options := range wardrobe.EachThingWorn() {
		if slices.Contains(shelf, id) {
			continue
		}
		models := martinAndRobot(options)
		this := appearance{verticesOf(models), SparksOf(options)}
		for otherID, other := range seen {
			if slices.Equal(this.vertices, other.vertices) && slices.Equal(this.sparks, other.sparks) {
				t.Errorf("%s looks like %s", id, otherID)
			}
		}
		if !slices.Equal(models, martinAndRobot(options)) {
			t.Errorf("%s is built again for each frame", id)
		}
		if paint := wardrobe.OutfitOf("", options).Look().Paint; paint != "" && robotPaints[paint].back == nil {
			t.Errorf("%s has colours but no pattern", id)
		}
		seen[id] = this
	}
}

func TestMartinKeepsToHisBudgetInAnythingSold(t *testing.T) {
	for _, clothes := range append(wardrobe.AllClothes(), wardrobe.Clothes{}) {
		models := drawnBy(func(world *draw.World, like draw.Model) { martinIn(clothes).Draw(world, like, Pose{Weapon: Red}) })
		expectBudget(t, fmt.Sprint(clothes), models, 920, 12)
	}
}

func TestEachPartThatARobotIsBornWithHasItsOwnShape(t *testing.T) {
	bit := wardrobe.Outfit{}.Look()
	looks := map[wardrobe.Look]bool{}
	for i := range 200 {
		born := wardrobe.OutfitOf(fmt.Sprint("pupil", i), nil).Look()
		head, antenna, ears, eyes, badge := bit, bit, bit, bit, bit
		head.Head, antenna.Antenna, ears.Ears, eyes.Eyes, badge.Badge = born.Head, born.Antenna, born.Ears, born.Eyes, born.Badge
		for _, look := range []wardrobe.Look{head, antenna, ears, eyes, badge} {
			looks[look] = true
		}
	}
	var seen [][]draw.Vertex
	for look := range looks {
		models := drawnBy(func(world *draw.World, like draw.Model) { robotLike(look).Draw(world, like, RobotPose{}) })
		expectBudget(t, fmt.Sprint(look), models, 380, 5)
		vertices := verticesOf(models)
		if slices.ContainsFunc(seen, func(other []draw.Vertex) bool { return slices.Equal(vertices, other) }) {
			t.Errorf("%+v looks like another", look)
		}
		seen = append(seen, vertices)
	}
}
