package canvas

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puyo64/frontends/ebiten/internal/art"
)

var library = art.NewLibrary(art.Dark)

func blank() *Canvas {
	var c Canvas
	c.Begin(library, image.Pt(400, 400), 1)
	return &c
}

func TestTextStaysInItsBoxAndIsWholeUnlessElided(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.SampledFrom([]rune("Wil  +倉→")), 0, 200, -1).Draw(t, "text")
		box := Rect{20, 20, float64(rapid.IntRange(30, 300).Draw(t, "width")), float64(rapid.IntRange(24, 200).Draw(t, "height"))}
		c := blank()
		c.Paragraph(box, text, Style{Size: 16, Color: art.White, Align: Center})
		shown, elided := "", false
		for _, line := range c.Lines {
			if shown, elided = shown+line.Text, elided || line.Elided; !line.Bounds.In(c.device(box)) {
				t.Fatalf("%q at %v is outside %v", line.Text, line.Bounds, box)
			}
		}
		if elided != (strings.ReplaceAll(shown, " ", "") != strings.ReplaceAll(text, " ", "")) {
			t.Fatalf("shown as %q, and elided is %v", shown, elided)
		}
	})
}

func TestASumIsNotBrokenOverLines(t *testing.T) {
	c, style := blank(), Style{Size: 16}
	lines := c.Wrap("additions come first: 4 + 2 = 6", c.Width("additions come first: 4 + 2", style)+1, style, 3)
	if want := []string{"additions come first:", "4 + 2 = 6"}; !slices.Equal(lines, want) {
		t.Errorf("got %q, want %q", lines, want)
	}
}

func TestOutsideTheChangesTwoFramesAreTheSame(t *testing.T) {
	frame := func(t *rapid.T) []Quad {
		c := blank()
		for _, place := range rapid.SliceOfN(rapid.IntRange(0, 5), 0, 6).Draw(t, "places") {
			c.Fill(Rect{float64(place * 30), 0, 50, 10}, art.White)
		}
		return c.Quads
	}
	rapid.Check(t, func(t *rapid.T) {
		before, after := frame(t), frame(t)
		changed := Changes(before, after)
		if changed.Empty() != slices.Equal(before, after) {
			t.Fatalf("the changes are %v", changed)
		}
		for x := range 220 {
			pixel := image.Pt(x, 5)
			over := func(quads []Quad) []Quad {
				return slices.DeleteFunc(slices.Clone(quads), func(q Quad) bool { return !pixel.In(q.Bounds()) })
			}
			if !pixel.In(changed) && !slices.Equal(over(before), over(after)) {
				t.Fatalf("%v differs, outside %v", pixel, changed)
			}
		}
	})
}
