package computer

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/mesh"
)

// sprite is a picture in pixels: its rows, from the top, with spaces between. A dot is clear.
type sprite string

var inks = map[byte]draw.Color{
	'#': model.Ink, 'o': model.White, 'r': model.Red, 'y': model.Yellow, 'g': model.Green, 'b': model.Blue,
	'v': model.Violet, 'p': model.Pink, 'c': model.Cyan, 's': model.Steel, 'n': model.Orange, 'w': model.Cream,
}

// paint adds it flat, centred on the pen and seen from z, with pixels of 1 m.
func (s sprite) paint(p mesh.Pen) {
	rows := strings.Fields(string(s))
	for y, row := range rows {
		for x := 0; x < len(row); {
			run := len(row[x:]) - len(strings.TrimLeft(row[x:], row[x:x+1]))
			if row[x] != '.' {
				p.At(float32(len(row)-run)/2-float32(x), float32(len(rows)-1)/2-float32(y), 0).Panel(float32(run), 1, inks[row[x]])
			}
			x += run
		}
	}
}

// carve adds it with a dark body of some depth, hanging from the pen by the middle of its top row.
func (s sprite) carve(p mesh.Pen, depth float32) {
	rows := strings.Fields(string(s))
	span := func(row string) (middle, width float32) {
		width = float32(len(strings.Trim(row, ".")))
		return float32(len(strings.TrimLeft(row, "."))) - float32(len(row))/2 - width/2, width
	}
	tip, _ := span(rows[0])
	p = p.At(-tip, -float32(len(rows))/2, 0)
	for y, row := range rows {
		middle, width := span(row)
		p.At(middle, float32(len(rows)-1)/2-float32(y), 0).Block(width, 1, depth, draw.Hex(0x4A5184))
	}
	s.paint(p.At(0, 0, depth/2+0.05).Glow())
}

const (
	// pointer is an arrow, since one raised finger is rude.
	pointer sprite = `......#...... .....#o#..... .....#o#..... ....#ooo#.... ....#ooo#.... ...#ooooo#...
		...#ooooo#... ..#ooooooo#.. ..#ooooooo#.. .#ooooooooo#. #####ooo##### ....#ooo#.... ....#ooo#.... ....#rrr#.... ....#####....`
	palm sprite = `....########. ...#oo#oo#oo# ...#oo#oo#oo# ...#oo#oo#oo# ...#oo#oo#oo# ...#oo#oo#oo#
		.###oo#oo#oo# #oo#oooooooo# #oo#oooooooo# #ooooooooooo# .#oooooooooo# ..#ooooooooo# ...#ooooooo#. ...#rrrrrrr#. ...#########.`
	hourglass sprite = `ooooooo .oyyyo. .oyyyo. ..oyo.. ...y... ..o.o.. .o.y.o. .oyyyo. ooooooo`
	sadFace   sprite = `......o o....o. .....o. .....o. .....o. o....o. ......o`
	shieldOn  sprite = `ggggggg gggggog ggggogg gogoggg .gogggg ..ggg.. ...g...`
)

// icons lie about on the desktop: a folder, a letter, a picture and a tune.
var icons = [...]sprite{
	`nnn.... nnnnnnn yyyyyyy yyyyyyy yyyyyyy yyyyyyy`,
	`oooo.. ooooo. obbbbo oooooo obbbbo oooooo`,
	`ooooooo obbbbyo obbbbbo obggbbo ogggggo ooooooo`,
	`..pppp ..p..p ..p..p ppp.pp ppp.pp`,
}

// masks are the faces of the bosses whose attacks it copies, which it wears meanwhile.
var masks = map[boss.Attack]func() *draw.Mesh{
	stomp: maskOf(`...y..y..y... ...yyyyyyy... ...yyryryy... ..rrrrrrrrr.. .rrooorooorr. srro#oro#orrs
		.rrrrrrrrrrr. srr#o###o#rrs .rrr#####rrr. s.rrrrrrrrr.s`),
	stroke: maskOf(`.y.........y. .yy.r.r.r.yy. ..yrrrrrrry.. .rrsssssssrr. rrsooosooosrr .rso#oso#osr.
		rrsssssssssrr yysssrrrsssyy y.so#####os.y ...sssssss...`),
	page: maskOf(`.vvvvv.vvvvv. vwwwwwvwwwwwv vw###wvw###wv vwooowvwooowv vwo#owvwo#owv vwwwwwvwwwwwv
		vw#########wv vww#o#o#o#wwv vwwwwwvwwwwwv .vvvvvrvvvvv.`),
	keypad: maskOf(`.bbbbbbbbbbb. .bgggggggggb. .bg##ggg##gb. .bgg#ggg#ggb. .bggg###gggb. .bbbbbbbbbbb.
		.boobooobnnb. .bbbbbbbbbbb. .boobooobrrb. .bbbbbbbbbbb.`),
	cables: maskOf(`....sssss.... ...vvvvvvv... ..vvvvvvvvv.. ..vooovooov.. ..vo#ovo#ov.. v.vvvvvvvvv.v
		v..vv###vv..v vvvvvvvvvvvvv ..v.vv.vv.v.. .pp.p...p.pp.`),
}

func maskOf(s sprite) func() *draw.Mesh {
	return model.Lazy(func(p mesh.Pen) { s.paint(p.At(0, 0, glassAhead+0.03).Scale(0.175).Glow()) })
}
