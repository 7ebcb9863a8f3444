package paint

import (
	"image"
	"strconv"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// panel draws itself by its column's spacing, which is chosen later.
func (p *Painter) panel(panel *view.Panel, l *boardLayout, c *column) block {
	ink := canvas.Bold(p.Strong)
	barColor := p.Ink(view.Green)
	switch panel.Role {
	case view.Score:
		ink.Fg = p.Accent
	case view.Warning:
		ink.Fg = p.Ink(view.Red)
		barColor = ink.Fg
	}
	return func(r image.Rectangle) (rows int) {
		if panel.Role == view.Score {
			large := l.pitch.Y > 3 && c.spacing == roomy
			rows = p.writeScore(r, panel, ink, p.recentPoints(l.player), large)
		} else {
			rows = p.writeFact(r, panel.Label, panel.Value, ink)
		}
		if panel.Need > 0 {
			p.drawBar(rowOf(r, rows), panel.Have, panel.Need, barColor)
			rows++
		}
		rows += p.drawPanelPictures(rowOf(r, rows), panel.Pictures, l, c.spacing)
		rows += p.writeLeft(rowsOf(r, rows, 4), panel.Note, canvas.Plain(p.Dim))
		return rows
	}
}

// writeFact writes a label and, at the other end of the row or else below it, a value.
func (p *Painter) writeFact(r image.Rectangle, label, value string, ink canvas.Ink) (rows int) {
	rows = p.writeLeft(rowsOf(r, 0, 2), label, canvas.Plain(p.Dim))
	if p.Width(label)+p.Width(value) < r.Dx() {
		p.AlignRight(r, value, ink)
		return 1
	}
	for _, line := range p.Wrap(value, r.Dx(), 3) {
		p.AlignRight(rowOf(r, rows), line, ink)
		rows++
	}
	return rows
}

// writeScore is writeFact with the latest points after the label and, if asked, the value in large digits.
func (p *Painter) writeScore(r image.Rectangle, panel *view.Panel, ink canvas.Ink, points int, large bool) (rows int) {
	value := panel.Value
	digits := canvas.Box(r.Min.X, 2*r.Min.Y+3, r.Dx(), canvas.DigitHeight)
	if large && p.FitsDigits(digits, value) {
		p.Digits(digits, value, ink.Fg)
		value = ""
		rows = 3
	}
	rows += p.writeFact(r, panel.Label, value, ink)
	gain := "+" + strconv.Itoa(points)
	x := r.Min.X + p.Width(panel.Label) + 1
	if points > 0 && x+len(gain)+p.Width(value) < r.Max.X {
		p.Text(x, r.Min.Y, gain, canvas.Bold(p.Ink(view.Green)))
	}
	return rows
}
