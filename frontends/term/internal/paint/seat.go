package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

const (
	narrowColumn = 13 // with the gap beside it
	wideColumn   = 19 // enough for key hints and captions too
	textRows     = 3  // below a board, for its caption and the key hints
	stripRows    = 6  // above a board, for panels that have no room beside it
)

// seat is where one board and its panels go. It depends on the board's size alone, so that
// nothing jumps as captions and notices come and go.
type seat struct {
	board        *view.Board
	player       int
	pitch        tiles.Pitch
	frame        image.Rectangle // the board with its border
	above, below image.Rectangle // free rows
	columns      []column
	spacing      spacing
}

func pitchesOf(b *view.Board) []tiles.Pitch {
	if b.Frame == view.Well {
		return tiles.Large
	}
	return []tiles.Pitch{tiles.Small}
}

// frameSize returns the size of a board with its border. A well may do without its floor.
func frameSize(b *view.Board, pitch tiles.Pitch, height int) image.Point {
	size := pitch.Span(b.Columns, b.Rows)
	switch {
	case b.Frame == view.Map:
		return size
	case b.Frame == view.Grid:
		return size.Add(image.Pt(2, 2))
	case size.Y == height:
		return size.Add(image.Pt(2, 0))
	}
	return size.Add(image.Pt(2, 1))
}

// find seats a board as large as it goes: between two columns, beside one, or below a strip.
func (s *seat) find(area image.Rectangle, duel bool) bool {
	for _, s.pitch = range pitchesOf(s.board) {
		size := frameSize(s.board, s.pitch, area.Dy())
		spare := area.Size().Sub(size)
		switch {
		case s.pitch.Y > 3 && spare.Y <= textRows:
		case !duel && (spare.X >= 2*wideColumn && spare.Y >= 0 || spare.X >= 2*narrowColumn && spare.Y >= textRows):
			return s.between(area, size)
		case spare.X >= wideColumn && spare.Y >= textRows || spare.X > narrowColumn && spare.Y > textRows:
			return s.beside(area, size, duel && s.player == 0)
		case spare.X >= 0 && spare.Y > stripRows+textRows+1:
			return s.beneath(area, size)
		}
	}
	return s.board.Frame == view.Map && s.scrolling(area)
}

// scrolling seats as much of a map as there is room for.
func (s *seat) scrolling(area image.Rectangle) bool {
	size := frameSize(s.board, s.pitch, 0)
	if area.Dx() < 3*wideColumn && area.Dy() > 2*(stripRows+textRows) {
		return s.beneath(area, image.Pt(min(size.X, area.Dx()&^1), min(size.Y, area.Dy()-stripRows-textRows-2)))
	}
	panels := min(wideColumn+1, area.Dx()/2)
	return s.beside(area, image.Pt(min(size.X, (area.Dx()-panels)&^1), min(size.Y, area.Dy()-textRows-1)), false)
}

// put places the frame at a column, with the text rows below it and any others shared out.
func (s *seat) put(area image.Rectangle, x int, size image.Point) {
	spare := area.Dy() - size.Y
	s.below = area
	above := max((spare-textRows)/2, 0)
	if spare >= textRows {
		above = max(above, 1) // for the title
	}
	s.above = takeTop(&s.below, above)
	s.frame = canvas.Box(x, takeTop(&s.below, size.Y).Min.Y, size.X, size.Y)
}

// measures returns the width of a column that may have so much room, and its distance from the frame.
func (s *seat) measures(room int) (width, gap int) {
	if room < wideColumn {
		return room - 2, 1
	}
	return min(room-3, max(21, 2*s.pitch.X+5)), 2
}

// alongside makes a column as tall as the frame. Beside a low frame it takes some rows from
// the text above and below.
func (s *seat) alongside(x, width int) column {
	const wanted = 15
	if lack := wanted - s.frame.Dy() - s.below.Min.Y + s.frame.Max.Y; lack > 0 {
		takeTop(&s.below, min(lack, max(s.below.Dy()-textRows, 0)))
	}
	return column{area: image.Rect(x, s.frame.Min.Y, x+width, s.below.Min.Y)}
}

func (s *seat) between(area image.Rectangle, size image.Point) bool {
	room := (area.Dx() - size.X) / 2
	width, gap := s.measures(room)
	s.put(area, area.Min.X+room, size)
	s.columns = []column{s.alongside(s.frame.Min.X-gap-width, width), s.alongside(s.frame.Max.X+gap, width)}
	return true
}

func (s *seat) beside(area image.Rectangle, size image.Point, onLeft bool) bool {
	width, gap := s.measures(area.Dx() - size.X - 1)
	both := narrowed(area, size.X+gap+width)
	frameX, columnX := both.Min.X, both.Max.X-width
	if onLeft {
		both = both.Add(image.Pt((area.Dx()-both.Dx())%2, 0)) // the mirror image of the other side
		frameX, columnX = both.Max.X-size.X, both.Min.X
	}
	s.put(area, frameX, size)
	s.columns = []column{s.alongside(columnX, width)}
	return true
}

func (s *seat) beneath(area image.Rectangle, size image.Point) bool {
	strip := takeTop(&area, min(max(area.Dy()-size.Y-2*textRows-1, stripRows), 2*stripRows+3))
	strip = narrowed(strip, min(max(size.X, 2*wideColumn), strip.Dx()-2))
	width := (strip.Dx() - 1) / 2
	s.put(area, narrowed(area, size.X).Min.X, size)
	s.columns = []column{
		{area: canvas.Box(strip.Min.X, strip.Min.Y, width, strip.Dy())},
		{area: canvas.Box(strip.Max.X-width, strip.Min.Y, width, strip.Dy())},
	}
	return true
}
