package paint

import (
	"image"
	"slices"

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
	blocks []measured
}

type measured struct {
	block
	rows int
}

func (c *column) padded() bool { return c.area.Dx() >= paddedWidth }

func (c *column) inner() image.Rectangle {
	if !c.padded() {
		return c.area
	}
	return narrowed(c.area, c.area.Dx()-2)
}

func (c *column) height(s spacing) (rows int) {
	for _, b := range c.blocks {
		rows += b.rows + [...]int{roomy: 2, snug: 1, tight: 0}[s]
	}
	if s == snug && c.padded() {
		rows++
	} else if s == snug {
		rows--
	}
	return rows
}

func (p *Painter) add(c *column, b block) {
	if rows := p.measure(b, c.inner().Dx()); rows > 0 {
		c.blocks = append(c.blocks, measured{b, rows})
	}
}

// addToShortest gives a block to whichever of a seat's columns has the least in it.
func (p *Painter) addToShortest(at *seat, b block) {
	shortest := &at.columns[0]
	if last := &at.columns[len(at.columns)-1]; last.height(snug) < shortest.height(snug) {
		shortest = last
	}
	p.add(shortest, b)
}

// drawColumns draws a seat's columns, as far apart as lets all of them fit.
func (p *Painter) drawColumns(at *seat) {
	overflows := func(c column) bool { return c.height(at.spacing) > c.area.Dy() }
	for at.spacing < tight && slices.ContainsFunc(at.columns, overflows) {
		at.spacing++
		for _, c := range at.columns {
			for i, b := range c.blocks { // pictures shrink with the spacing
				c.blocks[i].rows = p.measure(b.block, c.inner().Dx())
			}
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
		if b.rows > rest.Dy() {
			continue
		}
		r := takeTop(&rest, b.rows)
		if c.padded() && !r.Overlaps(p.covered) {
			p.card(canvas.Box(c.area.Min.X, r.Min.Y, c.area.Dx(), b.rows), s)
		}
		p.show(b.block, r)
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
