package canvas

import "image"

// Pixels paints a rectangle whose y counts half rows, which makes its units about square.
func (c *Canvas) Pixels(r image.Rectangle, color Color) {
	if c.PlainBorders {
		return
	}
	r = r.Intersect(Box(c.Clip.Min.X, 2*c.Clip.Min.Y, c.Clip.Dx(), 2*c.Clip.Dy()))
	if r.Min.Y%2 == 1 {
		c.halfRow(r, r.Min.Y, color)
	}
	firstWholeRow := (r.Min.Y + 1) / 2
	c.Fill(Box(r.Min.X, firstWholeRow, r.Dx(), r.Max.Y/2-firstWholeRow), color)
	if r.Max.Y%2 == 1 {
		c.halfRow(r, r.Max.Y-1, color)
	}
}

func (c *Canvas) halfRow(r image.Rectangle, y int, color Color) {
	cells := c.claim(r.Min.X, r.Max.X, y/2)
	for i := range cells {
		cells[i].paintHalf(y%2, color)
	}
}

func (cell *Cell) paintHalf(half int, color Color) {
	halves := [2]Color{cell.Bg, cell.Bg}
	if cell.Rune == Halves {
		halves[1] = cell.Fg
	}
	halves[half] = color
	*cell = Cell{Rune: ' ', Bg: halves[0]}
	if halves[0] != halves[1] {
		cell.Rune = Halves
		cell.Fg = halves[1]
	}
}

// Border is a style of frame.
type Border struct {
	topLeft, topRight, bottomLeft, bottomRight rune
	horizontal, vertical                       rune
}

// The borders.
var (
	Round  = Border{'╭', '╮', '╰', '╯', '─', '│'}
	Double = Border{'╔', '╗', '╚', '╝', '═', '║'}
)

// Frame draws a border in the outermost cells of r.
func (c *Canvas) Frame(r image.Rectangle, border Border, ink Ink) {
	left, right := r.Min.X, r.Max.X-1
	top, bottom := r.Min.Y, r.Max.Y-1
	c.Repeat(Box(left, top, r.Dx(), 1), border.horizontal, ink)
	c.Repeat(Box(left, bottom, r.Dx(), 1), border.horizontal, ink)
	c.Repeat(Box(left, top, 1, r.Dy()), border.vertical, ink)
	c.Repeat(Box(right, top, 1, r.Dy()), border.vertical, ink)
	c.Put(left, top, border.topLeft, ink)
	c.Put(right, top, border.topRight, ink)
	c.Put(left, bottom, border.bottomLeft, ink)
	c.Put(right, bottom, border.bottomRight, ink)
}

// Sprite is a small picture, in which # is a pixel.
type Sprite []string

// Stamp paints a sprite with its corner at a pixel, enlarged by scale.
func (c *Canvas) Stamp(s Sprite, at image.Point, scale int, color Color) {
	for y, row := range s {
		for x := range len(row) {
			if row[x] == '#' {
				c.Pixels(Box(at.X+x*scale, at.Y+y*scale, scale, scale), color)
			}
		}
	}
}

// Spark is [Canvas.Put] where a cell and those beside it are blank, so that decoration never
// hides or joins anything.
func (c *Canvas) Spark(x, y int, r rune, ink Ink) {
	if !Box(x-1, y, 3, 1).In(c.Clip) {
		return
	}
	for _, cell := range c.row(y)[x-1 : x+2] {
		isBlank := cell.Rune == ' ' || cell.Rune == '·'
		if !isBlank || cell.Bg.IsSolid() {
			return
		}
	}
	c.Put(x, y, r, ink)
}
