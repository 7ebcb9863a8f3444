package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/textfile"
	"puyo64/view"
)

// drawField draws the text being typed, scrolled to keep its cursor in sight. That is the terminal's
// own cursor, because an input method composes its letters there.
func (p *Painter) drawField(row image.Rectangle, field *view.Field) {
	p.Fill(row, p.Well)
	p.Put(row.Min.X, row.Min.Y, '›', canvas.Bold(p.Accent))
	row.Min.X += 2
	cursor := clamp(field.Cursor, 0, len(field.Text))
	const composing = 2 // columns for a wide letter at the cursor
	first := cursor
	for start := range textfile.Letters(field.Text[:cursor]) {
		if p.Width(field.Text[start:cursor]) <= row.Dx()-composing {
			first = start
			break
		}
	}
	style := canvas.Bold(p.Strong)
	if field.Selected {
		p.Fill(image.Rect(row.Min.X, row.Min.Y, row.Min.X+p.Width(field.Text[first:]), row.Max.Y).Intersect(row), p.Accent)
		style = canvas.Bold(p.Well)
	}
	p.Within(row, func() { p.Text(row.Min.X, row.Min.Y, field.Text[first:], style) })
	at := image.Pt(row.Min.X+p.Width(field.Text[min(first, cursor):cursor]), row.Min.Y)
	if at.In(p.Clip) {
		p.Cursor = &at
	}
}
