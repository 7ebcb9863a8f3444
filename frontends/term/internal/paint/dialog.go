package paint

import (
	"image"
	"strings"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

const (
	narrowDialog = 26
	wideDialog   = 64
	dialogLines  = 5 // the most rows for one of its lines
)

var moodHues = map[view.Mood]view.Hue{view.Calm: view.Blue, view.Glad: view.Green, view.Triumphant: view.Gold, view.Sad: view.Red}

// placeDialogAmong keeps a dialog off the panels, and off a map whose final position is to be seen.
func (p *Painter) placeDialogAmong(d *view.Dialog, seats []seat, area image.Rectangle) {
	frame := seats[0].frame.Union(seats[len(seats)-1].frame)
	if b := seats[0].board; d != nil && d.Mood != view.Calm && b.Frame == view.Map {
		free := image.Rect(area.Min.X+1, area.Min.Y, frame.Min.X-2, area.Max.Y)
		if len(b.Left) == 0 && free.Dx() >= narrowDialog {
			width := min(free.Dx(), 2*wideColumn)
			frame = canvas.Box(free.Max.X-width, frame.Min.Y, width, frame.Dy())
		}
	}
	p.placeDialog(d, frame, area)
}

// placeDialog centres a dialog on a rectangle, and makes it wider than that only if it must.
func (p *Painter) placeDialog(d *view.Dialog, over, area image.Rectangle) {
	if d == nil {
		return
	}
	size := p.dialogSize(d, min(over.Dx(), wideDialog))
	if size.Y > area.Dy() {
		size = p.dialogSize(d, area.Dx())
	}
	size.Y = min(size.Y, area.Dy())
	y := min(max(canvas.Centered(size, over).Min.Y, area.Min.Y), area.Max.Y-size.Y)
	p.covered = canvas.Box(around(over, area, size.X).Min.X, y, size.X, size.Y)
}

func (p *Painter) dialogSize(d *view.Dialog, widest int) image.Point {
	width := p.Width(d.Title)
	for _, line := range d.Lines {
		width = max(width, p.Width(line))
	}
	if lines := p.breakHints(p.joined(d.Keys), widest, 3); len(lines) > 0 {
		width = max(width, lines[0].width)
	}
	if width += 6; width > widest-8 { // a sliver of board at each side would only be clutter
		width = widest
	}
	width = max(width, narrowDialog)
	return image.Pt(width, 4+p.measure(p.message(d), width-4)+p.measure(p.keyRows(p.joined(d.Keys)), width-4))
}

func (p *Painter) message(d *view.Dialog) block {
	return func(r image.Rectangle) int {
		rows := p.paragraph(r, d.Title, canvas.Bold(p.Ink(moodHues[d.Mood])))
		if d.Stars.Of > 0 {
			p.Center(row(r, rows), stars(d.Stars, " "), canvas.Bold(p.Ink(view.Gold)))
			rows++
		}
		if len(d.Lines) > 0 {
			rows++
		}
		for _, line := range d.Lines {
			rows += max(p.paragraph(canvas.Box(r.Min.X, r.Min.Y+rows, r.Dx(), dialogLines), line, canvas.Plain(p.Strong)), 1)
		}
		return rows
	}
}

func stars(s view.Stars, between string) string {
	earned := min(max(s.Earned, 0), s.Of)
	return strings.TrimSpace(strings.Repeat("★"+between, earned) + strings.Repeat("☆"+between, s.Of-earned))
}

// dialog draws a dialog where it was placed. If that is too low, the answers come first.
func (p *Painter) dialog(d *view.Dialog) {
	box, keys := p.covered, p.keyRows(p.joined(d.Keys))
	p.Fill(box, p.Card)
	p.Frame(box, canvas.Round, canvas.Plain(p.Ink(moodHues[d.Mood])))
	inside := narrowed(box.Inset(1), box.Dx()-4)
	keys(takeBottom(&inside, p.measure(keys, inside.Dx())))
	if inside.Dy() >= p.measure(p.message(d), inside.Dx())+2 {
		takeTop(&inside, 1)
	}
	p.Within(inside, func() { p.message(d)(inside) })
}
