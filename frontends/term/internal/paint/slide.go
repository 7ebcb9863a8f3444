package paint

import (
	"image"
	"slices"

	"puyo64/engine"
	"puyo64/view"
)

// DrawSlide moves the piece in the last picture, if all that has happened since is that a player slid it along a
// well, and reports whether it did. It needs no new screen, so it is the quickest answer to a key. The ghost and
// all else wait for the next [Painter.Draw].
func (p *Painter) DrawSlide(events []engine.Event) bool {
	if len(events) != 1 || events[0].Kind != engine.Moved || events[0].Player >= len(p.layouts) {
		return false
	}
	moved := events[0]
	l := p.layouts[moved.Player]
	board := &p.boards[moved.Player].board
	i := slices.IndexFunc(board.Tiles, func(t view.Tile) bool { return t.ID == uint64(moved.Entity) && isActive(t) })
	if i < 0 || board.Frame != view.Well || !p.dialogArea.Empty() || p.drawnSize != p.Size {
		return false
	}
	from := board.Tiles[i].At
	var swept image.Rectangle
	for i := range board.Tiles {
		tile := &board.Tiles[i]
		if isActive(*tile) {
			swept = swept.Union(l.sheet.Place(tile.At))
			tile.At.X += moved.At.X - from.X
			tile.At.Y += moved.At.Y - from.Y
			swept = swept.Union(l.sheet.Place(tile.At))
		}
	}
	l.board = board
	p.Within(swept, func() { p.drawWell(&l) })
	return true
}

func isActive(t view.Tile) bool { return t.Style&view.Active != 0 }
