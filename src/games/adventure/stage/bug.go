package stage

// Bug is a kind of enemy.
type Bug string

// The bugs. Half is only ever what a Splitter leaves.
const (
	Crawler  Bug = "crawler"
	Spitter  Bug = "spitter"
	Charger  Bug = "charger"
	Splitter Bug = "splitter"
	Half     Bug = "half"
	Blot     Bug = "blot"
	Bee      Bug = "bee"
	Smog     Bug = "smog"
	Glitch   Bug = "glitch"
)

// Pops counts the pops that some bugs take. A splitter takes three.
func Pops(bugs ...Bug) (pops int) {
	for _, bug := range bugs {
		pops++
		if bug == Splitter {
			pops += 2
		}
	}
	return pops
}
