package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
)

// A block draws itself from the top of a rectangle, and returns how many rows it wants,
// which may be more than the rectangle has.
type block func(image.Rectangle) (rows int)

// longestText is the most lines that any one text is given.
const longestText = 12

// measure returns the height of a block at some width, by drawing it nowhere.
func (p *Painter) measure(b block, width int) (rows int) {
	p.Within(image.Rectangle{}, func() { rows = b(canvas.Box(0, 0, width, longestText)) })
	return rows
}

// show draws a block, unless the dialog would leave only a part of it to be read.
func (p *Painter) show(b block, r image.Rectangle) {
	if !r.Overlaps(p.covered) {
		p.Within(r, func() { b(r) })
		p.used = append(p.used, r)
	}
}

// atTop draws a block at the top of an area and takes its rows from it, if there are enough.
func (p *Painter) atTop(area *image.Rectangle, b block) bool {
	return p.place(area, b, takeTop)
}

// atBottom is [Painter.atTop] for the other end.
func (p *Painter) atBottom(area *image.Rectangle, b block) bool {
	return p.place(area, b, takeBottom)
}

func (p *Painter) place(area *image.Rectangle, b block, take func(*image.Rectangle, int) image.Rectangle) bool {
	rows := p.measure(b, area.Dx())
	if rows > area.Dy() {
		return false
	}
	p.show(b, take(area, rows))
	return true
}

func takeTop(area *image.Rectangle, rows int) image.Rectangle {
	taken := canvas.Box(area.Min.X, area.Min.Y, area.Dx(), min(rows, area.Dy()))
	area.Min.Y = taken.Max.Y
	return taken
}

func takeBottom(area *image.Rectangle, rows int) image.Rectangle {
	taken := *area
	taken.Min.Y = max(area.Max.Y-rows, area.Min.Y)
	area.Max.Y = taken.Min.Y
	return taken
}

// narrowed returns the middle of r, at most so wide.
func narrowed(r image.Rectangle, width int) image.Rectangle {
	return canvas.Centered(image.Pt(min(r.Dx(), width), r.Dy()), r)
}

func row(r image.Rectangle, n int) image.Rectangle { return canvas.Box(r.Min.X, r.Min.Y+n, r.Dx(), 1) }

// wrap returns lines that are good until its next call.
func (p *Painter) wrap(text string, width, most int) []string {
	p.lines = p.Wrap(p.lines[:0], text, width, most)
	return p.lines
}

// paragraph writes centred lines, as many as r has rows for.
func (p *Painter) paragraph(r image.Rectangle, text string, ink canvas.Ink) (rows int) {
	lines := p.wrap(text, r.Dx(), r.Dy())
	for i, line := range lines {
		p.Center(row(r, i), line, ink)
	}
	return len(lines)
}

func (p *Painter) centred(text string, ink canvas.Ink) block {
	return func(r image.Rectangle) int { return p.paragraph(r, text, ink) }
}

// prose writes lines from the left, as many as r has rows for.
func (p *Painter) prose(r image.Rectangle, text string, ink canvas.Ink) (rows int) {
	lines := p.wrap(text, r.Dx(), r.Dy())
	for i, line := range lines {
		p.Text(r.Min.X, r.Min.Y+i, line, ink)
	}
	return len(lines)
}

// flush writes text that ends at the right edge of r, and returns the column where it begins.
func (p *Painter) flush(r image.Rectangle, text string, ink canvas.Ink) int {
	text = p.Cut(text, r.Dx())
	x := r.Max.X - p.Width(text)
	p.Text(x, r.Min.Y, text, ink)
	return x
}

// bar fills a row in proportion. It is empty only at nothing and full only at the end.
func (p *Painter) bar(r image.Rectangle, have, need int, color canvas.Color) {
	full := r.Dx()
	if have < need {
		full = min(max(have*r.Dx()/need, min(have, 1)), r.Dx()-1)
	}
	p.Repeat(r, '─', canvas.Plain(p.Line))
	p.Repeat(canvas.Box(r.Min.X, r.Min.Y, full, 1), '━', canvas.Bold(color))
}
