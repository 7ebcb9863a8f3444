package art

import "puyo64/view"

// FaceMiddle is how far down its cell the face of a number or an operator has its middle.
const FaceMiddle = 0.465

var (
	numberFace   = box(0.04, 0.04, 0.96, 0.89, 0.2)
	operatorFace = disc(0.5, FaceMiddle, 0.41)
	blockFace    = box(0.03, 0.03, 0.97, 0.97, 0.14)
	stoneFace    = polygon(
		0.27, 0.1, 0.7, 0.09, 0.9, 0.3, 0.91, 0.66, 0.75, 0.84, 0.24, 0.85, 0.09, 0.68, 0.1, 0.3,
	).grown(0.04)
	stoneCrack = stroke(0, 0.58, 0.04, 0.47, 0.3, 0.6, 0.46, 0.42, 0.64, 0.47, 0.9)
)

func (p painter) number(t Tile, c Color) {
	p.sweet(numberFace, t, c)
	p.gloss(numberFace.grown(-0.05).rim(0.035).within(box(-1, -1, 0.32, 0.27, 0)), 0.55)
}

func (p painter) operator(t Tile, c Color) {
	p.sweet(operatorFace, t, c)
	p.fill(operatorFace.grown(-0.055).rim(p.line(0.018)), c.darker(0.16))
}

// sweet is the body that numbers and operators share.
func (p painter) sweet(face figure, t Tile, c Color) {
	if t.Style&view.Frozen != 0 {
		p.ice()
		return
	}
	p.solid(face, 0.07, c)
	p.fill(face.rim(p.line(0.012)), c.darker(0.38).Fade(0.5))
	if t.Style&view.Lit != 0 {
		p.gloss(face, 0.2)
		p.fill(face.rim(p.line(0.05)), White)
	}
}

// ice is a clear cube under a cap of snow, from which icicles hang.
func (p painter) ice() {
	cube, blue := box(0.03, 0.03, 0.97, 0.9, 0.07), rgb(0xb5e3f7)
	p.solid(cube, 0.07, blue)
	p.gloss(union(stroke(0.09, 0.5, 0.98, 0.98, 0.5), stroke(0.03, 0.7, 0.95, 0.98, 0.67)).within(cube), 0.6)
	snow := polygon(0, 0, 1, 0, 1, 0.14, 0.9, 0.34, 0.8, 0.15, 0.68, 0.22, 0.56, 0.13, 0.42, 0.2, 0.26, 0.13, 0.14, 0.42, 0, 0.14)
	p.fill(snow.within(cube), White)
	p.fill(cube.rim(p.line(0.025)), blue.darker(0.3))
}

func (p painter) stone(_ Tile, c Color) {
	c = c.darker(0.3)
	p.solid(stoneFace, 0.07, c)
	cracks := union(
		stoneCrack.grown(p.line(0.045)/2),
		stroke(p.line(0.035), 0.6, 0.46, 0.8, 0.52),
		stroke(p.line(0.035), 0.47, 0.3, 0.28, 0.37, 0.22, 0.48),
	)
	p.gloss(cracks.moved(0.02, 0.02).within(stoneFace), 0.25)
	p.fill(union(cracks, disc(0.26, 0.68, 0.028), disc(0.75, 0.28, 0.024)).within(stoneFace), c.darker(0.75))
}

func (p painter) bomb(t Tile, c Color) {
	shell, iron := disc(0.47, 0.58, 0.36), rgb(0x3d3a5c)
	if t.Style&view.Lit != 0 {
		iron = White
	}
	body := union(shell, box(0.39, 0.13, 0.61, 0.3, 0.03).turned(32))
	p.fill(stroke(0.05, 0.66, 0.22, 0.73, 0.13, 0.83, 0.15), rgb(0xd9b380))
	p.fill(body.grown(p.line(0.025)), p.Dim)
	p.shade(body, iron)
	p.fill(box(0, 0.54, 1, 0.68, 0).turned(32).within(shell), c)
	p.gloss(oval(0.36, 0.4, 0.08, 0.055), 0.6)
	p.fill(star(6, 0.14, 0.06).moved(0.35, -0.35), p.Hue(view.Orange))
	p.fill(disc(0.85, 0.15, 0.045), p.Hue(view.Yellow))
}

func (p painter) block(t Tile, c Color) {
	if t.Style&view.Lit != 0 {
		c = c.lighter(0.75)
	}
	p.fill(blockFace, c.darker(0.35))
	p.shade(blockFace.within(blockFace.moved(0, -0.1)), c)
	inset := box(0.25, 0.22, 0.75, 0.68, 0.09)
	p.gloss(inset.moved(0, 0.04).without(inset), 0.45)
	p.fill(inset, c.darker(0.13))
}

func (p painter) outline(t Tile, c Color) {
	face := numberFace.moved(0, 0.5-FaceMiddle).grown(-0.01)
	switch t.Shape {
	case view.Operator, view.Bomb:
		face = operatorFace.moved(0, 0.5-FaceMiddle)
	case view.Block:
		face = blockFace.grown(-0.02)
	}
	p.fill(face, c.Fade(0.14))
	p.fill(face.rim(max(0.04, 1.6/p.size)), p.Trace(t.Shape, t.Hue))
}

// Trace returns the colour of a tile's outline, which has to show against an empty board.
func (t *Theme) Trace(shape view.Shape, hue view.Hue) Color {
	if t.Well.G > 0.5 {
		return t.Tint(shape, hue).darker(0.42)
	}
	return t.Tint(shape, hue).Mix(t.Well, 0.2)
}
