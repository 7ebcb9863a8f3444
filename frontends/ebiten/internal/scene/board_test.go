package scene

import (
	"image"
	"slices"
	"testing"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

var usual = Options{Size: image.Pt(960, 680), Density: 1, Theme: art.Dark}

func TestALargeMapScrollsToItsFocus(t *testing.T) {
	var s Scene
	for _, focus := range []view.Point{view.Cell(0, 0), view.Cell(120, 80), view.Cell(199, 199)} {
		screen := view.Screen{Layout: view.Play, Boards: []view.Board{{Frame: view.Map, Columns: 200, Rows: 200, Focus: focus}}}
		s.Compose(&screen, usual, 120)
		field := s.At(480, 340)
		box := field.Box.Inset(gap, gap)
		first, last := field.Place(box.X, box.Y), field.Place(box.Right(), box.Bottom())
		sight := image.Rect(first.X, first.Y, last.X, last.Y)
		if !image.Rect(0, 0, view.Unit, view.Unit).Add(image.Point(focus)).In(sight) || !sight.In(image.Rect(0, 0, 200*view.Unit, 200*view.Unit).Inset(-5)) {
			t.Errorf("with the focus at %v, %v is in sight", focus, sight)
		}
	}
}

func TestEachVerdictHasItsOwnSign(t *testing.T) {
	var signs []art.Icon
	for mark := view.Under; mark <= view.Zero; mark++ {
		var s Scene
		ghost := view.Ghost{Mark: mark, Result: view.Tile{Shape: view.Number, Label: "72", At: view.Cell(1, 7)}}
		s.Compose(&view.Screen{Layout: view.Play, Boards: []view.Board{{Columns: 5, Rows: 8, Ghost: ghost}}}, usual, 1)
		if !slices.ContainsFunc(s.Lines, func(l canvas.Line) bool { return l.Text == "72" }) || slices.Contains(signs, marks[mark].icon) {
			t.Errorf("mark %d is not shown with its value and a sign of its own", mark)
		}
		signs = append(signs, marks[mark].icon)
	}
}

func TestConfettiFollowsTheMoodAndComesToAnEnd(t *testing.T) {
	pieces := func(mood view.Mood, still bool) int {
		var s Scene
		screen, options := view.Screen{Layout: view.Play, Dialog: &view.Dialog{Mood: mood, Title: "Done"}}, usual
		options.Still = still
		s.Compose(&screen, options, 1)
		s.Compose(&screen, options, 100)
		during := len(s.Quads)
		s.Compose(&screen, options, 600)
		return during - len(s.Quads)
	}
	if glad, triumphant := pieces(view.Glad, false), pieces(view.Triumphant, false); glad < 20 || triumphant <= glad {
		t.Errorf("%d pieces when glad, and %d when triumphant", glad, triumphant)
	}
	if sad, still := pieces(view.Sad, false), pieces(view.Triumphant, true); sad != 0 || still != 0 {
		t.Errorf("%d pieces when sad, and %d with reduced motion", sad, still)
	}
}

func TestTheDialogAtTheEndOfAMapLeavesAllOfItInSight(t *testing.T) {
	for _, size := range []image.Point{{960, 680}, {640, 480}, {480, 800}} {
		var s Scene
		board := view.Board{Frame: view.Map, Columns: 9, Rows: 9, Tiles: []view.Tile{{Shape: view.Crate, At: view.Cell(8, 8)}}}
		screen := view.Screen{Layout: view.Play, Boards: []view.Board{board}, Dialog: &view.Dialog{
			Mood: view.Triumphant, Title: "Solved!", Keys: []view.KeyHint{{Keys: "R", Label: "restart", Press: "r"}},
		}}
		s.Compose(&screen, Options{Size: size, Density: 1, Theme: art.Dark, Still: true}, 1)
		var corner image.Rectangle
		for _, quad := range s.Quads {
			if side := quad.From.Dx(); quad.Sprite == s.Tile(art.Tile{Size: side, Shape: view.Crate}) {
				corner = quad.Bounds()
			}
		}
		button := s.Targets[0].Box
		if corner.Empty() || float64(corner.Max.X) > button.X && float64(corner.Max.Y) > button.Y-100 {
			t.Errorf("at %v the last cell is at %v, and the dialog's button at %v", size, corner, button)
		}
	}
}
