package art

import (
	"fmt"
	"math"
	"slices"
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
		least := 4.5
		if theme.Stark {
			least = 7
		}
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
			ratio := contrast(pair[0], pair[1])
			if ratio < least {
				t.Errorf("%s: %v on %v has a contrast of only %.1f", name, pair[0], pair[1], ratio)
			}
		}
	}
}

// unlike returns the share of pixels in which two sprites differ when they lie on a ground, seen in grey.
func unlike(a, b *Sprite, ground Color) float64 {
	grey := func(pixel []uint8) float64 {
		own := (0.3*float64(pixel[0]) + 0.59*float64(pixel[1]) + 0.11*float64(pixel[2])) / 255
		return own + float64(ground.G)*(1-float64(pixel[3])/255)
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
		tiles = append(tiles, Tile{Shape: shape})
		if painters[shape] == nil {
			t.Errorf("shape %d has no picture", shape)
		}
	}
	for name, theme := range themes {
		library := NewLibrary(theme)
		sprite := func(tile Tile) *Sprite {
			tile.Size, tile.Hue = 32, view.Green
			return library.Tile(tile)
		}
		for i, tile := range tiles {
			for _, other := range tiles[:i] {
				share := unlike(sprite(tile), sprite(other), theme.Well)
				if share < 0.12 {
					t.Errorf("%s: %+v and %+v differ in only %.0f%% of their pixels", name, tile, other, share*100)
				}
			}
		}
	}
}

func TestAHedgeReachesOnlyItsNeighbours(t *testing.T) {
	const size = 40
	edges := map[Sides][2]int{
		North: {size / 2, 0}, East: {size - 1, size / 2}, South: {size / 2, size - 1}, West: {0, size / 2},
	}
	library := NewLibrary(Dark)
	for joins := range 256 {
		pixels := library.Tile(Tile{Size: size, Shape: view.Barrier, Joins: Sides(joins)}).Pixels
		for side, at := range edges {
			reaches := pixels.RGBAAt(at[0], at[1]).A > 0
			if reaches != Sides(joins).has(side) {
				t.Errorf("with neighbours %08b, reaching side %08b is %v", joins, side, reaches)
			}
		}
	}
}

func TestACharacterThatNoFontHasShowsAStandIn(t *testing.T) {
	if !CanShow("−×÷→←↑↓·…éЖ") {
		t.Error("signs, accents and Cyrillic need no installed font")
	}
	library := NewLibrary(Dark)
	face := library.Face(Font{Size: 20})
	want, _ := face.Glyph(string(standIn), 0)
	for _, cluster := range []string{"\x1b", "\xff", "\U0010FFFD"} {
		if library.LacksFont {
			t.Error("a font is asked for, though the text is no text")
		}
		got, _ := face.Glyph(cluster, 0)
		if got.Pixels != want.Pixels {
			t.Errorf("%q is not shown as the stand-in", cluster)
		}
	}
	if !library.LacksFont {
		t.Error("the missing font went unnoticed")
	}
}

func TestHangulComesFromAnInstalledFont(t *testing.T) {
	if !CanShow("가") {
		t.Skip("this test needs a font with Hangul, such as Debian's fonts-nanum")
	}
	face := NewLibrary(Dark).Face(Font{Size: 20})
	first, _ := face.Glyph("한", 0)
	second, _ := face.Glyph("글", 0)
	if first.Pixels.Rect.Dy() < 15 || first.Offset.Y > -12 || slices.Equal(first.Pixels.Pix, second.Pixels.Pix) {
		t.Errorf("they are %v at %v, and %v", first.Pixels.Rect, first.Offset, second.Pixels.Rect)
	}
}

func TestLettersThatJoinAreSetTogether(t *testing.T) {
	var got []string
	for _, cluster := range Clusters("e\u0301a 한글 倉庫 سلام नमस्ते") {
		got = append(got, cluster)
	}
	want := []string{"e\u0301", "a", " ", "한", "글", " ", "倉", "庫", " ", "سلام", " ", "नमस्ते"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachLetterHasAPictureOfItsOwnThatKeepsToItsRoom(t *testing.T) {
	face, seen := NewLibrary(Dark).Face(Font{Size: 40}), map[string]rune{}
	for char := range alphabet {
		sprite, _ := face.Glyph(string(char), 0)
		room := face.Advance(string(char))
		right := float64(sprite.Offset.X + sprite.Pixels.Rect.Dx())
		if sprite.Offset.X < -3 || right < 5 || right > room+3 {
			t.Errorf("%q lies from %d to %.0f in a room of %.0f", char, sprite.Offset.X, right, room)
		}
		picture := fmt.Sprint(sprite.Offset, sprite.Pixels)
		twin, taken := seen[picture]
		if taken {
			t.Errorf("%q looks like %q", char, twin)
		}
		seen[picture] = char
	}
}

func TestHebrewWordsRunFromTheRight(t *testing.T) {
	got := AppendFromLeft(nil, "1 שלום עולם a")
	want := []string{"1", " ", "עולם", " ", "שלום", " ", "a"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
