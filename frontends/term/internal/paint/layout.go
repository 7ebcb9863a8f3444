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

// boardLayout is where one board and its panels go. It depends on the board's size alone, so that
// nothing jumps as captions and notices come and go.
type boardLayout struct {
	board        *view.Board
	player       int
	pitch        tiles.Pitch
	frame        image.Rectangle // the board with its border
	above, below image.Rectangle // free rows
	columns      []column        // one or two
	sheet        tiles.Sheet     // set when the board is drawn
}

// layOut puts two boards side by side or, failing that, one above the other. It returns nil if they do not fit.
func layOut(boards []view.Board, area image.Rectangle) []boardLayout {
	if len(boards) == 1 {
		return layOutIn(boards, area)
	}
	half := area.Size().Div(2)
	left := canvas.Box(area.Min.X, area.Min.Y, half.X, area.Dy())
	sideBySide := layOutIn(boards, left, left.Add(image.Pt(half.X, 0)))
	if sideBySide != nil {
		return sideBySide
	}
	return layOutIn(boards, rowsOf(area, 0, half.Y), rowsOf(area, half.Y, half.Y))
}

// layOutIn gives each board one of the areas.
func layOutIn(boards []view.Board, areas ...image.Rectangle) []boardLayout {
	layouts := make([]boardLayout, len(areas))
	for i, area := range areas {
		layouts[i] = boardLayout{board: &boards[i], player: i}
		fits := layouts[i].arrange(area, len(areas) > 1)
		if !fits {
			return nil
		}
	}
	return layouts
}

func pitchesOf(b *view.Board) []tiles.Pitch {
	if b.Frame == view.Well || b.Frame == view.Box {
		return tiles.Large
	}
	return []tiles.Pitch{tiles.Small}
}

// frameSize returns the size of a board with its border. A well that just fills the height has no row for its floor.
func frameSize(b *view.Board, pitch tiles.Pitch, height int) image.Point {
	size := pitch.Span(b.Columns, b.Rows)
	switch {
	case b.Frame == view.Map:
		return size
	case b.Frame == view.Grid, b.Frame == view.Box:
		return size.Add(image.Pt(2, 2))
	case size.Y == height && pitch.Y > 2:
		return size.Add(image.Pt(2, 0))
	}
	return size.Add(image.Pt(2, 1))
}

// arrange makes the board as large as it goes: between two columns, beside one, or below a strip.
func (l *boardLayout) arrange(area image.Rectangle, duel bool) (fits bool) {
	var size, spare image.Point
	for _, pitch := range pitchesOf(l.board) {
		l.pitch = pitch
		size = frameSize(l.board, pitch, area.Dy())
		spare = area.Size().Sub(size)
		if pitch.Y > 3 && spare.Y <= textRows {
			continue // a screen this tall can afford rows for text
		}
		roomForTwo := spare.X >= 2*wideColumn && spare.Y >= 0 || spare.X >= 2*narrowColumn && spare.Y >= textRows
		roomForOne := spare.X >= wideColumn && spare.Y >= textRows || spare.X > narrowColumn && spare.Y > textRows
		switch {
		case roomForTwo && !duel:
			l.betweenColumns(area, size)
		case roomForOne:
			l.besideColumn(area, size, duel && l.player == 0)
		case spare.X >= 0 && spare.Y > stripRows+textRows+1:
			l.belowStrip(area, size)
		default:
			continue
		}
		return true
	}
	switch {
	case l.board.Frame == view.Map:
		l.scrolling(area, size)
	case spare.X >= wideColumn && spare.Y >= 0 && !duel: // all text must then share the one column
		l.besideColumn(area, size, false)
	default:
		return false
	}
	return true
}

// scrolling shows as much of a map as there is room for.
func (l *boardLayout) scrolling(area image.Rectangle, size image.Point) {
	isUpright := area.Dx() < 3*wideColumn && area.Dy() > 2*(stripRows+textRows)
	if isUpright {
		size.X = min(size.X, wholeCells(area.Dx()))
		size.Y = min(size.Y, area.Dy()-stripRows-textRows-2)
		l.belowStrip(area, size)
		return
	}
	panelWidth := min(wideColumn+1, area.Dx()/2)
	size.X = min(size.X, wholeCells(area.Dx()-panelWidth))
	size.Y = min(size.Y, area.Dy()-textRows-1)
	l.besideColumn(area, size, false)
}

func (l *boardLayout) betweenColumns(area image.Rectangle, size image.Point) {
	room := (area.Dx() - size.X) / 2
	width, gap := l.columnWidth(room)
	l.placeFrame(area, area.Min.X+room, size)
	l.addColumn(l.frame.Min.X-gap-width, width)
	l.addColumn(l.frame.Max.X+gap, width)
}

func (l *boardLayout) besideColumn(area image.Rectangle, size image.Point, columnOnLeft bool) {
	width, gap := l.columnWidth(area.Dx() - size.X - 1)
	both := narrowed(area, size.X+gap+width)
	if !columnOnLeft {
		l.placeFrame(area, both.Min.X, size)
		l.addColumn(both.Max.X-width, width)
		return
	}
	both = both.Add(image.Pt((area.Dx()-both.Dx())%2, 0)) // the mirror image of the other side
	l.placeFrame(area, both.Max.X-size.X, size)
	l.addColumn(both.Min.X, width)
}

func (l *boardLayout) belowStrip(area image.Rectangle, size image.Point) {
	height := clamp(area.Dy()-size.Y-2*textRows-1, stripRows, 2*stripRows+3)
	strip := takeTop(&area, height)
	strip = narrowed(strip, min(max(size.X, 2*wideColumn), strip.Dx()-2))
	width := (strip.Dx() - 1) / 2
	l.placeFrame(area, narrowed(area, size.X).Min.X, size)
	l.columns = []column{
		{area: canvas.Box(strip.Min.X, strip.Min.Y, width, strip.Dy())},
		{area: canvas.Box(strip.Max.X-width, strip.Min.Y, width, strip.Dy())},
	}
}

// placeFrame puts the frame at a column, with the text rows below it and any others shared out.
func (l *boardLayout) placeFrame(area image.Rectangle, x int, size image.Point) {
	spare := area.Dy() - size.Y
	rowsAbove := 0
	if spare >= textRows {
		rowsAbove = max((spare-textRows)/2, 1) // one at least, for the title
	}
	l.above = takeTop(&area, rowsAbove)
	rows := takeTop(&area, size.Y)
	l.frame = canvas.Box(x, rows.Min.Y, size.X, size.Y)
	l.below = area
}

// columnWidth returns the width of a column that may have so much room, and its distance from the frame.
func (l *boardLayout) columnWidth(room int) (width, gap int) {
	if room < wideColumn {
		return room - 2, 1
	}
	return min(room-3, max(21, 2*l.pitch.X+5)), 2
}

// addColumn adds one as tall as the frame. Beside a low frame it takes spare rows from the text below.
func (l *boardLayout) addColumn(x, width int) {
	wantedRows := 15
	if l.board.Frame == view.Well {
		wantedRows = 20 // for its large pictures
	}
	lacking := wantedRows - (l.below.Min.Y - l.frame.Min.Y)
	takeTop(&l.below, clamp(lacking, 0, l.below.Dy()-textRows))
	l.columns = append(l.columns, column{area: image.Rect(x, l.frame.Min.Y, x+width, l.below.Min.Y)})
}

func (l *boardLayout) firstColumn() *column { return &l.columns[0] }

func (l *boardLayout) lastColumn() *column { return &l.columns[len(l.columns)-1] }
