package scene

import (
	"cmp"
	"math"
	"unicode/utf8"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

// The logo's letters wear the colours that a number passes through on its way to 64.
const logoWord = "PuyoPuyo"

var logoHues = []view.Hue{view.Blue, view.Cyan, view.Green, view.Yellow, view.Orange, view.Red, view.Pink, view.Purple}

// logo is the game's name over its tagline. Ours is a gold tile and a word; another's is its title in its colour.
func (s *Scene) logo(r rect, screen *view.Screen) {
	if screen.Subtitle != "" {
		s.Paragraph(r.CutBottom(r.H*0.3), screen.Subtitle, style{Size: 15, Color: s.Theme.Dim, Align: canvas.Center})
	}
	brand := screen.Brand
	letter := style{Size: min(r.W/7, r.H*0.6), Heavy: true, Align: canvas.Center}
	if brand.Title != "" {
		letter.Size *= min(1.2, r.W*0.95/s.wordWidth(brand.Title, letter))
		s.word(r.Centered(s.wordWidth(brand.Title, letter), r.H), brand.Title, letter, cmp.Or(brand.Hue, view.Gold))
		return
	}
	cell := s.Snap(letter.Size * 1.4)
	r = r.Centered(cell*1.12+s.wordWidth(logoWord, letter), cell)
	lift, squash := s.hop(0)
	tile := view.Tile{Shape: view.Number, Hue: view.Gold, Label: "64"}
	s.tile(r.CutLeft(cell).Moved(0, -lift*cell), tile, motion.Pose{Size: 1, Squash: squash})
	r.CutLeft(cell * 0.12)
	s.word(r, logoWord, letter, logoHues...)
}

// wordWidth counts the unit that word leaves between letters.
func (s *Scene) wordWidth(text string, letter style) float64 {
	return s.Width(text, letter) + float64(utf8.RuneCountInString(text))
}

// word sets thick letters that take the hues in turn, and through which a hop runs now and then.
func (s *Scene) word(r rect, text string, letter style, hues ...view.Hue) {
	height := letter.Size * 1.4
	s.Above(canvas.Floating, func() {
		for i, cluster := range art.AppendFromLeft(nil, text) {
			lift, _ := s.hop(i + 1)
			box := r.CutLeft(s.Width(cluster, letter)+1).Inset(-2, 0).Moved(0, -(lift+0.07)*height)
			hue := hues[i%len(hues)]
			face := s.Theme.Hue(hue).Mix(s.Theme.Trace(view.Number, hue), 0.3)
			letter.Color = face.Mix(art.Ink, 0.55)
			s.Label(box.Moved(0, height*0.055), cluster, letter)
			letter.Color = face
			s.Label(box, cluster, letter)
		}
	})
}

// hop returns how high the part of the logo at an index is, and how flat it is on landing.
func (s *Scene) hop(index int) (lift, squash float64) {
	const period, stagger, flight = 170, 5, 26.0
	t := float64((s.beat+period-(20+index*stagger)%period)%period) / flight
	switch {
	case t < 1:
		return 0.8 * t * (1 - t), 0
	case t < 1.5:
		return 0, 0.1 * math.Sin((t-1)*2*math.Pi)
	}
	return 0, 0
}
