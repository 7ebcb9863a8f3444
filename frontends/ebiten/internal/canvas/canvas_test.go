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
		width := rapid.IntRange(30, 300).Draw(t, "width")
		height := rapid.IntRange(24, 200).Draw(t, "height")
		box := Rect{20, 20, float64(width), float64(height)}
		c := blank()
		c.Paragraph(box, text, Style{Size: 16, Color: art.White, Align: Center})
		shown, elided := "", false
		for _, line := range c.Lines {
			shown += line.Text
			elided = elided || line.Elided
			if !line.Bounds.In(c.device(box)) {
				t.Fatalf("%q at %v is outside %v", line.Text, line.Bounds, box)
			}
		}
		if elided != (strings.ReplaceAll(shown, " ", "") != strings.ReplaceAll(text, " ", "")) {
			t.Fatalf("shown as %q, and elided is %v", shown, elided)
		}
	})
}

func TestWhereLinesBreak(t *testing.T) {
	for name, c := range map[string]struct {
		text, fits string
		want       []string
	}{
		"not in a sum": {
			"adding comes first: 4 + 2 = 6", "adding comes first: 4 + 2", []string{"adding comes first:", "4 + 2 = 6"},
		},
		"between Korean words":                   {"숫자를 더해 만드세요", "숫자를 더해 만드", []string{"숫자를 더해", "만드세요"}},
		"within Japanese, but not before a stop": {"1 箱を全部押す。", "1 箱を全部押す", []string{"1 箱を全部押", "す。"}},
	} {
		canvas, style := blank(), Style{Size: 16}
		lines := canvas.Wrap(c.text, canvas.Width(c.fits, style)+1, style, 3)
		if !slices.Equal(lines, c.want) {
			t.Errorf("%s: got %q, want %q", name, lines, c.want)
		}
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
