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
		{Shape: view.Dead, Style: view.Faint}, {Shape: view.Crate, Style: view.Lit},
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
				s.ASCII, tile.At = ascii, view.Cell(1, 1)
				s.Draw(tile)
				if twin, ok := seen[colourless(s)]; ok || strings.Contains(s.String(), "?") {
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
		'*': {{Shape: view.Goal}, {Shape: view.Crate, Style: view.Lit}}, '+': {{Shape: view.Goal}, {Shape: view.Walker}},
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
	if got, want := drawMap("#+-$.*#"), "██♀   ● ☆ ★ ██\n"; got != want {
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
	s.Draw(view.Tile{Shape: view.Block, At: view.Point{X: view.Unit / 2}}, view.Tile{Shape: view.Block, At: view.Cell(0, -1)})
	if got := s.String(); got != " [] \n" {
		t.Errorf("got %q", got)
	}
}

func TestALongNumberIsShortenedNotCut(t *testing.T) {
	for label, want := range map[string]string{"999": "999", "64000": "64k", "640000": ".6M", "2000000": "2M"} {
		s := newSheet(Pitch{4, 1}, 1, 1)
		s.Draw(view.Tile{Shape: view.Number, Label: label})
		if got := strings.TrimSpace(s.String()); got != want {
			t.Errorf("%s is drawn as %q, want %q", label, got, want)
		}
	}
}
