package mesh

import (
	"strings"

	"compuclick/src/draw"
)

// glyphs are for scenery only. What has to be read is drawn as text.
var glyphs = map[rune]string{
	'1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###", '3': "### ..# .## ..# ###", '4': "#.# #.# ### ..# ..#",
	'5': "### #.. ### ..# ###", '7': "### ..# ..# .#. .#.", '8': "### #.# ### #.# ###", '9': "### #.# ### ..# ###",
	'0': "### #.# #.# #.# ###", '?': "### ..# .## ... .#.", '!': "# # # . #",
	'+': "..#.. ..#.. ##### ..#.. ..#..", '−': "..... ..... ##### ..... .....", '×': "#...# .#.#. ..#.. .#.#. #...#",
	'÷': "..#.. ..... ##### ..... ..#..", '=': "..... ##### ..... ##### .....",
	'A': ".#. #.# ### #.# #.#", 'B': "##. #.# ##. #.# ##.", 'C': ".## #.. #.. #.. .##", 'E': "### #.. ##. #.. ###",
	'F': "### #.. ##. #.. #..", 'I': "### .#. .#. .#. ###", 'M': "#...# ##.## #.#.# #...# #...#", 'O': ".##. #..# #..# #..# .##.",
	'R': "##. #.# ##. #.# #.#", 'S': ".## #.. .#. ..# ##.", 'T': "### .#. .#. .#. .#.", 'U': "#.# #.# #.# #.# ###",
	'Z': "### ..# .#. #.. ###",
	'山': "..#.. #.#.# #.#.# #.#.# #####", '中': "..#.. ##### #.#.# ##### ..#..", '王': "##### ..#.. .###. ..#.. #####",
	'田': "##### #.#.# ##### #.#.# #####", '上': "..#.. ..### ..#.. ..#.. #####",
}

// Text adds blocky characters of a height, centred on the pen, to be read looking along z. With no
// depth they are flat.
func (p Pen) Text(text string, height, depth float32, color draw.Color) {
	const rows = 5
	var lines [rows]string
	for _, r := range text {
		for i, row := range strings.Fields(glyphs[r]) {
			lines[i] += row + "."
		}
	}
	dot := height / rows
	for y, line := range lines {
		for x := 0; x < len(line); x++ {
			run := strings.IndexByte(line[x:], '.')
			if run == 0 {
				continue
			}
			at := p.At((float32(x)+float32(run-len(line)+1)/2)*dot, float32(rows/2-y)*dot, 0)
			if x += run; depth > 0 {
				at.Block(float32(run)*dot, dot, depth, color)
			} else {
				at.Turn(180).Panel(float32(run)*dot, dot, color)
			}
		}
	}
}
