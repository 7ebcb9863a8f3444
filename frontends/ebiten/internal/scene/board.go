package scene

import (
	"slices"
	"strconv"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

const (
	rim = 7 // from a board's cells to the outside of its frame

	largestCell = 84
	// A map that would need cells below smallestCell scrolls instead, at scrollingCell.
	smallestCell  = 8
	scrollingCell = 26
)

// cellFor returns the largest cell at which all of a board fits in r.
func cellFor(board *view.Board, r rect) float64 {
	if board.Frame != view.Map {
		r = r.Inset(rim, rim)
	}
	return min(r.W/float64(max(board.Columns, 1)), r.H/float64(max(board.Rows, 1)), largestCell)
}

// placeBoard returns the cell that a board gets in r, and the box that it fills there with its frame.
func (s *Scene) placeBoard(board *view.Board, r rect) (cell float64, box rect) {
	cell = cellFor(board, r)
	frame := 2.0 * rim
	if board.Frame == view.Map {
		frame = 0
		if cell < smallestCell {
			cell = scrollingCell
		}
	}
	cell = s.Snap(cell)
	return cell, r.Centered(min(cell*float64(board.Columns)+frame, r.W), min(cell*float64(board.Rows)+frame, r.H))
}

// board draws the board of an index in the box that placeBoard gave it, and returns its grid.
func (s *Scene) board(index int, board *view.Board, box rect, cell float64) grid {
	mover := &s.boards[index]
	jolt := mover.Shake()
	box = box.Moved(jolt.X*cell, jolt.Y*cell)
	g, inside := s.ground(board, box, cell, mover.Camera())
	s.Within(inside, func() {
		s.effects(g, mover, board, motion.Trail, motion.Slide)
		s.ghost(g, board)
		s.tiles(g, board.Tiles, mover, board.Frame)
		s.blast(g, board.Ghost.Removed)
		s.Above(canvas.Floating, func() { s.hint(g, board.Hint) })
	})
	s.Above(canvas.Floating, func() {
		s.verdict(g, board)
		s.countdown(box, board.Countdown)
		s.lead(g, board)
	})
	s.pointBeyond(inside, g.whole(board))
	return g
}

// ground draws what lies under a board's tiles. It returns their grid, and the box that they are seen in.
func (s *Scene) ground(board *view.Board, box rect, cell float64, camera motion.Vec) (grid, rect) {
	if board.Frame == view.Map {
		hasFloor := slices.ContainsFunc(board.Tiles, func(t view.Tile) bool { return t.Shape == view.Floor })
		if !hasFloor {
			s.Round(box.Inset(cell*0.3, cell*0.3), cell/3, s.Theme.Well)
		}
		return s.scrolled(board, box, cell, camera), box
	}
	g := s.gridAt(box.X+rim, box.Y+rim, cell)
	inside := g.whole(board)
	s.frame(inside, board, g)
	if board.Frame == view.Well { // it is open at the top, where a tile may swing out
		inside = inside.Inset(-rim, -rim)
		inside.CutTop(-cell / 3)
	}
	return g, inside
}

// countdown shows a number on a disc, in the middle of a board whose clock is about to start.
func (s *Scene) countdown(board rect, count int) {
	if count == 0 {
		return
	}
	size := min(board.W, board.H) / 2
	disc := board.Centered(size, size)
	s.Symbol(art.Disc, disc, size, s.Theme.Accent)
	words := style{Size: size / 2, Heavy: true, Color: s.Theme.OnAccent, Align: canvas.Center}
	s.Label(disc, strconv.Itoa(count), words)
}

// pointBeyond marks the edges of a window past which a map goes on.
func (s *Scene) pointBeyond(window, whole rect) {
	const size = 26
	for _, edge := range [...]struct {
		hidden, x, y float64
		arrow        art.Icon
	}{
		{window.Y - whole.Y, 0, -1, art.ArrowUp}, {whole.Bottom() - window.Bottom(), 0, 1, art.ArrowDown},
		{window.X - whole.X, -1, 0, art.ArrowLeft}, {whole.Right() - window.Right(), 1, 0, art.ArrowRight},
	} {
		if edge.hidden > size/4 {
			sign := window.Centered(size, size).Moved(edge.x*(window.W-size-gap)/2, edge.y*(window.H-size-gap)/2)
			s.Symbol(art.Disc, sign, size, s.Theme.Accent)
			s.Symbol(edge.arrow, sign, size*0.6, s.Theme.OnAccent)
		}
	}
}

// scrolled centres a map on the camera, but never shows what lies beyond its edges.
func (s *Scene) scrolled(board *view.Board, box rect, cell float64, camera motion.Vec) grid {
	offset := func(focus float64, cells int, room float64) float64 {
		return clamp((focus+0.5)*cell-room/2, 0, max(float64(cells)*cell-room, 0))
	}
	x := box.X - offset(camera.X, board.Columns, box.W)
	y := box.Y - offset(camera.Y, board.Rows, box.H)
	halfPixel := 0.5 / s.Scale
	return s.gridAt(x+halfPixel, y+halfPixel, cell)
}

func (s *Scene) frame(inside rect, board *view.Board, g grid) {
	alarm := clamp(float64(board.Danger)/100, 0, 1) * (0.7 + 0.3*s.pulse(40))
	outer := inside.Inset(-rim, -rim)
	corner := min(g.cell*0.2+rim, 18)
	s.Round(outer, corner, s.Theme.Well)
	s.Outline(outer, corner, 3, s.Theme.Rim.Mix(s.Theme.Bad, alarm*1.3-0.3))
	faint := s.Theme.Rim.Fade(0.16)
	for column := 1; column < board.Columns; column++ {
		s.Fill(rect{X: g.x + float64(column)*g.cell, Y: inside.Y, W: 1 / s.Scale, H: inside.H}, faint)
	}
	for row := 1; row < board.Rows && board.Frame != view.Well; row++ {
		s.Fill(rect{X: inside.X, Y: g.y + float64(row)*g.cell, W: inside.W, H: 1 / s.Scale}, faint)
	}
	if board.DangerRows > 0 {
		s.dangerLine(inside.CutTop(float64(board.DangerRows)*g.cell), board.Columns, alarm)
	}
}

// dangerLine is dashed, and thickens and glows as the stack nears it.
func (s *Scene) dangerLine(zone rect, columns int, alarm float64) {
	s.Gradient(zone, art.Color{}, s.Theme.Bad.Fade(0.07+0.33*alarm))
	line := canvas.Around(zone.X+zone.W/2, zone.Bottom(), zone.W, 2+2*alarm)
	for i := range columns * 3 {
		s.Round(line.Cell(i, columns*3, 1, zone.W/float64(columns)/8), 2, s.Theme.Bad.Fade(0.65+0.35*alarm))
	}
}
