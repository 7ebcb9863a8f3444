package paint

import (
	"image"
	"strings"

	"puyo64/engine"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// The columns between two hints in a row.
const wideGap, narrowGap = 3, 2

// keyHints lays hints out in rows, closer together if that saves a row. A few rows are centred,
// and more begin at the left, where they are easier to scan.
func (p *Painter) keyHints(hints []view.KeyHint) block {
	hints = view.Grouped(hints)
	return func(r image.Rectangle) int {
		rows := p.breakHints(hints, r.Dx(), wideGap)
		closer := p.breakHints(hints, r.Dx(), narrowGap)
		if len(closer) < len(rows) {
			rows = closer
		}
		for i, row := range rows {
			x := r.Min.X
			if len(rows) <= 3 {
				x += max(r.Dx()-row.width, 0) / 2
			}
			for _, hint := range row.hints {
				x = p.drawHint(x, r.Min.Y+i, hint) + row.gap
			}
		}
		return len(rows)
	}
}

type hintRow struct {
	hints      []view.KeyHint
	width, gap int
}

func (p *Painter) breakHints(hints []view.KeyHint, width, gap int) (rows []hintRow) {
	for len(hints) > 0 {
		count := 1
		used := p.hintWidth(hints[0])
		for count < len(hints) && used+gap+p.hintWidth(hints[count]) <= width {
			used += gap + p.hintWidth(hints[count])
			count++
		}
		rows = append(rows, hintRow{hints: hints[:count], width: used, gap: gap})
		hints = hints[count:]
	}
	return rows
}

func (p *Painter) hintWidth(hint view.KeyHint) int {
	return p.Width(p.keysOf(hint)) + 1 + p.Width(hint.Label)
}

var spaceArrows = strings.NewReplacer("←", "← ", "→", "→ ", "↑", "↑ ", "↓", "↓ ")

// keysOf keeps arrows apart where they are spelled, or they would read as one: "<-->".
func (p *Painter) keysOf(hint view.KeyHint) string {
	if p.PlainBorders {
		return strings.Join(strings.Fields(spaceArrows.Replace(hint.Keys)), " ")
	}
	return hint.Keys
}

func (p *Painter) drawHint(x, y int, hint view.KeyHint) (end int) {
	end = p.Text(x, y, p.keysOf(hint), canvas.Bold(p.Strong))
	end = p.Text(end+1, y, hint.Label, canvas.Plain(p.Dim))
	area := image.Rect(x, y, end, y+1).Intersect(p.Clip)
	if hint.Press != "" && !area.Empty() {
		p.buttons = append(p.buttons, button{area: area, key: engine.Key(hint.Press)})
	}
	return end
}
