package theme

import (
	"math"
	"testing"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

func luminance(c canvas.Color) float64 {
	linear := func(channel uint8) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
	r, g, b := c.RGB()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

// The ratios are WCAG's: 4.5 for ordinary text and 7 for enhanced contrast.
func TestTextCanBeReadAtEveryDepth(t *testing.T) {
	for theme, least := range map[*Theme]float64{&Dark: 4.5, &Light: 4.5, &HighContrast: 7} {
		check := func(ink, paper canvas.Color) {
			t.Helper()
			a, b := luminance(ink)+0.05, luminance(paper)+0.05
			ratio := max(a, b) / min(a, b)
			if ratio < least || ink.Basic() == paper.Basic() || ink.IsSolid() && paper.IsSolid() {
				t.Errorf("%08x cannot be read on %08x: contrast %.1f", ink, paper, ratio)
			}
		}
		check(theme.OnAccent, theme.Accent)
		check(theme.OnTile, theme.Flash)
		for _, paper := range []canvas.Color{theme.Page, theme.Card, theme.Well, theme.Floor} {
			check(theme.Dim, paper)
			check(theme.Accent, paper)
			for hue := view.Plain; hue.Known(); hue++ {
				check(theme.Ink(hue), paper)
				check(theme.OnTile, theme.Face(hue))
				check(theme.OnAccent, theme.WithAccent(hue).Accent)
			}
		}
	}
}
