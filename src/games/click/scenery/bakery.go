package scenery

func bakery() design {
	const c rgb = pink
	return design{
		color: c, ground: c,
		view: func(p pen) {
			sky(p, 460, 0x101848, 0x23377E, c.dark(0.55))
			skyTraces(p, 1, 300, steel)
			hill(p, curve(0, 480, 400, 440, 900, 500, 1280, 450), c.dark(0.5), c.dark(0.65), c.dark(0.9))
		},
		life:     func() []mover { return motes(firefly, c) },
		landmark: func(p pen) { p.solid(oval(0, -40, 40, 40), c) },
		boss: func(p pen, mood BossMood) {
			outlined(p, oval(0, 10, 70, 70), c)
			face(p, mood, c)
		},
	}
}
