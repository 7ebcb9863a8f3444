package scene

import (
	"math"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

// The logo's letters wear the colours that a number passes through on its way to 64.
const logoWord = "PuyoPuyo"

var logoHues = [len(logoWord)]view.Hue{view.Blue, view.Cyan, view.Green, view.Yellow, view.Orange, view.Red, view.Pink, view.Purple}

// logo is a gold tile and a word, through which a hop runs now and then.
func (s *Scene) logo(r rect, tagline string) {
	if tagline != "" {
		s.Paragraph(r.CutBottom(r.H*0.3), tagline, style{Size: 15, Color: s.Theme.Dim, Align: canvas.Center})
	}
	letter := style{Size: min(r.W/7, r.H*0.6), Heavy: true, Align: canvas.Center}
	cell := s.Snap(letter.Size * 1.4)
	r = r.Centered(cell*1.12+s.Width(logoWord, letter)+float64(len(logoWord)), cell)
	lift, squash := s.hop(0)
	s.tile(r.CutLeft(cell).Moved(0, -lift*cell), view.Tile{Shape: view.Number, Hue: view.Gold, Label: "64"}, motion.Pose{Size: 1, Squash: squash})
	r.CutLeft(cell * 0.12)
	s.Above(canvas.Floating, func() {
		for i, hue := range logoHues {
			lift, _ := s.hop(i + 1)
			box := r.CutLeft(s.Width(logoWord[i:i+1], letter)+1).Inset(-2, 0).Moved(0, -(lift+0.07)*cell)
			face := s.Theme.Hue(hue).Mix(s.Theme.Trace(view.Number, hue), 0.3)
			letter.Color = face.Mix(art.Ink, 0.55)
			s.Label(box.Moved(0, cell*0.055), logoWord[i:i+1], letter)
			letter.Color = face
			s.Label(box, logoWord[i:i+1], letter)
		}
	})
}

// hop returns how high the part of the logo at an index is, and how flat it is on landing.
func (s *Scene) hop(index int) (lift, squash float64) {
	const period, stagger, flight = 170, 5, 26.0
	switch t := float64((s.beat+period-20-index*stagger)%period) / flight; {
	case t < 1:
		return 0.8 * t * (1 - t), 0
	case t < 1.5:
		return 0, 0.1 * math.Sin((t-1)*2*math.Pi)
	}
	return 0, 0
}
