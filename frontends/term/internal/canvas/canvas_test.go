package canvas

import (
	"image"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func blankCanvas(width, height int) *Canvas {
	var c Canvas
	c.Resize(image.Pt(width, height))
	c.Clear(0)
	return &c
}

func TestText(t *testing.T) {
	for _, test := range []struct {
		text, full, plainBorders, plainText string
		width                               int
	}{
		{"\x1b[2J\a\u009b", "?[2J??", "?[2J??", "?[2J??", 6},
		{"a\tb\nc", "a b c", "a b c", "a b c", 5},
		{"e\u0301\u202eé", "é?é", "é?é", "e?e", 3},
		{"창고 Склад", "창고 Склад", "창고 Склад", "?? ?????", 10},
		{"\u110e\u1161\u11bc", "창", "창", "?", 2}, // as macOS stores it
		{"ที่นี่", "ที่นี่", "ที่นี่", "??", 2},
		{"हिंदी", "हिंदी", "हिंदी", "????", 4},
		{"👩\u200d👧♥\ufe0f", "👩👧♥", "👩👧♥", "???", 5},
		{"8 − 2 → ×…", "8 − 2 → ×…", "8 - 2 -> x...", "8 - 2 -> x...", 10},
	} {
		for i, want := range []string{test.full, test.plainBorders, test.plainText} {
			c := blankCanvas(20, 1)
			c.PlainBorders = i >= 1
			c.PlainText = i == 2
			end := c.Text(0, 0, test.text, Ink{})
			got := strings.TrimSpace(c.String())
			if got != want || end != c.Width(test.text) || i == 0 && end != test.width {
				t.Errorf("%q is drawn as %q, %d wide; want %q", test.text, got, end, want)
			}
		}
	}
}

func TestWrap(t *testing.T) {
	for _, test := range []struct {
		text  string
		most  int
		lines []string
	}{
		{"one two three", 9, []string{"one two", "three"}},
		{"one two three", 1, []string{"one tw…"}},
		{"unbreakable", 9, []string{"unbreak", "able"}},
		{"창고지기창고", 9, []string{"창고지", "기창고"}},
		{"कीकीकीकी", 9, []string{"कीकीकी", "की"}},
		{"ที่ที่ที่ที่ที่ที่ที่ที่", 9, []string{"ที่ที่ที่ที่ที่ที่ที่", "ที่"}},
		{"", 9, nil},
	} {
		got := new(Canvas).Wrap(test.text, 7, test.most)
		if !slices.Equal(got, test.lines) {
			t.Errorf("%q in %d lines: got %q", test.text, test.most, got)
		}
	}
}

func TestPixelsShareACell(t *testing.T) {
	c, ink := blankCanvas(1, 3), Solid(0xff0000, Red)
	c.Pixels(Box(0, 1, 1, 4), ink)
	want := []Cell{{Rune: Halves, Ink: Plain(ink)}, {Rune: ' ', Bg: ink}, {Rune: Halves, Bg: ink}}
	if !slices.Equal(c.Cells, want) {
		t.Errorf("got %v, want %v", c.Cells, want)
	}
}

func TestIndexedFindsThePalettesOwnColours(t *testing.T) {
	palette := map[uint32]uint8{0: 16, 0xffffff: 231, 0xff0000: 196, 0x5f87af: 67, 0x080808: 232, 0x808080: 244}
	for rgb, want := range palette {
		got := Paper(rgb, Black).Indexed()
		if got != want {
			t.Errorf("%06x is %d, want %d", rgb, got, want)
		}
	}
}

// FuzzText draws texts over one another and past both edges: the row must keep its width.
func FuzzText(f *testing.F) {
	f.Add("창고지기 창고지기", "x", 3, false)
	f.Add("\x1b]0;title\a", "漢\u200d\u1161字", -1, false)
	f.Add("👩‍👩‍👧 \xff", "→…", 9, true)
	f.Fuzz(func(t *testing.T, under, over string, x int, ascii bool) {
		const width = 11
		c := blankCanvas(width, 1)
		c.PlainBorders = ascii
		c.PlainText = ascii
		x %= width
		c.Text(0, 0, under, Ink{})
		c.Text(x, 0, over, Ink{})
		c.Fill(Box(x+3, 0, 2, 1), 0)
		shown := 0
		for _, r := range strings.TrimSuffix(c.String(), "\n") {
			shown += c.widths.of(r)
			if !unicode.IsPrint(r) || ascii && r > unicode.MaxASCII {
				t.Errorf("%q would reach the terminal", r)
			}
		}
		if shown != width {
			t.Errorf("%q is %d wide", c, shown)
		}
		for _, line := range c.Wrap(under, max(x, 0), 5) {
			if c.Width(line) > max(x, 0) {
				t.Errorf("%q is wider than %d", line, x)
			}
		}
	})
}

func TestADiffFindsWhatWasDrawnAndNothingElse(t *testing.T) {
	var diff Diff
	c := blankCanvas(10, 3)
	c.Text(4, 1, "창", Ink{})
	diff.Update(c)
	c.Text(5, 1, "a★", Ink{}) // which also erases the other half of the wide letter
	diff.Update(c)
	if !slices.Equal(diff.Sure, []image.Point{{4, 1}, {5, 1}}) || !slices.Equal(diff.Doubtful, []image.Point{{6, 1}}) {
		t.Errorf("got %v and %v", diff.Sure, diff.Doubtful)
	}
	c.Text(5, 1, "a", Ink{})
	diff.Update(c)
	if !diff.IsEmpty() {
		t.Errorf("got %v", diff.Sure)
	}
}
