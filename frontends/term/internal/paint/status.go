package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// status is a screen's notice, and how far its work in the background has come.
func (p *Painter) status(s *view.Screen) block {
	notice := p.paragraph(s.Notice, canvas.Bold(p.Ink(view.Orange)), maxTextRows)
	if s.Progress == nil {
		return notice
	}
	return stack(notice, p.progress(s.Progress))
}

// progress is a label, with a bar after it or below it if the end is known.
func (p *Painter) progress(work *view.Progress) block {
	const minBar, maxBar = 12, 30
	return func(r image.Rectangle) int {
		label := p.paragraph(work.Label, canvas.Plain(p.Strong), 2)
		if work.Need <= 0 {
			return label(r)
		}
		labelWidth := p.Width(work.Label) + 1
		if labelWidth+minBar > r.Dx() {
			rows := label(r)
			p.drawBar(rowOf(r, rows), work.Have, work.Need, p.Accent)
			return rows + 1
		}
		row := narrowed(rowOf(r, 0), labelWidth+maxBar)
		row.Min.X = p.Text(row.Min.X, row.Min.Y, work.Label, canvas.Plain(p.Strong)) + 1
		p.drawBar(row, work.Have, work.Need, p.Accent)
		return 1
	}
}

func (p *Painter) drawTimeline(r image.Rectangle, t *view.Timeline) {
	const maxWidth = 100
	r = narrowed(r, min(r.Dx()-2, maxWidth))
	r.Max.X = p.AlignRight(r, t.Label, canvas.Bold(p.Strong)) - 1
	p.drawBar(r, t.At, t.Length, p.Accent)
}
