package scene

import (
	"slices"
	"strings"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/lang"
	"puyo64/view"
)

// marks tell the verdicts apart by shape as well as by colour.
var marks = map[view.Mark]struct {
	icon art.Icon
	hue  view.Hue
}{
	view.Under: {art.Equals, view.Plain},
	view.Hit:   {art.Star, view.Gold},
	view.Over:  {art.ArrowUp, view.Purple},
	view.Zero:  {art.Stone, view.Grey},
}

// markSigns follow the sum that a verdict is about.
var markSigns = map[view.Mark]string{view.Hit: " ★", view.Over: " ↑", view.Zero: " " + string(art.DeadSign)}

// ghost outlines where the piece would land, but not under the piece itself or under a hint.
func (s *Scene) ghost(g grid, board *view.Board) {
	for _, tile := range board.Ghost.Tiles {
		covers := func(t view.Tile) bool { return t.At == tile.At }
		if !slices.ContainsFunc(board.Tiles, covers) && !slices.ContainsFunc(board.Hint, covers) {
			s.trace(g.box(motion.At(tile.At)), tile)
		}
	}
}

// blast crosses out the blocks that the drop would blow away.
func (s *Scene) blast(g grid, cells []view.Point) {
	for _, cell := range cells {
		badge := g.box(motion.At(cell)).Moved(g.cell*0.3, -g.cell*0.3)
		s.Symbol(art.Disc, badge, g.cell*0.4, s.Theme.Hue(view.Red))
		s.Symbol(art.Cross, badge, g.cell*0.28, art.Ink)
	}
}

// verdict rings the cell in which the result would form, and hangs its value above that column's stack,
// where it covers no number.
func (s *Scene) verdict(g grid, board *view.Board) {
	ghost := board.Ghost
	mark, ok := marks[ghost.Mark]
	if !ok {
		return
	}
	box := g.box(motion.At(ghost.Result.At))
	color := s.Theme.Hue(mark.hue)
	if ghost.Mark == view.Hit {
		s.Symbol(art.Glow, box, g.cell*2, color.Fade(0.12+0.2*s.pulse(36)))
	}
	s.Outline(box, g.cell*0.24, max(g.cell*0.04, 2), s.Theme.Trace(view.Operator, mark.hue))

	words := style{Size: clamp(g.cell*0.3, 11, 20), Heavy: true, Color: art.Ink}
	width := s.Width(ghost.Result.Label, words) + 1 + words.Size*1.65
	top := g.box(motion.At(stackTop(board, ghost.Result.At)))
	whole := g.whole(board)
	x := clamp(top.X+g.cell/2, whole.X+width/2, whole.Right()-width/2)
	tag := canvas.Around(x, top.Y-words.Size*0.85, width, words.Size*1.35)
	s.Round(tag.Inset(-1.5, -1.5), tag.H, art.Ink)
	s.Round(tag, tag.H, color)
	tag = tag.Inset(words.Size*0.35, 0)
	s.Symbol(mark.icon, tag.CutLeft(words.Size*0.85), words.Size*0.8, art.Ink)
	s.Label(tag, ghost.Result.Label, words)
}

// stackTop returns the highest of the tiles and outlines that stand on a cell, or else that cell.
func stackTop(board *view.Board, at view.Point) view.Point {
	for at.Y > 0 {
		above := view.Point{X: at.X, Y: at.Y - view.Unit}
		fills := func(t view.Tile) bool { return t.At == above }
		if !slices.ContainsFunc(board.Tiles, fills) && !slices.ContainsFunc(board.Ghost.Tiles, fills) {
			break
		}
		at = above
	}
	return at
}

// hint beckons with a ring, and an arrow above it.
func (s *Scene) hint(g grid, tiles []view.Tile) {
	for _, tile := range tiles {
		box := g.box(motion.At(tile.At))
		s.Round(box.Inset(1, 1), g.cell*0.22, s.Theme.Good.Fade(0.12+0.14*s.pulse(48)))
		s.Outline(box.Inset(1, 1), g.cell*0.22, max(g.cell*0.06, 2), s.Theme.Good)
		s.tileLabel(box, view.Tile{Shape: tile.Shape, Label: tile.Label}, s.Theme.Good)
		s.Symbol(art.ChevronDown, box.Moved(0, -g.cell*(0.68+0.1*s.pulse(48))), g.cell*0.36, s.Theme.Good)
	}
}

// caption shows the arithmetic that a drop would set off, on a pill, or else the board's last word, in plain print.
func (s *Scene) caption(r rect, board *view.Board) {
	if len(board.Ghost.Lines) == 0 {
		s.Paragraph(r, board.Caption, style{Size: 15, Color: s.Theme.Dim, Align: canvas.Center})
		return
	}
	text := forecast(board.Ghost, s.language)
	words := style{Size: min(20, r.H*0.5), Heavy: true, Color: s.Theme.Text, Align: canvas.Center}
	pill := r.Centered(min(s.Width(text, words)+2*words.Size+1, r.W), r.H-4)
	if board.Ghost.Mark > view.Under {
		words.Color = art.Ink
		s.Round(pill, pill.H/2, s.Theme.Hue(marks[board.Ghost.Mark].hue))
	} else {
		s.card(pill, pill.H/2)
	}
	pill = pill.Inset(words.Size*0.4, 1)
	if s.Fits(pill.W, text, style{Size: words.Size * 0.75, Heavy: true}) {
		s.Label(pill, text, words)
		return
	}
	words.Size = 13
	s.Paragraph(pill, text, words)
}

// forecast joins a ghost's sums, with the verdict's sign after the one that earns it.
func forecast(ghost view.Ghost, language lang.Language) string {
	lines := slices.Clone(ghost.Lines)
	if ghost.MarkedLine >= 0 && ghost.MarkedLine < len(lines) {
		lines[ghost.MarkedLine] += markSigns[ghost.Mark]
		if ghost.Mark == view.Zero {
			lines[ghost.MarkedLine] = language.Say("%s dies", lines[ghost.MarkedLine])
		}
	}
	return strings.Join(lines, "  →  ")
}
