package scene

import (
	"slices"
	"strings"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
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
	view.Zero:  {art.Cross, view.Grey},
}

// foresee outlines where the piece would land, but not under the piece itself or under a hint.
func (s *Scene) foresee(g grid, board *view.Board) {
	for _, tile := range board.Ghost.Tiles {
		covers := func(t view.Tile) bool { return t.At == tile.At }
		if !slices.ContainsFunc(board.Tiles, covers) && !slices.ContainsFunc(board.Hint, covers) {
			s.trace(g.box(motion.At(tile.At)), tile)
		}
	}
}

// verdict rings the cell in which the result would form, and hangs its value on the ring.
func (s *Scene) verdict(g grid, ghost view.Ghost) {
	mark, ok := marks[ghost.Mark]
	if !ok {
		return
	}
	box, color := g.box(motion.At(ghost.Result.At)), s.Theme.Hue(mark.hue)
	words := style{Size: clamp(g.cell*0.27, 10, 20), Heavy: true, Color: art.Ink}
	if ghost.Mark == view.Hit {
		s.Symbol(art.Glow, box, g.cell*2, color.Fade(0.12+0.2*s.pulse(36)))
	}
	s.Outline(box, g.cell*0.24, max(g.cell*0.04, 2), s.Theme.Trace(view.Operator, mark.hue))
	width := s.Width(ghost.Result.Label, words) + 1
	tag := canvas.Around(box.X+g.cell/2, box.Y-words.Size*0.15, width+words.Size*1.65, words.Size*1.35)
	s.Round(tag.Inset(-1.5, -1.5), tag.H, art.Ink)
	s.Round(tag, tag.H, color)
	tag = tag.Inset(words.Size*0.35, 0)
	s.Symbol(mark.icon, tag.CutLeft(words.Size*0.85), words.Size*0.8, art.Ink)
	s.Label(tag, ghost.Result.Label, words)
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

// caption shows the arithmetic that a drop would set off, or else the board's last word.
func (s *Scene) caption(r rect, board *view.Board) {
	words := style{Size: min(20, r.H*0.5), Heavy: true, Color: s.Theme.Text, Align: canvas.Center}
	if len(board.Ghost.Lines) == 0 {
		words.Size, words.Heavy, words.Color = 15, false, s.Theme.Dim
		s.Paragraph(r, board.Caption, words)
		return
	}
	text, mark := strings.Join(board.Ghost.Lines, "  →  "), marks[board.Ghost.Mark]
	pill := r.Centered(min(s.Width(text, words)+2*words.Size+1, r.W), r.H-4)
	if board.Ghost.Mark > view.Under {
		pill, words.Color = r.Centered(min(pill.W+words.Size, r.W), pill.H), art.Ink
		s.Round(pill, pill.H/2, s.Theme.Hue(mark.hue))
		pill.CutLeft(words.Size * 0.7)
		s.Symbol(mark.icon, pill.CutLeft(words.Size), words.Size, art.Ink)
	} else {
		s.card(pill, pill.H/2)
	}
	pill = pill.Inset(words.Size*0.4, 1)
	if small := (style{Size: words.Size * 0.75, Heavy: true}); s.Fits(pill.W, text, small) {
		s.Label(pill, text, words)
		return
	}
	words.Size = 13
	s.Paragraph(pill, text, words)
}
