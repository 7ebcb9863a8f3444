package paint

import (
	"image"
	"slices"
	"strings"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/view"
)

const (
	titleSeparator = " · "
	sumSeparator   = " → "
	maxGuideWidth  = 76
)

// titleOf names a board: in a duel by its player, and otherwise by its game and level too.
// The screen's subtitle stands once, with the first board.
func titleOf(s *view.Screen, player int) []string {
	parts := []string{s.Title, s.Boards[player].Title, s.Subtitle}
	if s.Boards[player].Face.Known() {
		parts[1] = smallFace(s.Boards[player].Face) + " " + parts[1]
	}
	if len(s.Boards) > 1 {
		parts = parts[1:]
	}
	if player > 0 {
		parts = parts[:1]
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

func (p *Painter) placeTitle(s *view.Screen, l *boardLayout) {
	parts := titleOf(s, l.player)
	if len(parts) == 0 {
		return
	}
	ink := canvas.Bold(p.Ink(view.Cyan))
	if s.Brand.Hue != view.Plain {
		ink.Fg = p.Accent
	}
	if l.above.Empty() {
		title := stack(p.paragraph(parts[0], ink, 2), p.series(parts[1:], titleSeparator, canvas.Plain(p.Strong), 5))
		const least = 2 // so that a subtitle which comes in play moves no panel
		l.firstColumn().top = append(l.firstColumn().top, func(r image.Rectangle) int { return max(title(r), least) })
		return
	}
	title := strings.Join(parts, titleSeparator)
	above := alignedWith(l.frame, l.above, p.Width(title))
	if above.Dy() > 2 {
		takeBottom(&above, 1)
	}
	p.showAtBottom(&above, p.paragraph(title, ink, min(above.Dy(), 2)))
}

// placeCaptions draws a board's caption and guide below it, or gives them to its last column.
// It leaves in l.below the rows that are still free.
func (p *Painter) placeCaptions(l *boardLayout) {
	b := l.board
	c := l.lastColumn()
	lines, ink := p.captionOf(b)
	caption := p.series(lines, sumSeparator, ink, maxTextRows)
	guide := p.paragraph(b.Guide, canvas.Plain(p.Strong), maxTextRows)

	captionArea := alignedWith(l.frame, l.below, p.Width(strings.Join(lines, sumSeparator)))
	captionRows := 1 // kept even when it is blank, so that the guide stays still
	switch {
	case l.below.Empty() && b.Frame == view.Well:
		p.addCaptionCard(c, b, lines, ink)
	case p.fits(caption, captionArea):
		captionRows = max(p.measure(caption, captionArea.Dx()), 1)
		p.showAtTop(&captionArea, caption)
	default:
		c.bottom = append(c.bottom, caption)
	}
	takeTop(&l.below, captionRows)
	if b.Guide == "" {
		return
	}
	guideArea := alignedWith(l.frame, l.below, min(p.Width(b.Guide), maxGuideWidth))
	if p.fits(guide, guideArea) {
		p.showAtTop(&guideArea, guide)
		l.below.Min.Y = guideArea.Min.Y
	} else {
		c.bottom = append(c.bottom, guide)
	}
}

// captionOf returns the arithmetic that a drop would do, with the mark after the sum that earns it,
// or else the board's caption.
func (p *Painter) captionOf(b *view.Board) ([]string, canvas.Ink) {
	if len(b.Ghost.Lines) == 0 {
		return []string{b.Caption}, canvas.Plain(p.Dim)
	}
	hue, sign := theme.Mark(b.Ghost.Mark)
	lines := slices.Clone(b.Ghost.Lines)
	marked := clamp(b.Ghost.MarkedLine, 0, len(lines)-1)
	lines[marked] = strings.TrimSpace(lines[marked] + " " + sign)
	if b.Ghost.Mark == view.Zero {
		lines[marked] = p.language.Say("%s dies", lines[marked])
	}
	return lines, canvas.Bold(p.Ink(hue))
}

// addCaptionCard gives a well's caption to a column, which keeps room for it while it is blank.
// A cascade that is too long for the column shows its last sums.
func (p *Painter) addCaptionCard(c *column, b *view.Board, lines []string, ink canvas.Ink) {
	const minRows, minSums = 3, 4
	isForecast := len(b.Ghost.Lines) > 0
	if !isForecast && b.Caption == "" {
		c.reservedRows = minRows
		return
	}
	c.spareRows = max(min(len(lines), maxTextRows-1)-minSums, 0)
	c.bottom = append(c.bottom, func(r image.Rectangle) int {
		if !isForecast {
			parts := strings.SplitAfter(b.Caption, ": ") // so that a line breaks after a label, and not in its sum
			return max(p.series(parts, "", ink, r.Dy())(r), minRows)
		}
		p.Text(r.Min.X, r.Min.Y, p.language.Say("If you drop"), canvas.Plain(p.Dim))
		shown := lines[max(len(lines)-max(r.Dy()-1, 1), 0):]
		rows := 1 + p.series(shown, sumSeparator, ink, maxTextRows)(rowOf(r, 1))
		return max(rows, minRows)
	})
}
