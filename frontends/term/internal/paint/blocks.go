package paint

import (
	"image"
	"strings"

	"puyo64/frontends/term/internal/canvas"
)

// A block draws itself from the top of a rectangle, and returns how many rows it wants,
// which may be more than the rectangle has.
type block func(image.Rectangle) (rows int)

// maxTextRows is the most rows that any one text is given.
const maxTextRows = 12

// measure returns the height of a block at some width, by drawing it where nothing shows.
func (p *Painter) measure(b block, width int) (rows int) {
	p.Within(image.Rectangle{}, func() { rows = b(canvas.Box(0, 0, width, maxTextRows)) })
	return rows
}

// fits reports whether an area has room for the whole of a block.
func (p *Painter) fits(b block, area image.Rectangle) bool {
	return p.measure(b, area.Dx()) <= area.Dy()
}

// show draws a block, unless the dialog would leave only a part of it to be read.
func (p *Painter) show(b block, r image.Rectangle) {
	if r.Empty() || r.Overlaps(p.dialogArea) {
		return
	}
	p.Within(r, func() { b(r) })
	p.textAreas = append(p.textAreas, r)
}

// showAtTop draws a block at the top of an area and takes its rows from it, if there are enough.
func (p *Painter) showAtTop(area *image.Rectangle, b block) {
	rows := p.measure(b, area.Dx())
	if rows <= area.Dy() {
		p.show(b, takeTop(area, rows))
	}
}

// showAtBottom is showAtTop for the other end.
func (p *Painter) showAtBottom(area *image.Rectangle, b block) {
	rows := p.measure(b, area.Dx())
	if rows <= area.Dy() {
		p.show(b, takeBottom(area, rows))
	}
}

// writeCentered wraps text into as many centred lines as r has rows for.
func (p *Painter) writeCentered(r image.Rectangle, text string, ink canvas.Ink) (rows int) {
	lines := p.Wrap(text, r.Dx(), r.Dy())
	for i, line := range lines {
		p.Center(rowOf(r, i), line, ink)
	}
	return len(lines)
}

// writeLeft is writeCentered for lines that begin at the left.
func (p *Painter) writeLeft(r image.Rectangle, text string, ink canvas.Ink) (rows int) {
	lines := p.Wrap(text, r.Dx(), r.Dy())
	for i, line := range lines {
		p.Text(r.Min.X, r.Min.Y+i, line, ink)
	}
	return len(lines)
}

// paragraph is centred text of at most so many rows.
func (p *Painter) paragraph(text string, ink canvas.Ink, maxRows int) block {
	return func(r image.Rectangle) int { return p.writeCentered(rowsOf(r, 0, maxRows), text, ink) }
}

// series is a paragraph of parts. They share a row if they all fit, and otherwise each begins a new one.
func (p *Painter) series(parts []string, separator string, ink canvas.Ink, maxRows int) block {
	joined := strings.Join(parts, separator)
	return func(r image.Rectangle) (rows int) {
		if p.Width(joined) <= r.Dx() {
			return p.writeCentered(rowOf(r, 0), joined, ink)
		}
		for _, part := range parts {
			rows += p.writeCentered(rowsOf(r, rows, maxRows-rows), part, ink)
		}
		return rows
	}
}

// stack is blocks one below another.
func stack(blocks ...block) block {
	return func(r image.Rectangle) (rows int) {
		for _, b := range blocks {
			rows += b(rowsOf(r, rows, r.Dy()-rows))
		}
		return rows
	}
}

// drawBar fills a row in proportion. It is empty only at nothing and full only at the end.
func (p *Painter) drawBar(r image.Rectangle, have, need int, color canvas.Color) {
	filled := r.Dx()
	switch {
	case have <= 0 && need > 0:
		filled = 0
	case have < need:
		filled = clamp(have*r.Dx()/need, 1, r.Dx()-1)
	}
	p.Repeat(r, '─', canvas.Plain(p.Line))
	p.Repeat(canvas.Box(r.Min.X, r.Min.Y, filled, 1), '━', canvas.Bold(color))
}
