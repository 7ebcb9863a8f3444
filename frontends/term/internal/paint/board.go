package paint

import (
	"image"
	"slices"
	"strconv"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

// drawBoard draws a board's frame and all that is in it.
func (p *Painter) drawBoard(l *boardLayout) {
	l.sheet = p.sheet(l.pitch, l.frame.Min)
	switch l.board.Frame {
	case view.Well:
		l.sheet.Origin.X++
		p.drawWell(l)
	case view.Grid, view.Box:
		l.sheet.Origin = l.frame.Inset(1).Min
		p.drawGrid(l)
	default:
		l.sheet.Origin = l.frame.Min.Sub(p.scroll(l))
		p.drawMap(l)
	}
	p.drawCountdown(l)
	p.drawCheer(l)
	p.drawLead(l)
	p.boards[l.player].remember(l.board)
}

// drawCountdown shows a number in the middle of a board whose clock is about to start.
func (p *Painter) drawCountdown(l *boardLayout) {
	if l.board.Countdown == 0 {
		return
	}
	count := strconv.Itoa(l.board.Countdown)
	box := canvas.Centered(image.Pt(l.frame.Dx()/2, l.frame.Dy()/4), l.frame)
	pixels := canvas.Box(box.Min.X, 2*box.Min.Y, box.Dx(), 2*box.Dy())
	if p.FitsDigits(pixels, count) {
		p.Digits(pixels, count, p.Ink(view.Gold))
		return
	}
	p.Center(rowOf(l.frame, l.frame.Dy()/2), "- "+count+" -", canvas.Bold(p.Ink(view.Gold)))
}

// drawLead shows the key that a beginner should press, under their piece.
func (p *Painter) drawLead(l *boardLayout) {
	b := l.board
	key := slices.IndexFunc(p.keys, func(hint view.KeyHint) bool { return hint.Role == b.Lead })
	if b.Lead == view.OtherKey || key < 0 {
		return
	}
	var piece image.Rectangle
	for _, tile := range b.Tiles {
		if isActive(tile) {
			piece = piece.Union(l.sheet.Place(tile.At))
		}
	}
	text := " " + p.keysOf(p.keys[key]) + " " + p.keys[key].Label + " "
	row := alignedWith(piece, rowOf(l.frame.Inset(1), piece.Max.Y-l.frame.Min.Y), p.Width(text))
	p.Fill(row, p.Accent)
	p.Center(row, text, canvas.Bold(p.OnAccent))
}

func (p *Painter) drawWell(l *boardLayout) {
	b := l.board
	wall := canvas.Plain(p.borderColor(b))
	shaft := rowsOf(l.frame, 0, b.Rows*l.pitch.Y)
	p.Fill(shaft, p.Well)
	p.Fill(rowsOf(shaft, 0, b.DangerRows*l.pitch.Y), p.Well.Toward(p.Face(view.Red), 7+b.Danger/6))
	p.drawSpecks(l)
	p.drawDangerLine(l)
	p.Repeat(canvas.Box(shaft.Min.X, shaft.Min.Y, 1, shaft.Dy()), '▌', wall)
	p.Repeat(canvas.Box(shaft.Max.X-1, shaft.Min.Y, 1, shaft.Dy()), '▐', wall)
	floor := rowOf(l.frame, l.frame.Dy()-1)
	if p.PlainBorders {
		p.Repeat(floor, '═', wall)
	} else if !floor.In(shaft) {
		p.Pixels(canvas.Box(floor.Min.X, 2*floor.Min.Y, floor.Dx(), 1), wall.Fg)
	}
	p.Within(narrowed(l.frame, l.frame.Dx()-2), func() { p.drawContents(l) })
	if floor.In(shaft) && !p.PlainBorders {
		p.drawSharedFloor(floor, wall)
	}
}

// drawSharedFloor is for a well with no row to spare. Its floor takes the last half row from the
// lowest tiles, unless they have a note there.
func (p *Painter) drawSharedFloor(row image.Rectangle, ink canvas.Ink) {
	y := row.Min.Y
	for x := row.Min.X + 1; x < row.Max.X-1; x++ {
		cell := p.At(image.Pt(x, y))
		if cell.Rune == canvas.Halves || !cell.Bg.IsSolid() {
			p.Pixels(canvas.Box(x, 2*y+1, 1, 1), ink.Fg)
		}
	}
	p.Put(row.Min.X, y, '▙', ink)
	p.Put(row.Max.X-1, y, '▟', ink)
}

func (p *Painter) drawGrid(l *boardLayout) {
	inside := l.frame.Inset(1)
	p.Fill(inside, p.Well)
	p.Frame(l.frame, canvas.Double, canvas.Plain(p.borderColor(l.board)))
	p.drawSpecks(l)
	p.drawDangerLine(l)
	p.Within(inside, func() { p.drawContents(l) })
}

func (p *Painter) drawContents(l *boardLayout) {
	b := l.board
	p.drawEffects(l, belowTiles)
	if b.Frame == view.Map { // whose scenery would hide the outlines
		l.sheet.Draw(b.Tiles...)
		drawOutlines(b, l.sheet)
	} else {
		drawOutlines(b, l.sheet)
		l.sheet.Draw(b.Tiles...)
		l.sheet.MarkHinted(b.Hint, b.Tiles)
	}
	for _, at := range b.Ghost.Removed {
		l.sheet.Doomed(at)
	}
	l.sheet.Verdict(b.Ghost.Result, b.Ghost.Mark)
	p.drawEffects(l, aboveTiles)
}

func drawOutlines(b *view.Board, sheet tiles.Sheet) {
	for _, t := range b.Ghost.Tiles {
		isThere := func(other view.Tile) bool { return other.At == t.At }
		isTaken := b.Frame != view.Map && slices.ContainsFunc(b.Tiles, isThere)
		if !isTaken && !slices.ContainsFunc(b.Hint, isThere) {
			sheet.Ghost(t)
		}
	}
	for _, t := range b.Hint {
		sheet.Hint(t)
	}
}

// highDanger is the percentage past which the warnings change in kind, and not only in colour.
const highDanger = 50

// borderColor reddens with the danger.
func (p *Painter) borderColor(b *view.Board) canvas.Color {
	danger := clamp(b.Danger, 0, 100)
	if danger > highDanger {
		return p.Ink(view.Red).Toward(p.Line, 100-danger)
	}
	return p.Line.Toward(p.Ink(view.Red), danger)
}

// drawSpecks marks the empty cells, so that the eye can follow a column down.
func (p *Painter) drawSpecks(l *boardLayout) {
	offset := image.Pt(max(l.pitch.X/2-1, 1), l.pitch.Y/2)
	for row := l.board.DangerRows; row < l.board.Rows; row++ {
		for column := range l.board.Columns {
			at := l.sheet.Place(view.Cell(column, row)).Min.Add(offset)
			p.Put(at.X, at.Y, '·', canvas.Plain(p.Speck))
		}
	}
}

func (p *Painter) drawDangerLine(l *boardLayout) {
	b := l.board
	if b.DangerRows <= 0 {
		return
	}
	at := l.sheet.Place(view.Cell(0, b.DangerRows)).Min
	line := '╌'
	if l.pitch.Y == 1 {
		at.Y--
		line = '_'
	}
	if b.Danger > highDanger {
		line = '═'
	}
	color := p.Ink(view.Red).Toward(p.Well, 45-min(b.Danger, 100)*45/100)
	p.Repeat(canvas.Box(at.X, at.Y, l.pitch.Span(b.Columns, 1).X, 1), line, canvas.Plain(color))
}

// drawPreview draws a board without its panels, as large as it goes.
func (p *Painter) drawPreview(b *view.Board, area image.Rectangle) {
	for _, pitch := range pitchesOf(b) {
		size := frameSize(b, pitch, area.Dy())
		if b.Frame == view.Map {
			size = image.Pt(min(size.X, wholeCells(area.Dx())), min(size.Y, area.Dy()))
		}
		frame := canvas.Centered(size, area)
		if !frame.Empty() && frame.In(area) {
			p.drawBoard(&boardLayout{board: b, pitch: pitch, frame: frame})
			return
		}
	}
}

func (p *Painter) sheet(pitch tiles.Pitch, origin image.Point) tiles.Sheet {
	return tiles.Sheet{Canvas: p.Canvas, Theme: p.Theme, Pitch: pitch, Origin: origin}
}
