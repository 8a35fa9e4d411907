package draw

import "slices"

// Role is what a region is to the player. The values are those of the screen file.
type Role string

// The roles.
const (
	RoleButton   Role = "button"
	RoleText     Role = "text"
	RoleInput    Role = "input"
	RoleMessage  Role = "message"
	RoleQuestion Role = "question"
	RoleChoice   Role = "choice"
	RolePicture  Role = "picture"
	RolePowerup  Role = "powerup"
	RoleEffect   Role = "effect"
	RoleTile     Role = "tile"
	RoleScore    Role = "score"
	RoleTimer    Role = "timer"
	RoleMoves    Role = "moves"
	RoleHP       Role = "hp"
	RoleSP       Role = "sp"
)

// Target names a thing that can be clicked. The zero Target is the background.
type Target struct {
	Name  string
	Index int
}

// Nth returns the target of the same name with another index.
func (t Target) Nth(index int) Target { return Target{t.Name, index} }

// Region describes one part of the picture.
type Region struct {
	Role   Role
	Text   string
	Box    Rect
	Target Target
}

// Describe adds a region to the frame, unless it has no role.
func (l *List) Describe(region Region) {
	if region.Role != "" {
		l.Regions = append(l.Regions, region)
	}
}

// Hit returns the topmost target at a point.
func (l *List) Hit(p Vec) Target {
	for _, region := range slices.Backward(l.Regions) {
		if region.Target != (Target{}) && region.Box.Contains(p) {
			return region.Target
		}
	}
	return Target{}
}

// Find returns the first region with that role.
func (l *List) Find(role Role) (Region, bool) {
	for _, region := range l.Regions {
		if region.Role == role {
			return region, true
		}
	}
	return Region{}, false
}

// Same reports whether two frames look and behave alike.
func (l *List) Same(other *List) bool {
	return l.Backdrop == other.Backdrop && l.Veil == other.Veil && l.World.same(&other.World) &&
		slices.Equal(l.Ops, other.Ops) && slices.Equal(l.Regions, other.Regions)
}
