package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
)

// spacing is how far apart the panels of a board are.
type spacing int

const (
	roomy spacing = iota // each on a card of its own
	snug                 // a blank row between them
	tight                // nothing between them, and small pictures
)

// paddedWidth is the narrowest column that has a background and a margin.
const paddedWidth = 16

// column is a stack of blocks beside a board, or above it.
type column struct {
	area   image.Rectangle
	blocks []block
}

func (c *column) padded() bool { return c.area.Dx() >= paddedWidth }

func (c *column) inner() image.Rectangle {
	if !c.padded() {
		return c.area
	}
	return narrowed(c.area, c.area.Dx()-2)
}

func (p *Painter) height(c *column, s spacing) (rows int) {
	for _, b := range c.blocks {
		rows += p.measure(b, c.inner().Dx()) + [...]int{roomy: 2, snug: 1, tight: 0}[s]
	}
	if s == snug && c.padded() {
		rows++
	} else if s == snug {
		rows--
	}
	return rows
}

// addToShortest gives a block to whichever of a seat's columns has the least in it.
func (p *Painter) addToShortest(at *seat, b block) {
	shortest := &at.columns[0]
	for i := 1; i < len(at.columns); i++ {
		if p.height(&at.columns[i], snug) < p.height(shortest, snug) {
			shortest = &at.columns[i]
		}
	}
	shortest.blocks = append(shortest.blocks, b)
}

// drawColumns draws a seat's columns, as far apart as lets all of them fit.
func (p *Painter) drawColumns(at *seat) {
	for i := range at.columns {
		c := &at.columns[i]
		if !c.padded() {
			at.spacing = max(at.spacing, snug)
		}
		for at.spacing < tight && p.height(c, at.spacing) > c.area.Dy() {
			at.spacing++
		}
	}
	for i := range at.columns {
		p.drawColumn(&at.columns[i], at.spacing)
	}
}

// drawColumn leaves out the blocks for which there is no room.
func (p *Painter) drawColumn(c *column, s spacing) {
	rest := c.inner()
	for i, b := range c.blocks {
		if s == roomy || s == snug && i == 0 && c.padded() {
			takeTop(&rest, 1)
		}
		rows := p.measure(b, rest.Dx())
		if rows > rest.Dy() {
			continue
		}
		r := takeTop(&rest, rows)
		if c.padded() && !r.Overlaps(p.covered) {
			p.card(canvas.Box(c.area.Min.X, r.Min.Y, c.area.Dx(), rows), s)
		}
		p.show(b, r)
		if s != tight {
			takeTop(&rest, 1)
		}
	}
}

// card paints a block's background, which reaches half a row beyond it where there is a gap.
func (p *Painter) card(r image.Rectangle, s spacing) {
	if s != tight {
		p.Pixels(canvas.Box(r.Min.X, 2*r.Min.Y-1, r.Dx(), 2*r.Dy()+2), p.Card)
	}
	p.Fill(r, p.Card)
}
