package paint

import (
	"image"
	"strings"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/view"
)

// titleOf names a board: in a duel by its player, and otherwise by its game and level too.
func titleOf(s *view.Screen, player int) (first, second string) {
	if len(s.Boards) > 1 {
		return s.Boards[player].Title, s.Subtitle
	}
	return s.Title, dotted(s.Boards[player].Title, s.Subtitle)
}

// What stands between the parts of a title, and between the sums of a cascade.
const (
	dot   = " · "
	arrow = " → "
)

func dotted(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + dot + second
}

func (p *Painter) title(s *view.Screen, at *seat) {
	first, second := titleOf(s, at.player)
	title, ink := dotted(first, second), canvas.Bold(p.Ink(view.Cyan))
	if at.above.Empty() {
		p.add(&at.columns[0], func(r image.Rectangle) int {
			rows := p.aside(first, ink, 2)(r)
			return rows + p.stacked(second, dot, canvas.Plain(p.Strong), 3)(row(r, rows))
		})
		return
	}
	above := around(at.frame, at.above, p.Width(title))
	if above.Dy() > 2 {
		takeBottom(&above, 1)
	}
	p.atBottom(&above, p.aside(title, ink, min(above.Dy(), 2)))
}

// words draws a board's caption and guide.
func (p *Painter) words(at *seat) {
	b := at.board
	text, ink := p.caption(b)
	below := around(at.frame, at.below, max(p.Width(text), min(p.Width(b.Guide), 76)))
	guide := p.centred(b.Guide, canvas.Plain(p.Strong))
	if !p.atBottom(&below, guide) {
		p.addToShortest(at, guide)
	}
	if at.below.Empty() && b.Frame == view.Well {
		p.addToShortest(at, p.resultCard(text, ink))
	} else if !p.atTop(&below, p.centred(text, ink)) {
		p.addToShortest(at, p.stacked(text, arrow, ink, longestText))
	}
}

// around returns the part of a band that is so wide, as nearly in line with a frame as it can be.
func around(frame, band image.Rectangle, width int) image.Rectangle {
	width = min(max(width, 1), band.Dx())
	x := min(max(frame.Min.X+(frame.Dx()-width)/2, band.Min.X), band.Max.X-width)
	return canvas.Box(x, band.Min.Y, width, band.Dy())
}

// aside is centred text of at most so many rows.
func (p *Painter) aside(text string, ink canvas.Ink, most int) block {
	return func(r image.Rectangle) int { return p.paragraph(canvas.Box(r.Min.X, r.Min.Y, r.Dx(), most), text, ink) }
}

// stacked is an aside that, if it needs more than a row, begins a new one in place of each separator.
func (p *Painter) stacked(text, separator string, ink canvas.Ink, most int) block {
	return func(r image.Rectangle) (rows int) {
		if p.Width(text) <= r.Dx() {
			return p.aside(text, ink, most)(r)
		}
		for part := range strings.SplitSeq(text, separator) {
			rows += p.aside(part, ink, most-rows)(row(r, rows))
		}
		return rows
	}
}

// resultCard holds a well's caption. It keeps its place when that is blank, so as not to blink.
func (p *Painter) resultCard(text string, ink canvas.Ink) block {
	return func(r image.Rectangle) int {
		p.Text(r.Min.X, r.Min.Y, "Result", canvas.Plain(p.Dim))
		return 1 + max(p.stacked(text, arrow, ink, longestText)(row(r, 1)), 1)
	}
}

// caption returns the arithmetic that a drop would do, after its mark, or else the board's caption.
func (p *Painter) caption(b *view.Board) (string, canvas.Ink) {
	if len(b.Ghost.Lines) == 0 {
		return b.Caption, canvas.Plain(p.Dim)
	}
	hue, sign := theme.Mark(b.Ghost.Mark)
	return strings.TrimSpace(sign + " " + strings.Join(b.Ghost.Lines, arrow)), canvas.Bold(p.Ink(hue))
}
