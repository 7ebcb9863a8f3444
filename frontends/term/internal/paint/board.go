package paint

import (
	"image"
	"slices"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

// board draws a seat's frame and all that is in it.
func (p *Painter) board(at *seat) {
	b, inside := at.board, at.frame
	sheet := p.sheet(at.pitch, inside.Min)
	switch b.Frame {
	case view.Well:
		sheet.Origin.X++
		inside = p.well(at, sheet)
	case view.Grid:
		inside = inside.Inset(1)
		sheet.Origin = inside.Min
		p.grid(at, sheet)
	default:
		sheet.Origin, p.used = inside.Min.Sub(p.scroll(at)), append(p.used, inside)
	}
	p.Within(inside, func() {
		p.contents(at, sheet)
		if b.Frame == view.Map {
			p.pointBeyond(inside, canvas.Box(sheet.Origin.X, sheet.Origin.Y, b.Columns*at.pitch.X, b.Rows))
		}
	})
}

func (p *Painter) contents(at *seat, sheet tiles.Sheet) {
	b := at.board
	p.effects(at.player, sheet, beneath)
	if b.Frame == view.Map { // which has scenery that would hide them
		defer p.outlines(b, sheet)
	} else {
		p.outlines(b, sheet)
	}
	sheet.Draw(b.Tiles...)
	sheet.Verdict(b.Ghost.Result, b.Ghost.Mark)
	p.effects(at.player, sheet, overhead)
	p.boards[at.player].remember(b.Tiles)
}

func (p *Painter) outlines(b *view.Board, sheet tiles.Sheet) {
	for _, t := range b.Ghost.Tiles {
		if !slices.ContainsFunc(b.Hint, func(hinted view.Tile) bool { return hinted.At == t.At }) {
			sheet.Ghost(t)
		}
	}
	for _, t := range b.Hint {
		sheet.Hint(t)
	}
}

// alarm returns the colour of a border, which reddens with the danger.
func (p *Painter) alarm(b *view.Board) canvas.Color {
	if b.Danger > 50 {
		return p.Ink(view.Red).Toward(p.Line, 100-min(b.Danger, 100))
	}
	return p.Line.Toward(p.Ink(view.Red), max(b.Danger, 0))
}

// well draws an empty well, and returns where its tiles may be drawn.
func (p *Painter) well(at *seat, sheet tiles.Sheet) image.Rectangle {
	b, wall := at.board, canvas.Plain(p.alarm(at.board))
	shaft := canvas.Box(at.frame.Min.X, at.frame.Min.Y, at.frame.Dx(), b.Rows*at.pitch.Y)
	floor := row(shaft, shaft.Dy()).Intersect(at.frame)
	p.Fill(shaft, p.Well)
	p.Fill(canvas.Box(shaft.Min.X, shaft.Min.Y, shaft.Dx(), b.DangerRows*at.pitch.Y), p.Well.Toward(p.Face(view.Red), 7+b.Danger/6))
	p.specks(b, sheet, image.Pt(at.pitch.X/2-1, at.pitch.Y/2))
	p.dangerLine(b, sheet)
	p.Repeat(canvas.Box(shaft.Min.X, shaft.Min.Y, 1, shaft.Dy()), '▌', wall)
	p.Repeat(canvas.Box(shaft.Max.X-1, shaft.Min.Y, 1, shaft.Dy()), '▐', wall)
	if p.ASCII {
		p.Repeat(floor, '═', wall)
	} else {
		p.Pixels(canvas.Box(floor.Min.X, 2*floor.Min.Y, floor.Dx(), floor.Dy()), wall.Fg)
	}
	return narrowed(at.frame, at.frame.Dx()-2)
}

func (p *Painter) grid(at *seat, sheet tiles.Sheet) {
	p.Fill(at.frame.Inset(1), p.Well)
	p.Frame(at.frame, canvas.Double, canvas.Plain(p.alarm(at.board)))
	p.specks(at.board, sheet, image.Pt(1, 0))
	p.dangerLine(at.board, sheet)
}

// specks marks the empty cells, so that the eye can follow a column down.
func (p *Painter) specks(b *view.Board, sheet tiles.Sheet, offset image.Point) {
	for row := b.DangerRows; row < b.Rows; row++ {
		for column := range b.Columns {
			at := sheet.Place(view.Cell(column, row)).Min.Add(offset)
			p.Put(at.X, at.Y, '·', canvas.Plain(p.Speck))
		}
	}
}

func (p *Painter) dangerLine(b *view.Board, sheet tiles.Sheet) {
	if b.DangerRows <= 0 {
		return
	}
	at, line := sheet.Place(view.Cell(0, b.DangerRows)).Min, '╌'
	if sheet.Pitch.Y == 1 {
		at.Y, line = at.Y-1, '_'
	}
	if b.Danger > 50 {
		line = '═'
	}
	color := p.Ink(view.Red).Toward(p.Well, 45-min(b.Danger, 100)*45/100)
	p.Repeat(canvas.Box(at.X, at.Y, sheet.Pitch.Span(b.Columns, 1).X, 1), line, canvas.Plain(color))
}

// scroll returns how many characters of a map are off the top left of its frame. The map
// moves only when its focus comes near an edge.
func (p *Painter) scroll(at *seat) image.Point {
	b, first := at.board, &p.boards[at.player].scrolled
	columns, rows := at.frame.Dx()/at.pitch.X, at.frame.Dy()
	first.X = follow(first.X, b.Focus.X/view.Unit, columns, b.Columns, columns/4)
	first.Y = follow(first.Y, b.Focus.Y/view.Unit, rows, b.Rows, rows/4)
	return image.Pt(first.X*at.pitch.X, first.Y)
}

// follow moves a window, which shows so many of a total from first on, just enough to keep
// a margin around its focus.
func follow(first, focus, shown, total, margin int) int {
	first = max(min(first, focus-margin), focus+margin+1-shown)
	return max(min(first, total-shown), 0)
}

// pointBeyond marks the edges of a window past which a map goes on.
func (p *Painter) pointBeyond(window, whole image.Rectangle) {
	middle := image.Pt(window.Min.X+window.Dx()/4*2, window.Min.Y+window.Dy()/2)
	for _, edge := range [...]struct {
		beyond bool
		x, y   int
		arrow  string
	}{
		{whole.Min.Y < window.Min.Y, middle.X, window.Min.Y, "▲"},
		{whole.Max.Y > window.Max.Y, middle.X, window.Max.Y - 1, "▼"},
		{whole.Min.X < window.Min.X, window.Min.X, middle.Y, "◄"},
		{whole.Max.X > window.Max.X, window.Max.X - 2, middle.Y, "►"},
	} {
		if edge.beyond {
			p.Fill(canvas.Box(edge.x, edge.y, 2, 1), p.Page)
			p.Text(edge.x, edge.y, edge.arrow, canvas.Bold(p.Accent))
		}
	}
}

// preview draws a board without its panels, as large as it goes.
func (p *Painter) preview(b *view.Board, area image.Rectangle) {
	for _, pitch := range pitchesOf(b) {
		size := frameSize(b, pitch, area.Dy())
		if b.Frame == view.Map {
			size = image.Pt(min(size.X, area.Dx()&^1), min(size.Y, area.Dy()))
		}
		if frame := canvas.Centered(size, area); !frame.Empty() && frame.In(area) {
			p.board(&seat{board: b, pitch: pitch, frame: frame})
			return
		}
	}
}
