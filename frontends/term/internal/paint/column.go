package paint

import (
	"image"
	"slices"

	"puyo64/frontends/term/internal/canvas"
)

// spacing is how far apart the blocks of a column are.
type spacing int

const (
	roomy spacing = iota // each on a card of its own
	snug                 // a blank row between them
	tight                // nothing between them, and small pictures
)

// paddedWidth is the narrowest column that has a background and a margin.
const paddedWidth = 16

// column holds blocks beside a board, or above it. Panels hang from its top and other text stands
// on its bottom, so that neither moves when the other grows.
type column struct {
	area         image.Rectangle
	top, bottom  []block // both in reading order
	reservedRows int     // for a block that will come
	spareRows    int     // that a block can do without, sooner than have the others close up
	spacing      spacing

	heights []int           // of the blocks, top and then bottom, at that spacing
	free    image.Rectangle // the rows between the two, once they are drawn
}

func (c *column) isPadded() bool { return c.area.Dx() >= paddedWidth }

func (c *column) inner() image.Rectangle {
	if !c.isPadded() {
		return c.area
	}
	return narrowed(c.area, c.area.Dx()-2)
}

// margins returns the blank rows at each end of the column, and between two blocks.
func (c *column) margins() (end, between int) {
	switch {
	case c.spacing == roomy:
		return 1, 2
	case c.spacing == snug && c.isPadded():
		return 1, 1
	case c.spacing == snug:
		return 0, 1
	}
	return 0, 0
}

// spacingMemory keeps columns from spreading out again while one game is on the screen.
type spacingMemory struct {
	game     spacingKey
	spacings [2][2]spacing // by player and column
}

type spacingKey struct {
	size              image.Point
	title, boardTitle string
}

// chooseSpacing sets a column's blocks as far apart as they go. At first it leaves some rows for them
// to grow into, so that a new note or a long caption does not rearrange the screen.
func (p *Painter) chooseSpacing(c *column, remembered *spacing, isFirstFrame bool) {
	const roomToGrow = 2
	room := c.area.Dy()
	if isFirstFrame {
		room -= roomToGrow
	}
	c.spacing = *remembered
	if !c.isPadded() {
		c.spacing = max(c.spacing, snug)
	}
	p.measureBlocks(c)
	for c.spacing < tight && c.height() > room {
		c.spacing++
		p.measureBlocks(c) // pictures shrink with the spacing
	}
	*remembered = c.spacing
}

func (p *Painter) measureBlocks(c *column) {
	c.heights = c.heights[:0]
	for _, b := range slices.Concat(c.top, c.bottom) {
		c.heights = append(c.heights, p.measure(b, c.inner().Dx()))
	}
}

func (c *column) height() int {
	end, between := c.margins()
	height := 2*end - between - c.spareRows
	if c.reservedRows > 0 {
		height += c.reservedRows + between
	}
	for _, rows := range c.heights {
		height += rows + between
	}
	return height
}

// drawColumn leaves out the blocks for which there is no room.
func (p *Painter) drawColumn(c *column) {
	end, between := c.margins()
	c.free = c.inner()
	takeTop(&c.free, end)
	takeBottom(&c.free, end)
	for i, b := range c.top {
		rows := c.heights[i]
		if rows > 0 && rows <= c.free.Dy() {
			p.drawCard(c, b, takeTop(&c.free, rows))
			takeTop(&c.free, between)
		}
	}
	for i, b := range slices.Backward(c.bottom) {
		rows := min(c.heights[len(c.top)+i], c.free.Dy())
		if rows > 0 {
			p.drawCard(c, b, takeBottom(&c.free, rows))
			takeBottom(&c.free, between)
		}
	}
}

// drawCard draws a block on its background, which reaches half a row beyond it where there is a gap.
func (p *Painter) drawCard(c *column, b block, r image.Rectangle) {
	card := canvas.Box(c.area.Min.X, r.Min.Y, c.area.Dx(), r.Dy())
	if c.isPadded() && !r.Overlaps(p.dialogArea) {
		if c.spacing != tight {
			p.Pixels(canvas.Box(card.Min.X, 2*card.Min.Y-1, card.Dx(), 2*card.Dy()+2), p.Card)
		}
		p.Fill(card, p.Card)
		p.textAreas = append(p.textAreas, card.Inset(-1))
	}
	p.show(b, r)
}
