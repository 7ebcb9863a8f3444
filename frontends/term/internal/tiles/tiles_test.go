package tiles

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/view"
)

func newSheet(pitch Pitch, columns, rows int) Sheet {
	s := Sheet{Canvas: &canvas.Canvas{}, Theme: &theme.Dark, Pitch: pitch}
	s.Resize(image.Pt(columns*pitch.X, rows*pitch.Y))
	s.Clear(s.Well)
	return s
}

// colourless returns a sheet as it looks under NO_COLOR.
func colourless(s Sheet) string {
	var picture strings.Builder
	for _, cell := range s.Cells {
		r, reversed := cell.Mono()
		fmt.Fprint(&picture, string(r), reversed)
	}
	return picture.String()
}

func TestShapesDifferWithoutColour(t *testing.T) {
	all := []view.Tile{
		{Shape: view.Number, Label: "8"}, {Shape: view.Operator, Label: "8"},
		{Shape: view.Dead, Style: view.Junk | view.Faint}, {Shape: view.Crate, Style: view.Lit},
		{Shape: view.Monster, Style: view.Scared}, {Shape: view.Monster, Style: view.Faint},
	}
	for shape := view.Dead; shape.Known(); shape++ {
		all = append(all, view.Tile{Shape: shape})
	}
	for _, pitch := range append([]Pitch{Small}, Large...) {
		for _, ascii := range []bool{false, true} {
			seen := map[string]view.Tile{}
			for _, tile := range all {
				s := newSheet(pitch, 3, 3)
				s.PlainBorders = ascii
				s.PlainText = ascii
				tile.At = view.Cell(1, 1)
				s.Draw(tile)
				twin, ok := seen[colourless(s)]
				if ok || strings.Contains(s.String(), "?") {
					t.Errorf("at %v, %+v is not told from %+v", pitch, tile, twin)
				}
				seen[colourless(s)] = tile
			}
		}
	}
}

func TestMarksDifferWithoutColour(t *testing.T) {
	seen := map[string]bool{}
	for mark := view.NoResult; mark <= view.Zero; mark++ {
		s := newSheet(Pitch{6, 3}, 1, 1)
		s.Verdict(view.Tile{Shape: view.Number, Label: "64"}, mark)
		if seen[s.String()] {
			t.Errorf("mark %d is not told from another:\n%s", mark, s)
		}
		seen[s.String()] = true
	}
}

func drawMap(rows ...string) string {
	legend := map[rune][]view.Tile{
		'#': {{Shape: view.Wall}}, '-': {{Shape: view.Floor}}, '.': {{Shape: view.Goal}}, '$': {{Shape: view.Crate}},
		'*': {{Shape: view.Goal}, {Shape: view.Crate, Style: view.Lit}},
		'+': {{Shape: view.Goal}, {Shape: view.Walker}},
		'X': {{Shape: view.Barrier}}, '=': {{Shape: view.Gate}},
	}
	var tiles []view.Tile
	for y, row := range rows {
		for x, r := range row {
			for _, tile := range legend[r] {
				tile.At = view.Cell(x, y)
				tiles = append(tiles, tile)
			}
		}
	}
	s := newSheet(Small, len(rows[0]), len(rows))
	s.Draw(tiles...)
	return s.String()
}

func TestBoxPushingGlyphsAreTwoColumnsApart(t *testing.T) {
	got, want := drawMap("#+-$.*#"), "██♀   ● ☆ ★ ██\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBarriersJoinAndThickOnesAreOutlined(t *testing.T) {
	got := drawMap(
		"XX=XX XXX",
		"X X X XXX",
		"XXXXX XXX")
	want := "" +
		"┏━━━╌╌━━┓   ┏━━━┓ \n" +
		"┃   ┃   ┃   ┃   ┃ \n" +
		"┗━━━┻━━━┛   ┗━━━┛ \n"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestHalfACellIsOneColumn(t *testing.T) {
	s := newSheet(Small, 2, 1)
	s.Draw(view.Tile{Shape: view.Block, At: view.Point{X: view.Unit / 2}})
	s.Draw(view.Tile{Shape: view.Block, At: view.Cell(0, -1)})
	got := s.String()
	if got != " [] \n" {
		t.Errorf("got %q", got)
	}
}

func TestALongNumberIsRoundedNotCut(t *testing.T) {
	for _, test := range []struct {
		label string
		width int
		want  string
	}{
		{"999", 3, "999"}, {"64000", 3, "64k"}, {"640000", 3, ".6M"}, {"2000000", 3, "2M"}, {"1999998", 3, "~2M"},
		{"1999998", 4, "~2M"}, {"1500000", 4, "1.5M"}, {"123456", 4, "123k"}, {"123456", 5, "~123k"},
		{"999999", 4, "~1M"}, {"1234", 3, "~1k"}, {"−64000", 4, "−64k"},
	} {
		s := newSheet(Pitch{test.width + 1, 1}, 1, 1)
		s.Draw(view.Tile{Shape: view.Number, Label: test.label})
		got := strings.TrimSpace(s.String())
		if got != test.want {
			t.Errorf("%s in %d columns is drawn as %q, want %q", test.label, test.width, got, test.want)
		}
	}
}

func TestNoOtherOperatorHasTheOutlineOfAPlus(t *testing.T) {
	for _, pitch := range []Pitch{{6, 3}, {6, 2}, {5, 2}, {4, 2}} {
		signs := map[string]string{}
		for _, sign := range []string{"+", "−", "×", "÷"} {
			s := newSheet(pitch, 1, 2)
			s.Draw(view.Tile{Shape: view.Operator, Label: sign})
			outline := strings.Replace(colourless(s), sign, " ", 1)
			if signs[outline] != "" {
				t.Errorf("at %v, %s has the outline of %s", pitch, sign, signs[outline])
			}
			signs[outline] = sign
		}
	}
}

func TestADeadBlockIsAnAsterisk(t *testing.T) {
	for _, pitch := range append([]Pitch{Small}, Large...) {
		s := newSheet(pitch, 1, 1)
		s.Draw(view.Tile{Shape: view.Dead})
		if !strings.Contains(s.String(), "*") {
			t.Errorf("at %v:\n%s", pitch, s)
		}
	}
}

func TestASpriteWithNoRoomForItsDotsKeepsItsMainColour(t *testing.T) {
	leaf := view.NewSprite("()", "r..", "ggg", "...").Picture().Tiles[0]
	green := leaf
	green.Hue = view.Green
	got, want := newSheet(Small, 1, 1), newSheet(Small, 1, 1)
	got.Draw(leaf)
	want.Draw(green)
	if got.Cells[0] != want.Cells[0] {
		t.Errorf("a green picture is drawn as %+v, and not as %+v", got.Cells[0], want.Cells[0])
	}
}
