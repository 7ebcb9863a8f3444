package paint

import (
	"image"
	"strings"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

func splitForInspector(area image.Rectangle) (boards, inspector image.Rectangle) {
	x := area.Max.X - min(area.Dx()*9/20, 70)
	return image.Rect(area.Min.X, area.Min.Y, x, area.Max.Y), image.Rect(x, area.Min.Y, area.Max.X, area.Max.Y)
}

// drawInspector draws the schedule, as many of the lines as fit, and the screen's keys.
func (p *Painter) drawInspector(area image.Rectangle, inspector *view.Inspector, keys []view.KeyHint) {
	p.Fill(area, p.Card)
	area = narrowed(area, area.Dx()-2)
	p.showAtBottom(&area, p.keyHints(keys))
	p.showAtTop(&area, p.paragraph(inspector.Title, canvas.Bold(p.Ink(view.Cyan)), 2))
	p.showAtTop(&area, p.schedule(inspector))
	p.Repeat(takeTop(&area, 1), '─', canvas.Plain(p.Line))
	p.Repeat(takeBottom(&area, 1), '─', canvas.Plain(p.Line))
	p.textAreas = append(p.textAreas, area)

	lines := p.wrapIndented(inspector.Lines, area.Dx())
	if len(lines) > area.Dy() {
		hidden := len(lines) - area.Dy() + 1
		more := p.language.Count(hidden, "and %d more line", "and %d more lines")
		p.showAtBottom(&area, p.paragraph(more, canvas.Plain(p.Dim), 1))
	}
	for i, line := range lines[:min(len(lines), area.Dy())] {
		p.Text(area.Min.X, area.Min.Y+i, line, canvas.Plain(p.Strong))
	}
}

// schedule is the systems in their order, with the current one picked out.
func (p *Painter) schedule(inspector *view.Inspector) block {
	return func(r image.Rectangle) int {
		at := r.Min
		for i, name := range inspector.Systems {
			width := p.Width(name)
			if at.X+width > r.Max.X && at.X > r.Min.X {
				at = image.Pt(r.Min.X, at.Y+1)
			}
			ink := canvas.Plain(p.Dim)
			if i == inspector.Current {
				p.Fill(canvas.Box(at.X, at.Y, width, 1), p.Accent)
				ink = canvas.Bold(p.OnAccent)
			}
			at.X = p.Text(at.X, at.Y, name, ink) + 1
		}
		return at.Y - r.Min.Y + 1
	}
}

// wrapIndented wraps each text, and indents the lines that continue it.
func (p *Painter) wrapIndented(texts []string, width int) (lines []string) {
	const indent = "  "
	for _, text := range texts {
		wrapped := p.Wrap(text, width-len(indent), 4)
		lines = append(lines, strings.Split(strings.Join(wrapped, "\n"+indent), "\n")...)
	}
	return lines
}
