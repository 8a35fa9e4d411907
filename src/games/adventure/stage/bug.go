package stage

// Bug is a kind of enemy.
type Bug string

// The bugs. Half is only ever what a Splitter leaves. In a plan, each Mite stands for a swarm.
const (
	Crawler   Bug = "crawler"
	Spitter   Bug = "spitter"
	Charger   Bug = "charger"
	Splitter  Bug = "splitter"
	Half      Bug = "half"
	Blot      Bug = "blot"
	Bee       Bug = "bee"
	Smog      Bug = "smog"
	Glitch    Bug = "glitch"
	Shellback Bug = "shellback"
	Mite      Bug = "mite"
)

// Swarm returns how many come where a plan names one.
func (b Bug) Swarm() int {
	const mites = 4
	if b == Mite {
		return mites
	}
	return 1
}

// Pops counts the pops that some bugs of a plan take. A splitter takes three.
func Pops(bugs ...Bug) (pops int) {
	for _, bug := range bugs {
		pops += bug.Swarm()
		if bug == Splitter {
			pops += 2
		}
	}
	return pops
}
