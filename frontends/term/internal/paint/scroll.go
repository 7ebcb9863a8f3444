package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

// wholeCells rounds a width down to whole cells of a map.
func wholeCells(width int) int { return width - width%tiles.Small.X }

// scroll returns how many characters of a map are off the top left of its frame. The map
// moves only when its focus comes near an edge.
func (p *Painter) scroll(l *boardLayout) image.Point {
	b := l.board
	first := &p.boards[l.player].firstShown
	columns := l.frame.Dx() / l.pitch.X
	rows := l.frame.Dy()
	first.X = follow(first.X, b.Focus.X/view.Unit, columns, b.Columns, columns/4)
	first.Y = follow(first.Y, b.Focus.Y/view.Unit, rows, b.Rows, rows/4)
	return image.Pt(first.X*l.pitch.X, first.Y)
}

// drawMap draws the part of a map that is in its frame, with an arrow at each edge past which it goes on.
func (p *Painter) drawMap(l *boardLayout) {
	frame := l.frame
	p.textAreas = append(p.textAreas, frame)
	p.Within(frame, func() { p.drawContents(l) })
	whole := image.Rectangle{Max: l.pitch.Span(l.board.Columns, l.board.Rows)}.Add(l.sheet.Origin)
	middle := frame.Min.Add(image.Pt(wholeCells(frame.Dx()/2), frame.Dy()/2))
	if whole.Min.Y < frame.Min.Y {
		p.drawEdgeArrow(middle.X, frame.Min.Y, '▲')
	}
	if whole.Max.Y > frame.Max.Y {
		p.drawEdgeArrow(middle.X, frame.Max.Y-1, '▼')
	}
	if whole.Min.X < frame.Min.X {
		p.drawEdgeArrow(frame.Min.X, middle.Y, '◄')
	}
	if whole.Max.X > frame.Max.X {
		p.drawEdgeArrow(frame.Max.X-l.pitch.X, middle.Y, '►')
	}
}

func (p *Painter) drawEdgeArrow(x, y int, arrow rune) {
	p.Fill(canvas.Box(x, y, tiles.Small.X, 1), p.Page)
	p.Put(x, y, arrow, canvas.Bold(p.Accent))
}
