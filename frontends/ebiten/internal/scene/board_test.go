package scene

import (
	"image"
	"slices"
	"testing"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/lang"
	"puyo64/view"
)

var usual = Options{Size: image.Pt(960, 680), Density: 1, Theme: art.Dark}

func TestALargeMapScrollsToItsFocus(t *testing.T) {
	var s Scene
	for _, focus := range []view.Point{view.Cell(0, 0), view.Cell(120, 80), view.Cell(199, 199)} {
		board := view.Board{Frame: view.Map, Columns: 200, Rows: 200, Focus: focus}
		screen := view.Screen{Layout: view.Play, Boards: []view.Board{board}}
		s.Compose(&screen, usual, 120)
		field := s.At(480, 340)
		box := field.Box.Inset(gap/2*s.Scale, gap/2*s.Scale)
		first, last := field.Place(box.X, box.Y), field.Place(box.Right(), box.Bottom())
		sight := image.Rect(first.X, first.Y, last.X, last.Y)
		cell := image.Rect(0, 0, view.Unit, view.Unit).Add(image.Point(focus))
		whole := image.Rect(0, 0, 200*view.Unit, 200*view.Unit)
		if !cell.In(sight.Inset(-5)) || !sight.In(whole.Inset(-5)) {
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
		shown := slices.ContainsFunc(s.Lines, func(l canvas.Line) bool { return l.Text == "72" })
		if !shown || slices.Contains(signs, marks[mark].icon) {
			t.Errorf("mark %d is not shown with its value and a sign of its own", mark)
		}
		signs = append(signs, marks[mark].icon)
	}
}

func TestAVerdictsSignFollowsTheSumThatEarnsIt(t *testing.T) {
	got := forecast(view.Ghost{Lines: []string{"60 + 4 = 64", "2 + 6 = 8"}, Mark: view.Hit}, lang.Language{})
	if got != "60 + 4 = 64 ★  →  2 + 6 = 8" {
		t.Errorf("got %q", got)
	}
}

func TestOnAShortPhoneATileKeepsItsNoteAndNoVerdictCoversIt(t *testing.T) {
	board := view.Board{
		Columns: 5, Rows: 8, Guide: "Make 64.",
		Tiles: []view.Tile{
			{Shape: view.Number, Label: "48", Note: "+16", At: view.Cell(1, 6)},
			{Shape: view.Number, Label: "60", Note: "+4", At: view.Cell(1, 7)},
		},
		Ghost: view.Ghost{Mark: view.Hit, Result: view.Tile{Label: "64", At: view.Cell(1, 7)}},
	}
	keys := []view.KeyHint{{Press: "space", Role: view.DropKey}, {Press: "h", Role: view.CostlyKey}}
	var s Scene
	phone := Options{Size: image.Pt(375, 548), Density: 1, Theme: art.Dark, Touch: true}
	s.Compose(&view.Screen{Layout: view.Play, Boards: []view.Board{board}, Keys: keys}, phone, 1)
	bounds := map[string]image.Rectangle{}
	for _, line := range s.Lines {
		bounds[line.Text] = line.Bounds
	}
	if bounds["+16"].Empty() || bounds["+4"].Empty() || bounds["64"].Max.Y+4 > bounds["48"].Min.Y {
		t.Errorf("the print lies at %v", bounds)
	}
}

func TestAStepsResultStandsUnderTheStartOfItsRow(t *testing.T) {
	first := []view.Tile{{Shape: view.Number, Label: "2"}}
	second := []view.Tile{{Shape: view.Number, Label: "6"}}
	card := view.Card{Pictures: []view.Picture{
		{Columns: 5, Rows: 1, Tiles: first}, {Columns: 1, Rows: 1, Tiles: second},
	}}
	var s Scene
	s.Compose(&view.Screen{Layout: view.Lesson, Card: card}, Options{Size: image.Pt(390, 720), Theme: art.Dark}, 1)
	row, result := s.Lines[0].Bounds, s.Lines[1].Bounds
	if result.Min.X != row.Min.X || result.Min.Y <= row.Max.Y {
		t.Errorf("the row begins at %v, and its result is at %v", row, result)
	}
}

func TestOnlyItsArrowsChangeAnItemsValue(t *testing.T) {
	var s Scene
	menu := view.Menu{Items: []view.Item{{Label: "Continue", Value: "Sokoban 12", Adjustable: true}}}
	s.Compose(&view.Screen{Layout: view.List, Menu: menu}, usual, 1)
	value := s.Lines[slices.IndexFunc(s.Lines, func(l canvas.Line) bool { return l.Text == "Sokoban 12" })].Bounds
	for _, x := range []int{value.Min.X + 2, value.Max.X - 2} {
		role := s.At(float64(x), float64(value.Min.Y)).Role
		if role != Row {
			t.Errorf("at %d the value has role %d", x, role)
		}
	}
}

func TestACountdownIsShownLarge(t *testing.T) {
	var s Scene
	s.Compose(&view.Screen{Layout: view.Play, Boards: []view.Board{{Columns: 5, Rows: 8, Countdown: 3}}}, usual, 1)
	if len(s.Lines) != 1 || s.Lines[0].Text != "3" || s.Lines[0].Bounds.Dy() < 50 {
		t.Errorf("the print is %+v", s.Lines)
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
	glad, triumphant := pieces(view.Glad, false), pieces(view.Triumphant, false)
	if glad < 20 || triumphant <= glad {
		t.Errorf("%d pieces when glad, and %d when triumphant", glad, triumphant)
	}
	sad, still := pieces(view.Sad, false), pieces(view.Triumphant, true)
	if sad != 0 || still != 0 {
		t.Errorf("%d pieces when sad, and %d with reduced motion", sad, still)
	}
}

func TestTheDialogAtTheEndOfAMapLeavesAllOfItInSight(t *testing.T) {
	for _, size := range []image.Point{{960, 680}, {640, 480}, {480, 800}} {
		var s Scene
		crate := view.Tile{Shape: view.Crate, At: view.Cell(8, 8)}
		board := view.Board{Frame: view.Map, Columns: 9, Rows: 9, Tiles: []view.Tile{crate}}
		screen := view.Screen{Layout: view.Play, Boards: []view.Board{board}, Dialog: &view.Dialog{
			Mood: view.Triumphant, Title: "Solved!", Keys: []view.KeyHint{{Keys: "R", Label: "restart", Press: "r"}},
		}}
		s.Compose(&screen, Options{Size: size, Density: 1, Theme: art.Dark, Still: true}, 60)
		var corner image.Rectangle
		for _, quad := range s.Quads {
			side := quad.From.Dx()
			if quad.Sprite == s.Tile(art.Tile{Size: side, Shape: view.Crate}) {
				corner = quad.Bounds()
			}
		}
		button := s.Targets[0].Box
		if corner.Empty() || float64(corner.Max.X) > button.X && float64(corner.Max.Y) > button.Y-100 {
			t.Errorf("at %v the last cell is at %v, and the dialog's button at %v", size, corner, button)
		}
	}
}
