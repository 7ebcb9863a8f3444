package art

import "puyo64/view"

var head = box(0.13, 0.3, 0.87, 0.92, 0.29)

// crests paint what sets each face apart. They are painted over the head, unless they grow from behind it.
var crests = map[view.Crest]struct {
	paint  func(painter, Color)
	behind bool
}{
	view.Sprout: {painter.sprout, true}, view.LongEars: {painter.longEars, true},
	view.Toadstool: {painter.toadstool, false}, view.Bow: {painter.bow, false},
	view.Glasses: {painter.glasses, false}, view.Battlements: {painter.battlements, false},
	view.Plume: {painter.plume, true}, view.Antenna: {painter.antenna, true}, view.Crown: {painter.crown, false},
}

func (p painter) face(f view.Face) {
	color, crest := p.Hue(f.Hue), crests[f.Crest]
	if crest.behind {
		crest.paint(p, color)
	}
	p.fill(head.moved(0, 0.04).grown(p.line(0.02)), color.darker(0.75))
	p.outlined(head, color)
	p.gloss(oval(0.29, 0.43, 0.07, 0.04), 0.5)
	p.fill(oval(0.25, 0.73, 0.06, 0.04).paired(), p.Hue(view.Red).Fade(0.45))
	p.expression(f.Feeling)
	if !crest.behind {
		crest.paint(p, color)
	}
}

func (p painter) expression(feeling view.Feeling) {
	line := p.line(0.035)
	switch feeling {
	case view.Gleeful:
		p.fill(stroke(line, 0.29, 0.63, 0.35, 0.56, 0.41, 0.63).paired(), Ink)
		mouth := disc(0.5, 0.72, 0.11).within(box(0, 0.71, 1, 1, 0))
		p.fill(mouth, Ink)
		p.fill(disc(0.5, 0.84, 0.07).within(mouth), p.Hue(view.Red))
	case view.Worried:
		p.fill(disc(0.35, 0.61, 0.07).paired(), White)
		p.fill(union(disc(0.35, 0.62, 0.03), stroke(line*0.8, 0.27, 0.53, 0.4, 0.48)).paired(), Ink)
		p.fill(stroke(line*0.9, 0.39, 0.8, 0.445, 0.76, 0.5, 0.8).paired(), Ink)
		p.outlined(union(disc(0.87, 0.5, 0.05), polygon(0.87, 0.38, 0.915, 0.48, 0.825, 0.48)), p.Hue(view.Cyan))
	case view.Beaten:
		p.fill(union(stroke(line, 0.3, 0.56, 0.4, 0.66), stroke(line, 0.4, 0.56, 0.3, 0.66)).paired(), Ink)
		p.fill(oval(0.5, 0.79, 0.055, 0.04), Ink)
	default:
		p.fill(oval(0.35, 0.61, 0.048, 0.064).paired(), Ink)
		p.fill(union(disc(0.335, 0.585, 0.018), disc(0.635, 0.585, 0.018)), White)
		p.fill(stroke(line, 0.42, 0.74, 0.455, 0.77, 0.5, 0.78).paired(), Ink)
	}
}

func (p painter) sprout(Color) {
	leaves := union(stroke(0.04, 0.5, 0.34, 0.5, 0.2), oval(0.5, 0.14, 0.13, 0.07).turned(-20).paired())
	p.outlined(leaves, p.Hue(view.Green))
}

func (p painter) longEars(c Color) {
	p.outlined(stroke(0.17, 0.36, 0.38, 0.3, 0.12).paired(), c)
	p.fill(stroke(0.07, 0.35, 0.32, 0.305, 0.13).paired(), White.Fade(0.7))
}

func (p painter) toadstool(Color) {
	hat := oval(0.5, 0.42, 0.44, 0.33).within(box(0, 0, 1, 0.44, 0)).grown(0.02)
	p.outlined(hat, p.Hue(view.Red))
	p.fill(union(disc(0.5, 0.21, 0.07), disc(0.25, 0.33, 0.055).paired()), White)
}

func (p painter) bow(Color) {
	wings := polygon(0.5, 0.27, 0.27, 0.14, 0.27, 0.38).grown(0.035).paired()
	p.outlined(wings, p.Hue(view.Pink))
	p.outlined(disc(0.5, 0.27, 0.055), p.Hue(view.Red))
}

func (p painter) glasses(Color) {
	p.outlined(union(box(0.31, 0.1, 0.69, 0.34, 0.11), stroke(0.06, 0.2, 0.33, 0.8, 0.33)), rgb(0x6b5a8e))
	frame := union(disc(0.35, 0.61, 0.125).rim(p.line(0.028)).paired(), stroke(0.025, 0.47, 0.6, 0.53, 0.6))
	p.fill(frame, Ink)
}

func (p painter) battlements(c Color) {
	gaps := box(0.3, 0, 0.41, 0.24, 0).paired()
	p.outlined(box(0.14, 0.12, 0.86, 0.43, 0.04).without(gaps), c.darker(0.2))
	p.fill(stroke(0.015, 0.17, 0.34, 0.83, 0.34), c.darker(0.55))
}

func (p painter) plume(c Color) {
	feather := oval(0.5, 0.21, 0.06, 0.16)
	p.outlined(feather.turned(-26).paired(), c.darker(0.2))
	p.outlined(feather.moved(0, -0.02), p.Hue(view.Yellow))
	p.outlined(oval(0.13, 0.68, 0.09, 0.13).paired(), c.darker(0.2))
}

func (p painter) antenna(c Color) {
	p.outlined(stroke(0.035, 0.5, 0.34, 0.5, 0.18), c)
	p.outlined(star(5, 0.11, 0.055).grown(0.012).moved(0, -0.34), p.Hue(view.Gold))
	p.outlined(disc(0.11, 0.6, 0.07).paired(), c.darker(0.2))
}

func (p painter) crown(Color) {
	crown := polygon(0.27, 0.38, 0.22, 0.12, 0.38, 0.24, 0.5, 0.07, 0.62, 0.24, 0.78, 0.12, 0.73, 0.38)
	p.outlined(crown.grown(0.015), p.Hue(view.Gold))
	p.fill(disc(0.5, 0.29, 0.04), p.Hue(view.Cyan).darker(0.2))
}
