package scene

import (
	"cmp"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

// badges takes the top of an area for a board's badges or, in a low window, its left side.
func (s *Scene) badges(area *rect, board *view.Board) {
	const widest, lowArea = 88, 400
	count := len(board.Badges)
	if !board.ShowsBadges() {
		return
	}
	columns, rows := count, 1
	var strip rect
	if area.H < lowArea && area.W > area.H {
		columns, rows = 1, count
		strip = area.CutLeft(60)
		strip = strip.Centered(strip.W, min(strip.H, 52*float64(count)))
		area.CutLeft(gap)
	} else {
		strip = area.CutTop(clamp(area.H/10, 42, 60))
		strip = strip.Centered(min(strip.W, widest*float64(count)), strip.H)
		area.CutTop(shelfGap)
	}
	for i := range board.Badges {
		s.badge(strip.Cell(i, columns, rows, 4), board, i)
	}
}

// badge is a picture over a word: its share of the coming drop if it has one, or else its name. It hops when it is cheered.
func (s *Scene) badge(r rect, board *view.Board, index int) {
	badge := board.Badges[index]
	words := style{Size: clamp(r.H/4.5, 10, 13), Color: s.Theme.Dim, Align: canvas.Center}
	text, share := cmp.Or(badge.Note, badge.Name), board.ShareOf(index)
	if board.Cheer.Lights(index) && !s.options.Still {
		r = r.Moved(0, -10*(1-easeOut(float64(board.Cheer.Age)/14)))
	}
	s.card(r, radius-3)
	if badge.Warning {
		words.Color = s.Theme.Bad
		s.Outline(r, radius-3, 2, s.Theme.Bad.Fade(0.7))
	}
	if share != "" {
		text = share
		words = style{Size: words.Size + 2, Heavy: true, Color: s.Theme.Emphasis, Align: canvas.Center}
		s.Outline(r, radius-3, 2.5, s.Theme.Accent)
	}
	r = r.Inset(1, 2)
	label := r.CutBottom(clamp(r.H/3, 13, 18))
	if s.Fits(label.W, text, style{Size: 9, Heavy: words.Heavy}) {
		s.Label(label, text, words)
	}
	s.portrayal(r.Inset(0, 1), view.Item{Picture: badge.Picture})
}

// cheer pops up over the top of a well, larger with each beat.
func (s *Scene) cheer(well rect, cheer view.Cheer) {
	if cheer.Amount == "" {
		return
	}
	size := well.W * (0.13 + 0.022*float64(min(cheer.Swell, 6)))
	size = min(size, size*well.W/s.Width(cheer.Amount, style{Size: size, Heavy: true}))
	pop := 1.0
	if !s.options.Still {
		pop += 0.5 * (1 - easeOut(float64(cheer.Age)/9))
	}
	x, _ := well.Middle()
	y := well.Y + well.H*0.3
	s.Above(canvas.Floating, func() {
		s.Scaled(x, y, pop, pop, func() {
			s.Symbol(art.Glow, canvas.Around(x, y, 0, 0), size*4, s.Theme.Hue(view.Gold).Fade(0.08*float64(cheer.Swell)))
			s.shout(cheer.Words, x, y-size*0.85, well.W*0.1, 1)
			s.shout(cheer.Amount, x, y, size, 1)
		})
	})
}
