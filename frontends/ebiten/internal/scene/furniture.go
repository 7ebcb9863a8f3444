package scene

import (
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

var backdropSigns = []art.Icon{art.Plus, art.Minus, art.Plus, art.Halo}

// backdrop is a sky with a loose grid of plus and minus signs on it.
func (s *Scene) backdrop() {
	const spacing = 130
	s.Gradient(s.window, s.Theme.SkyTop, s.Theme.SkyBottom)
	for row := range int(s.window.H/spacing) + 1 {
		for column := range int(s.window.W/spacing) + 1 {
			luck := func(i int) float64 { return motion.Scatter(row*64+column+7, i) }
			sign := backdropSigns[(row*2+column)%len(backdropSigns)]
			x := (float64(column) + 0.15 + 0.7*luck(1)) * spacing
			y := (float64(row) + 0.15 + 0.7*luck(2)) * spacing
			size := 22 + 18*luck(3)
			s.Stretch(s.Icon(sign, s.Pixels(40)), canvas.Around(x, y, size, size), luck(4)-0.5, s.Theme.Pattern)
		}
	}
}

// card is the ground of a panel or a dialog.
func (s *Scene) card(r rect, corner float64) {
	s.Round(r, corner, s.Theme.Card)
	s.Outline(r, corner, s.edgeWidth(), s.Theme.Edge)
}

func (s *Scene) edgeWidth() float64 {
	if s.Theme.Stark {
		return 2
	}
	return 1
}

func (s *Scene) bar(r rect, share float64, color art.Color) {
	s.Round(r, r.H/2, s.Theme.Well)
	if s.Theme.Stark {
		s.Outline(r, r.H/2, 1, s.Theme.Edge)
	}
	if share > 0 {
		s.Round(r.CutLeft(max(r.W*share, r.H)), r.H/2, color)
	}
}

const mostStars = 10

func starsWidth(stars view.Stars, size float64) float64 {
	return float64(min(stars.Of, mostStars)) * size * 1.1
}

func (s *Scene) stars(r rect, stars view.Stars, size float64, earned, missing art.Color) {
	r = r.Centered(starsWidth(stars, size), size)
	for i := range min(stars.Of, mostStars) {
		place := r.CutLeft(size * 1.1)
		if i < stars.Earned {
			s.Symbol(art.Star, place, size, earned)
		} else {
			s.Symbol(art.HollowStar, place, size, missing)
		}
	}
}

// heading sets a title with its subtitle after it, in the middle of r.
func (s *Scene) heading(r rect, title, subtitle string, size float64) {
	big := style{Size: size, Heavy: true, Color: s.Theme.Text}
	small := style{Size: 14, Color: s.Theme.Dim}
	titleWidth := s.Width(title, big) + 1
	subtitleWidth := s.Width(subtitle, small) + 1
	if subtitle != "" && titleWidth+margin+subtitleWidth <= r.W {
		r = r.Centered(titleWidth+margin+subtitleWidth, r.H)
		s.Label(r.CutLeft(titleWidth), title, big)
		s.Label(r.CutRight(subtitleWidth).Moved(0, (size-small.Size)*art.CapHeight/2), subtitle, small)
		return
	}
	big.Align, small.Align = canvas.Center, canvas.Center
	if subtitle != "" {
		big.Size, small.Size = min(size, r.H*0.5), 12
		s.Label(r.CutBottom(r.H*0.42), subtitle, small)
	}
	s.Label(r, title, big)
}

func (s *Scene) timeline(r rect, line *view.Timeline) {
	r = r.Centered(min(r.W, 720), r.H)
	s.Label(r.CutRight(min(170, r.W*0.42)), line.Label, style{Size: 14, Color: s.Theme.Text, Align: canvas.Center})
	track := r.Centered(r.W-2*margin, gap)
	share := clamp(float64(line.At)/float64(max(line.Length, 1)), 0, 1)
	s.Round(track, gap/2, s.Theme.Rim)
	s.Round(rect{X: track.X, Y: track.Y, W: track.W * share, H: track.H}, gap/2, s.Theme.Accent)
	s.Symbol(art.Disc, canvas.Around(track.X+track.W*share, track.Y+gap/2, 0, 0), 18, s.Theme.Text)
	s.offer(r.Centered(r.W, s.finger), Target{Role: Timeline, Index: line.Length, origin: track})
}
