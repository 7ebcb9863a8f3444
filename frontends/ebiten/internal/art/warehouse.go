package art

import "puyo64/view"

var wholeCell = box(-1, -1, 2, 2, 0)

func (p painter) floor(t Tile, c Color) {
	if t.Odd {
		c = c.Mix(p.Text, 0.035)
	}
	p.fill(wholeCell, c.darker(0.12))
	p.fill(box(0.02, 0.02, 0.98, 0.98, 0.06), c)
}

// wall is seen from above and a little in front: it shows its face where no wall stands below.
func (p painter) wall(t Tile, c Color) {
	reach := func(side Sides) float64 {
		if t.Joins.has(side) {
			return 1
		}
		return 0
	}
	whole := box(-reach(West), -reach(North), 1+reach(East), 1+reach(South), 0.12)
	top := whole.within(whole.moved(0, -0.25))
	p.fill(whole, c.darker(0.52))
	p.fill(top, c.darker(0.26))
	for i, left := range []float64{0, 0.5, -0.25, 0.25, 0.75, 0, 0.5, -0.25, 0.25, 0.75} {
		course := []float64{0, 0, 1, 1, 1, 2, 2, 3, 3, 3}[i] / 4
		brick := box(left+0.018, course+0.018, left+0.482, course+0.232, 0.04)
		shade := c.darker([]float64{0, 0.07, 0.04, 0.1, 0.04}[i%5])
		p.fill(brick.within(whole), shade.darker(0.38))
		p.fill(brick.within(top), shade)
	}
	p.gloss(whole.without(whole.moved(0, 0.045)), 0.3)
}

func (p painter) goal(t Tile, _ Color) {
	c := p.Trace(t.Shape, t.Hue)
	pad := box(0.15, 0.15, 0.85, 0.85, 0.14)
	p.fill(pad, c.Fade(0.16))
	p.fill(pad.rim(p.line(0.055)).without(union(box(0.38, 0, 0.62, 1, 0), box(0, 0.38, 1, 0.62, 0))), c)
	p.fill(star(5, 0.16, 0.075).grown(0.02), c)
}

func (p painter) crate(t Tile, c Color) {
	home := t.Style&view.Lit != 0
	if home {
		c = p.Hue(view.Green)
	}
	lid, inside := box(0.06, 0.04, 0.94, 0.83, 0.09), box(0.19, 0.17, 0.81, 0.7, 0.02)
	p.solid(lid, 0.13, c)
	p.fill(inside, c.darker(0.3))
	if home {
		p.fill(star(5, 0.21, 0.1).grown(0.025).moved(0, -0.05), White)
	} else {
		p.fill(union(stroke(0.02, 0.39, 0, 0.39, 1), stroke(0.02, 0.61, 0, 0.61, 1)).within(inside), c.darker(0.5))
		brace := stroke(0.13, 0.17, 0.72, 0.83, 0.15)
		p.fill(brace.grown(0.02).within(inside), c.darker(0.5))
		p.shade(brace.within(inside.grown(0.01)), c)
	}
	p.fill(union(disc(0.13, 0.11, 0.022), disc(0.13, 0.765, 0.022)).paired(), c.darker(0.55))
}

// heading returns the step that a direction makes.
func heading(d view.Direction) (x, y float64) {
	switch d {
	case view.Left:
		return -1, 0
	case view.Right:
		return 1, 0
	case view.Up:
		return 0, -1
	case view.Down:
		return 0, 1
	}
	return 0, 0
}

// stride returns how far the left and the right foot are lifted.
func stride(t Tile) (left, right float64) {
	if t.Odd {
		return -0.04, 0
	}
	return 0, -0.01
}

// walker is a porter in overalls and a hard hat.
func (p painter) walker(t Tile, c Color) {
	x, y := heading(t.Facing)
	left, right := stride(t)
	skin, hat, head := rgb(0xffd2a8), p.Hue(view.Gold), oval(0.5, 0.41, 0.25, 0.22)
	p.fill(oval(0.5, 0.91, 0.3, 0.07), Black.Fade(0.25))
	feet := union(oval(0.39+x*0.04, 0.88+left, 0.09, 0.055), oval(0.61+x*0.04, 0.88+right, 0.09, 0.055))
	p.outlined(feet, rgb(0x8a5a3c))
	p.outlined(box(0.31, 0.54, 0.69, 0.85, 0.11), c)
	spread := 0.25 - x*x*0.19
	p.outlined(disc(0.5-spread, 0.71, 0.06).paired().moved(x*0.23, y*0.03), skin)
	if t.Facing == view.Up {
		p.outlined(head, rgb(0x8a5a3c))
	} else {
		p.outlined(head, skin)
		p.fill(oval(0.41, 0.465, 0.032, 0.045).paired().moved(x*0.09, 0), Ink)
		p.fill(oval(0.34, 0.54, 0.045, 0.028).paired().moved(x*0.09, 0).within(head), p.Hue(view.Red).Fade(0.5))
	}
	dome := disc(0.5, 0.33, 0.27).within(box(0, 0, 1, 0.35, 0))
	p.outlined(union(dome, stroke(0.07, 0.22+min(x, 0)*0.09, 0.33, 0.78+max(x, 0)*0.09, 0.33)), hat)
	p.gloss(stroke(0.07, 0.5+x*0.07, 0.12, 0.5+x*0.09, 0.25), 0.6)
}
