package scenery

import "compuclick/src/ui"

// DrawBoard sets the backdrop to the ground of the map.
func DrawBoard(c *ui.Canvas) { c.Backdrop = ui.Backdrop }
