package art

import (
	"fmt"
	"math"
	"testing"

	"puyo64/view"
)

var themes = map[string]*Theme{"dark": Dark, "light": Light, "high contrast": HighContrast}

func luminance(c Color) float64 {
	linear := func(v float32) float64 { return math.Pow((float64(v)+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// contrast is the ratio of the Web Content Accessibility Guidelines.
func contrast(a, b Color) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func TestPrintStandsOutFromItsGround(t *testing.T) {
	for name, theme := range themes {
		least := map[bool]float64{false: 4.5, true: 7}[theme.Stark]
		pairs := [][2]Color{{theme.OnAccent, theme.Accent}, {theme.Text, theme.Raised}}
		for _, ink := range []Color{theme.Text, theme.Dim, theme.Emphasis, theme.Good, theme.Bad} {
			pairs = append(pairs, [2]Color{ink, theme.Card})
		}
		for _, ground := range []Color{theme.SkyTop, theme.SkyBottom} {
			pairs = append(pairs, [2]Color{theme.Dim, ground})
		}
		for _, hue := range theme.hues {
			pairs = append(pairs, [2]Color{Ink, hue})
		}
		for _, pair := range pairs {
			if ratio := contrast(pair[0], pair[1]); ratio < least {
				t.Errorf("%s: %v on %v has a contrast of only %.1f", name, pair[0], pair[1], ratio)
			}
		}
	}
}

// unlike returns the share of pixels in which two sprites differ when they lie on a ground, seen in grey.
func unlike(a, b *Sprite, ground Color) float64 {
	grey := func(pixel []uint8) float64 {
		return (0.3*float64(pixel[0])+0.59*float64(pixel[1])+0.11*float64(pixel[2]))/255 + float64(ground.G)*(1-float64(pixel[3])/255)
	}
	differing := 0
	for i := 0; i < len(a.Pixels.Pix); i += 4 {
		if math.Abs(grey(a.Pixels.Pix[i:])-grey(b.Pixels.Pix[i:])) > 0.05 {
			differing++
		}
	}
	return float64(4*differing) / float64(len(a.Pixels.Pix))
}

func TestShapesAndStatesDifferWithoutColour(t *testing.T) {
	tiles := []Tile{
		{Shape: view.Crate, Style: view.Lit}, {Shape: view.Number, Outline: true},
		{Shape: view.Monster, Style: view.Scared}, {Shape: view.Monster, Style: view.Faint},
	}
	for shape := view.Number; shape.Known(); shape++ {
		if tiles = append(tiles, Tile{Shape: shape}); painters[shape] == nil {
			t.Errorf("shape %d has no picture", shape)
		}
	}
	for name, theme := range themes {
		library := NewLibrary(theme)
		sprite := func(tile Tile) *Sprite { tile.Size, tile.Hue = 32, view.Green; return library.Tile(tile) }
		for i, tile := range tiles {
			for _, other := range tiles[:i] {
				if share := unlike(sprite(tile), sprite(other), theme.Well); share < 0.12 {
					t.Errorf("%s: %+v and %+v differ in only %.0f%% of their pixels", name, tile, other, share*100)
				}
			}
		}
	}
}

func TestAHedgeReachesOnlyItsNeighbours(t *testing.T) {
	const size = 40
	edges := map[Sides][2]int{North: {size / 2, 0}, East: {size - 1, size / 2}, South: {size / 2, size - 1}, West: {0, size / 2}}
	library := NewLibrary(Dark)
	for joins := range 256 {
		pixels := library.Tile(Tile{Size: size, Shape: view.Barrier, Joins: Sides(joins)}).Pixels
		for side, at := range edges {
			if reaches := pixels.RGBAAt(at[0], at[1]).A > 0; reaches != Sides(joins).has(side) {
				t.Errorf("with neighbours %08b, reaching side %08b is %v", joins, side, reaches)
			}
		}
	}
}

func TestACharacterThatNoTypefaceHasShowsAStandIn(t *testing.T) {
	for _, char := range "−×→←↑↓·…éЖ" + string(standIn) {
		if !HasGlyph(char) {
			t.Errorf("%q is missing", char)
		}
	}
	face := NewLibrary(Dark).Face(Font{Size: 20})
	want, _ := face.Glyph(standIn, 0)
	for _, char := range "倉\x1b😀" {
		if got, _ := face.Glyph(char, 0); HasGlyph(char) || fmt.Sprint(got.Pixels) != fmt.Sprint(want.Pixels) {
			t.Errorf("%q is not shown as the stand-in", char)
		}
	}
}

func TestEachLetterHasAPictureOfItsOwnThatKeepsToItsRoom(t *testing.T) {
	face, seen := NewLibrary(Dark).Face(Font{Size: 40}), map[string]rune{}
	for char := range alphabet {
		sprite, _ := face.Glyph(char, 0)
		if right := float64(sprite.Offset.X + sprite.Pixels.Rect.Dx()); sprite.Offset.X < -3 || right < 5 || right > face.Advance(char)+3 {
			t.Errorf("%q lies from %d to %.0f in a room of %.0f", char, sprite.Offset.X, right, face.Advance(char))
		}
		picture := fmt.Sprint(sprite.Offset, sprite.Pixels)
		if twin, taken := seen[picture]; taken {
			t.Errorf("%q looks like %q", char, twin)
		}
		seen[picture] = char
	}
}
