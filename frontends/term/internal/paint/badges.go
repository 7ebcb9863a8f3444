package paint

import (
	"cmp"
	"image"
	"strings"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// badges lists a board's badges, a row each, with each one's share of the coming drop. The one that is cheered is lit.
func (p *Painter) badges(b *view.Board) block {
	return func(r image.Rectangle) int {
		for i, badge := range b.Badges {
			row := rowOf(r, i)
			name, value := canvas.Plain(p.Ink(view.Cyan)), canvas.Plain(p.Dim)
			if badge.Warning {
				name.Fg = p.Ink(view.Red)
			}
			if b.ShareOf(i) != "" {
				name, value = canvas.Bold(name.Fg), canvas.Bold(p.Accent)
			}
			if b.Cheer.Lights(i) {
				name, value = canvas.Bold(p.OnAccent), canvas.Bold(p.OnAccent)
				p.Fill(row, p.Accent)
			}
			end := p.AlignRight(row, cmp.Or(b.ShareOf(i), badge.Note), value)
			p.Text(row.Min.X, row.Min.Y, p.Cut(badge.Name, end-1-row.Min.X), name)
		}
		return len(b.Badges)
	}
}

// drawCheer writes a beat of a celebration across the upper part of a board. The score of the whole drop is in large digits.
func (p *Painter) drawCheer(l *boardLayout) {
	cheer := l.board.Cheer
	if cheer.Amount == "" {
		return
	}
	inside := narrowed(l.frame, l.frame.Dx()-2)
	band := rowsOf(inside, l.pitch.Y+1, 4)
	points := strings.TrimPrefix(cheer.Amount, "+")
	digits := canvas.Box(band.Min.X, 2*band.Min.Y+1, band.Dx(), canvas.DigitHeight)
	if cheer.Words == "" && p.FitsDigits(digits, points) {
		p.Fill(band, p.Card)
		p.Digits(digits, points, p.Ink(view.Gold))
		return
	}
	text := strings.TrimSpace(cheer.Words + " " + cheer.Amount)
	row := narrowed(rowOf(band, 1), min(p.Width(text)+2*cheer.Swell, band.Dx()))
	p.Fill(row, p.Accent)
	p.Center(row, text, canvas.Bold(p.OnAccent))
}
