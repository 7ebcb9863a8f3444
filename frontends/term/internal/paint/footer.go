package paint

import (
	"image"
	"unicode/utf8"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// footer takes the key hints, the notice and, if asked, the selected item's detail from the
// bottom of an area. It takes rows to spare, so that nothing jumps as they change, and returns how many.
func (p *Painter) footer(s *view.Screen, area *image.Rectangle, detailed bool) (spare int) {
	end := area.Max.Y - 2
	p.atBottom(area, p.keyRows(p.joined(s.Keys)))
	p.atBottom(area, p.centred(s.Notice, p.noticeInk()))
	if detailed {
		end -= max(p.detailRows(s.Menu, *area)-1, 1)
		p.atBottom(area, p.detail(s.Menu, *area))
	}
	return takeBottom(area, max(area.Max.Y-end, 0)).Dy()
}

func (p *Painter) noticeInk() canvas.Ink { return canvas.Bold(p.Ink(view.Orange)) }

// joined makes one hint of neighbours with the same label.
func (p *Painter) joined(hints []view.KeyHint) []view.KeyHint {
	all := make([]view.KeyHint, 0, len(hints))
	for _, hint := range hints {
		last := len(all) - 1
		switch {
		case last < 0 || all[last].Label != hint.Label:
			all = append(all, hint)
		case isArrow(hint.Keys) && !p.ASCII:
			all[last].Keys += hint.Keys
		default:
			all[last].Keys += " " + hint.Keys
		}
	}
	return all
}

func isArrow(keys string) bool {
	r, _ := utf8.DecodeRuneInString(keys)
	return r >= '←' && r <= '↓'
}

func (p *Painter) hintWidth(hint view.KeyHint) int {
	return p.Width(hint.Keys) + 1 + p.Width(hint.Label)
}

func (p *Painter) hint(x, y int, hint view.KeyHint) (end int) {
	x = p.Text(x, y, hint.Keys, canvas.Bold(p.Strong))
	return p.Text(x+1, y, hint.Label, canvas.Plain(p.Dim))
}

// keyRows lays hints out in centred rows, closer together if that saves a row.
func (p *Painter) keyRows(hints []view.KeyHint) block {
	return func(r image.Rectangle) int {
		gap, lines := 3, p.breakHints(hints, r.Dx(), 3)
		if len(lines) > 1 {
			if closer := p.breakHints(hints, r.Dx(), 2); len(closer) < len(lines) {
				gap, lines = 2, closer
			}
		}
		for i, line := range lines {
			x := r.Min.X + max(r.Dx()-line.width, 0)/2
			for _, hint := range line.hints {
				x = p.hint(x, r.Min.Y+i, hint) + gap
			}
		}
		return len(lines)
	}
}

type hintLine struct {
	hints []view.KeyHint
	width int
}

func (p *Painter) breakHints(hints []view.KeyHint, width, gap int) (lines []hintLine) {
	for len(hints) > 0 {
		n, used := 1, p.hintWidth(hints[0])
		for ; n < len(hints) && used+gap+p.hintWidth(hints[n]) <= width; n++ {
			used += gap + p.hintWidth(hints[n])
		}
		lines, hints = append(lines, hintLine{hints[:n], used}), hints[n:]
	}
	return lines
}

// keyTable lists hints one below another, like the panels that it stands among.
func (p *Painter) keyTable(hints []view.KeyHint) block {
	return func(r image.Rectangle) (rows int) {
		for _, hint := range hints {
			rows += p.pair(row(r, rows), hint.Label, hint.Keys, canvas.Plain(p.Strong))
		}
		return rows
	}
}

func (p *Painter) timeline(r image.Rectangle, t *view.Timeline) {
	r = narrowed(r, min(r.Dx()-2, 100))
	r.Max.X = p.flush(r, t.Label, canvas.Bold(p.Strong)) - 1
	p.bar(r, max(t.At, 0), t.Length, p.Accent)
}
