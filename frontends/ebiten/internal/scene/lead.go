package scene

import (
	"math"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

// leadTicks is how long a gesture takes to act out, with the rest after it.
const leadTicks = 80

// strokes are how far a finger goes for each control, in cells. A turn is a tap, and goes nowhere.
var strokes = map[view.KeyRole]struct {
	way   motion.Vec
	arrow art.Icon
}{
	view.LeftKey:  {motion.Vec{X: -1}, art.ArrowLeft},
	view.RightKey: {motion.Vec{X: 1}, art.ArrowRight},
	view.DropKey:  {motion.Vec{Y: 2.5}, art.ArrowDown},
}

// lead acts out the control that a beginner should use, at their piece: with a hand for fingers, and otherwise a key.
func (s *Scene) lead(g grid, board *view.Board) {
	hints := pick(s.keys, hasRole(board.Lead))
	if board.Lead == view.OtherKey || len(hints) == 0 {
		return
	}
	if s.options.Touch {
		s.leadByHand(pieceBox(g, board), g.cell, board.Lead)
	} else {
		s.leadByKey(pieceBox(g, board), g.cell, hints[0])
	}
}

// pieceBox returns the box round what the player controls, which is empty if there is nothing.
func pieceBox(g grid, board *view.Board) (piece rect) {
	for _, tile := range board.Tiles {
		if tile.Style&view.Active != 0 {
			piece = piece.Union(g.box(motion.At(tile.At)))
		}
	}
	return piece
}

func (s *Scene) leadByHand(piece rect, cell float64, role view.KeyRole) {
	t := float64(s.beat%leadTicks) / leadTicks
	if s.options.Still {
		t = 0.3
	}
	x, y := piece.Middle()
	stroke, moves := strokes[role]
	if moves {
		y += cell * 1.1
		toX, toY := x+stroke.way.X*cell, y+stroke.way.Y*cell
		s.Segment(x, y, toX, toY, cell*0.1, s.Theme.Good.Fade(0.6))
		s.Symbol(stroke.arrow, rect{X: toX, Y: toY}, cell*0.6, s.Theme.Good)
		way := easeOut((t - 0.2) * 2)
		x, y = x+(toX-x)*way, y+(toY-y)*way
	}
	size := cell * 1.3
	hand := canvas.Around(x+size*art.HandTipX, y+size*art.HandTipY, size, size)
	s.Faded(min(8*t, 6*(1-t)), func() {
		ring := cell * (0.4 + 0.9*math.Min(t*3, 1))
		s.Stretch(s.Icon(art.Halo, s.Pixels(cell)), canvas.Around(x, y, ring, ring), 0, s.Theme.Good.Fade(1.3-t*2))
		for _, step := range [][2]float64{{-2, -1}, {2, -1}, {-1, 3}, {2, 3}} {
			s.Symbol(art.Hand, hand.Moved(step[0], step[1]), size, art.Ink)
		}
		s.Symbol(art.Hand, hand, size, art.White)
	})
}

func (s *Scene) leadByKey(piece rect, cell float64, hint view.KeyHint) {
	words := style{Size: clamp(cell*0.36, 12, 22), Heavy: true, Align: canvas.Center}
	x, _ := piece.Middle()
	key := canvas.Around(x, piece.Bottom()+cell*0.9, s.Width(hint.Keys, words)+cell*0.5, cell*0.75)
	face, ink := s.button(key.Moved(0, 4*(1-s.pulse(leadTicks/2))), gap, view.KeyHint{}, true)
	words.Color = ink
	s.Label(face, hint.Keys, words)
	words.Color = s.Theme.Accent
	s.Label(canvas.Around(x, key.Bottom()+words.Size+2, 2*cell, words.Size), hint.Label, words)
}
