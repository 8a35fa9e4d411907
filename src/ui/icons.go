package ui

import "compuclick/src/draw"

// Icon returns a picture on the 24 by 24 grid that all icons share.
func Icon(layers ...draw.Layer) *draw.Art { return &draw.Art{W: 24, H: 24, Layers: layers} }

// Pen returns a path as icons draw their lines.
func Pen(path draw.Path) draw.Layer { return path.Stroke(2.8, draw.Ink) }

func penLine(xy ...float32) draw.Layer { return Pen(draw.Line(xy...)) }

func speaker() draw.Layer {
	return draw.Line(3, 10, 7, 10, 12, 5, 12, 19, 7, 14, 3, 14).Blob(2, draw.Ink)
}

func gear() *draw.Art {
	layers := []draw.Layer{draw.Circle(12, 12, 5.8).Stroke(4.4, draw.Ink)}
	for tooth := range 8 {
		angle := float32(tooth) * 0.7854
		layers = append(layers, draw.Path{draw.Polar(7, angle), draw.Polar(9.4, angle)}.Place(1, 12, 12).Stroke(3.6, draw.Ink))
	}
	return Icon(layers...)
}

// The icons that more than one screen uses.
var (
	IconPlay  = Icon(draw.Line(7, 5, 19, 12, 7, 19).Blob(3, draw.Ink))
	IconPause = Icon(draw.Line(8, 6, 8, 18).Stroke(4.5, draw.Ink), draw.Line(16, 6, 16, 18).Stroke(4.5, draw.Ink))
	IconBack  = Icon(penLine(11, 5, 4, 12, 11, 19), penLine(4, 12, 20, 12))
	IconAgain = Icon(Pen(draw.Arc(12, 12.5, 8, 15, 310)), draw.Line(20, 3.5, 20.5, 10, 14, 9.5).Blob(1.5, draw.Ink))
	IconHome  = Icon(penLine(2.5, 12, 12, 3, 21.5, 12), penLine(6, 10, 6, 20.5, 18, 20.5, 18, 10), penLine(12, 15, 12, 20))
	IconTick  = Icon(draw.Line(4.5, 13, 10, 18.5, 19.5, 6.5).Stroke(4, draw.Ink))
	IconCross = Icon(draw.Line(6, 6, 18, 18).Stroke(4, draw.Ink), draw.Line(18, 6, 6, 18).Stroke(4, draw.Ink))
	IconPlus  = Icon(draw.Line(12, 5, 12, 19).Stroke(4, draw.Ink), draw.Line(5, 12, 19, 12).Stroke(4, draw.Ink))
	IconMinus = Icon(draw.Line(5, 12, 19, 12).Stroke(4, draw.Ink))
	IconStar  = Icon(draw.Star(12, 12.8, 10.4, 5, 5).Blob(2.2, draw.Ink))
	IconClock = Icon(Pen(draw.Circle(12, 12, 9.5)), penLine(12, 7, 12, 12.5, 15.5, 14.5))
	IconPower = Icon(Pen(draw.Arc(12, 13, 8.5, -50, 230)), penLine(12, 2.5, 12, 12))
	IconGear  = gear()
	IconHelp  = Icon(
		draw.Arc(12, 8, 5, 190, 410).Then(draw.Line(12, 14, 12, 15)).Stroke(3.4, draw.Ink),
		draw.Circle(12, 20.8, 2.1).Fill(draw.Ink))
	IconHeart = Icon(draw.Arc(7.6, 9, 4.4, 140, 360).Then(draw.Arc(16.4, 9, 4.4, 180, 400)).
			Then(draw.Line(12, 20)).Blob(2, draw.Ink))
	IconTrophy = Icon(
		draw.Line(7, 3.5, 17, 3.5).Then(draw.Arc(12, 9, 5, 0, 180)).Blob(2, draw.Ink),
		draw.Line(7, 5, 2.5, 5).Then(draw.Arc(7, 7, 4.5, 180, 90)).Stroke(1.8, draw.Ink),
		draw.Line(17, 5, 21.5, 5).Then(draw.Arc(17, 7, 4.5, 0, 90)).Stroke(1.8, draw.Ink),
		penLine(12, 14, 12, 20), draw.Line(8, 20.5, 16, 20.5).Stroke(3.2, draw.Ink))
	IconPlayer = Icon(draw.Circle(12, 7, 4.6).Fill(draw.Ink), draw.Arc(12, 21, 7, 180, 360).Blob(2, draw.Ink))
	IconSound  = Icon(speaker(),
		draw.Arc(12, 12, 5, -45, 45).Stroke(2.2, draw.Ink), draw.Arc(12, 12, 9.5, -45, 45).Stroke(2.2, draw.Ink))
	IconMuted = Icon(speaker(),
		draw.Line(16.5, 9, 22, 15).Stroke(2.2, draw.Ink), draw.Line(22, 9, 16.5, 15).Stroke(2.2, draw.Ink))
	IconMusic = Icon(draw.Line(9, 18, 9, 5.5, 20, 3, 20, 16).Stroke(2.4, draw.Ink),
		draw.Circle(6.4, 18.4, 3.7).Fill(draw.Ink), draw.Circle(17.4, 16.4, 3.7).Fill(draw.Ink))
	IconFullscreen = Icon(penLine(3, 9, 3, 4, 9, 4), penLine(15, 4, 21, 4, 21, 9),
		penLine(21, 15, 21, 20, 15, 20), penLine(9, 20, 3, 20, 3, 15))
	IconWarning = Icon(draw.Line(12, 3, 22, 20.5, 2, 20.5).Closed().Stroke(2.4, draw.Ink),
		draw.Line(12, 10, 12, 13.5).Stroke(2.4, draw.Ink), draw.Circle(12, 17.2, 1.4).Fill(draw.Ink))
	IconSprout = Icon(
		Pen(draw.Line(12, 21, 12, 12)), Pen(draw.Line(7, 21.5, 17, 21.5)),
		draw.Arc(12.5, 3.5, 8.5, 90, 0).Then(draw.Arc(21, 12, 8.5, 270, 180)).Blob(1.5, draw.Ink),
		draw.Arc(10.5, 7.5, 7.5, 90, 180).Then(draw.Arc(3, 15, 7.5, 270, 360)).Blob(1.5, draw.Ink))
	IconBolt       = Icon(draw.Line(14, 2, 5, 13.5, 11, 13.5, 9.5, 22, 19, 10, 13, 10).Blob(2, draw.Ink))
	IconLock       = Icon(draw.Rounded(4, 10, 16, 12, 2.5).Fill(draw.Ink), Pen(draw.Line(7.5, 11).Then(draw.Arc(12, 7.5, 4.5, 180, 360)).Then(draw.Line(16.5, 11))))
	IconInfo       = Icon(draw.Circle(12, 12, 10).Stroke(2.2, draw.Ink), penLine(12, 11.5, 12, 17), draw.Circle(12, 7, 1.7).Fill(draw.Ink))
	IconUp         = Icon(penLine(5, 11, 12, 4, 19, 11), penLine(12, 4, 12, 20))
	IconEarlier    = Icon(draw.Line(5, 15.5, 12, 8.5, 19, 15.5).Stroke(3.6, draw.Ink))
	IconLater      = Icon(draw.Line(5, 8.5, 12, 15.5, 19, 8.5).Stroke(3.6, draw.Ink))
	IconSearch     = Icon(Pen(draw.Circle(10, 10, 7)), draw.Line(15.5, 15.5, 21, 21).Stroke(3.6, draw.Ink))
	IconController = Icon(draw.Rounded(1.5, 6, 21, 12, 6).Stroke(2.2, draw.Ink), draw.Line(5.5, 12, 10.5, 12).Stroke(2, draw.Ink),
		draw.Line(8, 9.5, 8, 14.5).Stroke(2, draw.Ink), draw.Circle(15, 13.2, 1.4).Fill(draw.Ink), draw.Circle(18, 10.8, 1.4).Fill(draw.Ink))
	IconBook     = Icon(draw.Line(12, 6, 8, 4, 2.5, 4.5, 2.5, 18.5, 8, 18, 12, 20, 16, 18, 21.5, 18.5, 21.5, 4.5, 16, 4, 12, 6, 12, 20).Stroke(2.4, draw.Ink))
	IconFolder   = Icon(draw.Line(3, 5, 9, 5, 11, 8, 21, 8, 21, 19, 3, 19).Blob(2, draw.Ink))
	IconChart    = Icon(draw.Line(5, 20, 5, 15).Stroke(4.5, draw.Ink), draw.Line(12, 20, 12, 10).Stroke(4.5, draw.Ink), draw.Line(19, 20, 19, 4).Stroke(4.5, draw.Ink))
	Cursor       = Icon(pointer().Blob(3.4, Night), pointer().Blob(0.6, White))
	IconPointer  = Icon(pointer().Blob(1.6, draw.Ink))
	IconKeyboard = Icon(draw.Rounded(1.5, 5, 21, 14, 3).Stroke(2.2, draw.Ink), draw.Line(8, 15, 16, 15).Stroke(2.2, draw.Ink),
		draw.Circle(7, 10, 1.4).Fill(draw.Ink), draw.Circle(12, 10, 1.4).Fill(draw.Ink), draw.Circle(17, 10, 1.4).Fill(draw.Ink))
)

func pointer() draw.Path {
	return draw.Line(6, 2, 19, 14, 13, 14.6, 16, 21, 13.2, 22.2, 10.2, 15.8, 6, 19.6)
}
