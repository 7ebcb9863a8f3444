package paint

import (
	"image"
	"strconv"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

// pair writes a label and, at the other end of the row or else below it, a value.
func (p *Painter) pair(r image.Rectangle, label, value string, ink canvas.Ink) (rows int) {
	rows = p.prose(canvas.Box(r.Min.X, r.Min.Y, r.Dx(), 2), label, canvas.Plain(p.Dim))
	if p.Width(label)+p.Width(value) < r.Dx() {
		p.flush(r, value, ink)
		return 1
	}
	for _, line := range p.wrap(value, r.Dx(), 3) {
		p.flush(row(r, rows), line, ink)
		rows++
	}
	return rows
}

func (p *Painter) panel(panel *view.Panel, at *seat) block {
	return func(r image.Rectangle) int {
		ink, bar := canvas.Bold(p.Strong), p.Ink(view.Green)
		switch panel.Role {
		case view.Score:
			ink.Fg = p.Accent
		case view.Warning:
			ink.Fg, bar = p.Ink(view.Red), p.Ink(view.Red)
		}
		rows := p.headline(r, panel, ink, at)
		if panel.Need > 0 {
			p.bar(row(r, rows), max(panel.Have, 0), panel.Need, bar)
			rows++
		}
		rows += p.previews(row(r, rows), panel.Pictures, at)
		return rows + p.prose(canvas.Box(r.Min.X, r.Min.Y+rows, r.Dx(), 4), panel.Note, canvas.Plain(p.Dim))
	}
}

// headline writes a panel's label and value. A score is large beside large tiles, and has
// the latest points after its label.
func (p *Painter) headline(r image.Rectangle, panel *view.Panel, ink canvas.Ink, at *seat) (rows int) {
	if panel.Role != view.Score {
		return p.pair(r, panel.Label, panel.Value, ink)
	}
	value, digits := panel.Value, canvas.Box(r.Min.X, 2*r.Min.Y+3, r.Dx(), canvas.DigitHeight)
	if at.pitch.Y > 3 && at.spacing == roomy && value != "" && p.Digits(digits, value, ink.Fg) {
		value, rows = "", 3
	}
	rows += p.pair(r, panel.Label, value, ink)
	if points := p.recentPoints(at.player); points > 0 {
		gain, x := "+"+strconv.Itoa(points), r.Min.X+p.Width(panel.Label)+1
		if x+len(gain)+p.Width(value) < r.Max.X {
			p.Text(x, r.Min.Y, gain, canvas.Bold(p.Ink(view.Green)))
		}
	}
	return rows
}

// previews draws a panel's pictures one below another or, where rows are scarce, side by side.
func (p *Painter) previews(r image.Rectangle, pictures []view.Picture, at *seat) (rows int) {
	if len(pictures) == 0 {
		return 0
	}
	pitch, widest := previewPitch(pictures, r.Dx(), at), 1
	for _, picture := range pictures {
		widest = max(widest, pitch.Span(picture.Columns, 1).X)
	}
	abreast, gap := 1, 0
	if at.spacing == tight {
		abreast = min(max((r.Dx()+1)/(widest+1), 1), len(pictures))
	}
	if pitch == tiles.Small {
		gap = 1
	}
	for i := 0; i < len(pictures); i += abreast {
		height := 0
		for j, picture := range pictures[i:min(i+abreast, len(pictures))] {
			slot := canvas.Box(r.Min.X+j*(r.Dx()+1)/abreast, r.Min.Y+rows, (r.Dx()+1)/abreast-1, picture.Rows*pitch.Y)
			p.picture(slot, picture, pitch)
			height = max(height, slot.Dy())
		}
		rows += height + gap
	}
	if pitch.Y == 2 {
		rows++ // for the lip
	}
	return rows - gap
}

func previewPitch(pictures []view.Picture, width int, at *seat) tiles.Pitch {
	columns, rows, large := 0, 0, false
	for _, picture := range pictures {
		columns, rows, large = max(columns, picture.Columns), rows+picture.Rows, large || tiles.Pictured(picture)
	}
	if !large {
		return tiles.Small
	}
	budget := [...]int{roomy: at.frame.Dy() / 2, snug: at.frame.Dy() * 5 / 12, tight: 0}[at.spacing]
	for _, pitch := range tiles.Large {
		if pitch.Y <= at.pitch.Y && pitch.Span(columns, rows).X <= width && rows*pitch.Y <= budget {
			return pitch
		}
	}
	return tiles.Large[len(tiles.Large)-1]
}

// picture draws a picture in the middle of r.
func (p *Painter) picture(r image.Rectangle, picture view.Picture, pitch tiles.Pitch) {
	p.sheet(pitch, canvas.Centered(pitch.Span(picture.Columns, picture.Rows), r).Min).Draw(picture.Tiles...)
}

func (p *Painter) sheet(pitch tiles.Pitch, origin image.Point) tiles.Sheet {
	return tiles.Sheet{Canvas: p.Canvas, Theme: p.Theme, Pitch: pitch, Origin: origin}
}
