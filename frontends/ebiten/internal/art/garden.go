package art

import "puyo64/view"

// barrier is a hedge. It reaches out to each neighbour, and fills a corner that three share.
func (p painter) barrier(t Tile, c Color) {
	const near, far = 0.46, 0.54
	parts := []figure{box(near, near, far, far, 0)}
	for sides, part := range map[Sides]figure{
		North: box(near, -1, far, far, 0), South: box(near, near, far, 2, 0),
		West: box(-1, near, far, far, 0), East: box(near, near, 2, far, 0),
		North | NorthEast | East: box(near, -1, 2, far, 0), South | SouthEast | East: box(near, near, 2, 2, 0),
		North | NorthWest | West: box(-1, -1, far, far, 0), South | SouthWest | West: box(-1, near, far, 2, 0),
	} {
		if t.Joins.has(sides) {
			parts = append(parts, part)
		}
	}
	if t.Style&view.Lit != 0 {
		c = c.lighter(0.6)
	}
	hedge, edge := union(parts...).grown(0.27), c.lighter(0.3)
	if p.Stark {
		edge = White
	} else {
		p.fill(hedge.moved(0, 0.08), c.darker(0.5))
		hedge = hedge.moved(0, -0.05)
	}
	p.fill(hedge, edge)
	p.fill(hedge.grown(-p.line(0.06)), c)
	leaves := union(oval(0.4, 0.38, 0.07, 0.045), oval(0.62, 0.55, 0.06, 0.04), oval(0.14, 0.56, 0.06, 0.04),
		oval(0.86, 0.36, 0.06, 0.04), oval(0.58, 0.12, 0.06, 0.04), oval(0.42, 0.85, 0.06, 0.04))
	p.gloss(leaves.within(hedge.grown(-0.08)), 0.13)
}

func (p painter) gate(t Tile, _ Color) {
	pickets := union(stroke(0.14, 0.17, 0.3, 0.17, 0.7).paired(), stroke(0.14, 0.5, 0.3, 0.5, 0.7))
	p.fill(union(pickets, box(-1, 0.44, 2, 0.56, 0)), p.Trace(t.Shape, t.Hue))
}

func kidney(size float64) figure {
	var spine []float64
	for x := -1.0; x <= 1; x += 0.25 {
		spine = append(spine, 0.5+x*size*0.5, 0.5+(0.1-x*x*0.22)*size)
	}
	return stroke(size*0.85, spine...).turned(-35)
}

func (p painter) bean(t Tile, _ Color) { p.fill(kidney(0.19), p.Trace(t.Shape, t.Hue)) }

func (p painter) goldBean(_ Tile, c Color) {
	p.soften(disc(0.5, 0.5, 0.33), 0.34, c.Fade(0.4), c.Fade(0.4))
	p.outlined(kidney(0.38), c)
	p.fill(star(4, 0.17, 0.045).moved(0.14, -0.2), White)
}

func (p painter) carrot(_ Tile, c Color) {
	leaves := union(stroke(0.1, 0.5, 0.3, 0.5, 0.02), stroke(0.09, 0.5, 0.3, 0.36, 0.08).paired())
	root := union(polygon(0.4, 0.38, 0.6, 0.38, 0.5, 0.95).grown(0.05), disc(0.5, 0.39, 0.15))
	p.outlined(leaves.turned(40), p.Hue(view.Green))
	p.outlined(root.turned(40), c)
	creases := union(stroke(0.03, 0.39, 0.47, 0.49, 0.47), stroke(0.03, 0.52, 0.62, 0.59, 0.62))
	p.fill(creases.turned(40), c.darker(0.45))
}

// rabbit is the hero. Its ears trail behind it, and it chews as it runs.
func (p painter) rabbit(t Tile, c Color) {
	x, y := heading(t.Facing)
	sweep := -x * 0.13
	if t.Odd {
		sweep *= 1.5
	}
	if t.Style&view.Lit != 0 {
		c = p.Hue(view.Gold)
	}
	ears := func(width float64) figure {
		return union(stroke(width, 0.41, 0.38, 0.36+sweep, 0.13), stroke(width, 0.59, 0.38, 0.64+sweep, 0.13))
	}
	head := oval(0.5, 0.61, 0.33, 0.28)
	p.outlined(union(head, ears(0.17)), c)
	p.fill(ears(0.07).without(head.grown(0.02)), p.Hue(view.Pink))
	x, y = x*0.1, y*0.055
	p.fill(oval(0.28, 0.68, 0.06, 0.04).paired().moved(x, y).within(head), p.Hue(view.Pink).Fade(0.8))
	p.fill(oval(0.38, 0.56, 0.045, 0.06).paired().moved(x, y), Ink)
	if t.Odd {
		p.fill(oval(0.5, 0.71, 0.09, 0.085).moved(x, y), rgb(0x8c2444))
		p.fill(box(0.46, 0.62, 0.54, 0.7, 0.015).moved(x, y), White)
		return
	}
	p.fill(stroke(p.line(0.03), 0.42, 0.7, 0.46, 0.72, 0.5, 0.67).paired().moved(x, y), Ink)
}

// burr is a monster: a prickly seed with one eye. It draws in its prickles when it is scared.
func (p painter) burr(t Tile, c Color) {
	body := star(9, 0.45, 0.3).grown(0.015)
	if t.Odd {
		body = body.turned(20)
	}
	switch {
	case t.Style&view.Scared != 0:
		p.scaredBurr(t)
		return
	case t.Style&view.Faint != 0:
		p.fill(body.rim(p.line(0.05)), c)
	default:
		p.outlined(body, c)
	}
	x, y := heading(t.Facing)
	brow := polygon(0.1, 0.25, 0.5, 0.39, 0.9, 0.25, 0.5, 0)
	eye := disc(0.5, 0.5, 0.19).without(brow).moved(x*0.04, y*0.04)
	p.fill(eye.grown(p.line(0.025)), c.darker(0.75))
	p.fill(eye, White)
	p.fill(disc(0.5+x*0.12, 0.52+y*0.1, 0.095).within(eye), Ink)
}

func (p painter) scaredBurr(t Tile) {
	body, face := rgb(0x6672c9), White
	if t.Style&view.Lit != 0 {
		body, face = White, rgb(0xc42541)
	}
	p.outlined(disc(0.5, 0.52, 0.32), body)
	p.fill(disc(0.5, 0.44, 0.12).rim(p.line(0.05)), face)
	p.fill(stroke(p.line(0.045), 0.35, 0.69, 0.425, 0.64, 0.5, 0.69).paired(), face)
	p.outlined(union(disc(0.82, 0.3, 0.06), polygon(0.82, 0.16, 0.87, 0.28, 0.77, 0.28)), p.Hue(view.Cyan))
}
