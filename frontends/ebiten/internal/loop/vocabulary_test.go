package loop_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/internal/links"
	"puyo64/internal/tour"
	"puyo64/view"
)

var sampleKeys = []view.KeyHint{
	{Keys: "Enter", Label: "OK", Press: "enter", Role: view.ConfirmKey},
	{Keys: "Esc", Label: "back", Press: "esc", Role: view.BackKey},
}

func sampleChart() *view.Chart {
	chart := &view.Chart{Title: "How well each pair was played", High: 100, First: "Pair 1", Last: "Pair 900"}
	for i := range 900 {
		chart.Values = append(chart.Values, 50+i/20-i%130/4)
	}
	chart.Marks = []view.ChartMark{
		{Index: 129, Hue: view.Red, Label: "1", Selected: true}, {Index: 520, Hue: view.Gold, Label: "★"}, {Index: 899},
	}
	return chart
}

func codeDialog() *view.Dialog {
	code := links.QR("https://example.org/#" + strings.Repeat("puzzle", 60))
	lines := []string{"Daily 🟦🟨🟥⬜⬛", "Scan this to play."}
	return &view.Dialog{Title: "Share", Lines: lines, Code: code, Keys: sampleKeys}
}

// vocabulary visits a screen for each part of the view that few of the app's own have.
func vocabulary(visit tour.Stop) {
	menu := view.Menu{Items: []view.Item{{Label: "Play", Detail: "Begin."}, {Label: "Records", Value: "12"}}}
	boards := []view.Board{{Columns: 5, Rows: 8, Tiles: []view.Tile{
		{Shape: view.Number, Label: "1999998", At: view.Cell(0, 7)},
		{Shape: view.Operator, Label: "÷", At: view.Cell(1, 7)},
		{Shape: view.Number, Label: "1024", At: view.Cell(2, 7)},
		{Shape: view.Number, Label: "48", Note: "+16", At: view.Cell(3, 7)},
	}}}
	inspector := &view.Inspector{
		Title: "Tick 412", Current: 2,
		Systems: []string{"Generate", "Control", "Gravity", "Merge", "Vanish", "Sweep", "Scoring", "Judge"},
		Lines:   slices.Repeat([]string{"entity 12: Position {Column: 1, Row: 3} → {Column: 1, Row: 4}", "Landed"}, 20),
	}
	field := &view.Field{Text: "A title that is much longer than the field has room for", Cursor: 49}
	for name, screen := range map[string]view.Screen{
		"brand": {Layout: view.Home, Menu: menu, Brand: view.Brand{Title: "Bomb Garden", Hue: view.Green}},
		"chart": {
			Layout: view.List, Menu: menu, Chart: sampleChart(),
			Progress: &view.Progress{Label: "Judging", Have: 1, Need: 3},
		},
		"review":    {Layout: view.Play, Boards: boards, Chart: sampleChart(), Progress: &view.Progress{Label: "Wait"}},
		"inspector": {Layout: view.Play, Boards: boards, Inspector: inspector},
		"code":      {Layout: view.List, Menu: menu, Dialog: codeDialog()},
		"field":     {Layout: view.List, Dialog: &view.Dialog{Title: "Title", Keys: sampleKeys}, Field: field},
	} {
		screen.Title, screen.Keys = "Sample", sampleKeys
		visit("vocabulary/"+name, &screen)
	}
}

func TestAllOfTheVocabularyIsLegibleInEveryWindow(t *testing.T) {
	vocabulary(everyWindow(t, false, illegible))
}

func TestEveryModuleOfACodeIsDrawnInItsPlace(t *testing.T) {
	dialog := codeDialog()
	for name, options := range windows {
		var s scene.Scene
		options.Theme, options.Still = art.Light, true
		s.Compose(&view.Screen{Layout: view.List, Dialog: dialog}, options, 1)
		var runs []image.Rectangle
		var whole image.Rectangle
		for _, quad := range s.Quads {
			if quad.Top == art.Black {
				run := image.Rect(int(quad.To.X), int(quad.To.Y), int(quad.To.Right()), int(quad.To.Bottom()))
				runs = append(runs, run)
				whole = whole.Union(run)
			}
		}
		size := dialog.Code.Size
		module := whole.Dx() / size
		if module < 2 || whole.Dx()%size != 0 || whole.Dy() != whole.Dx() {
			t.Fatalf("in the %s window, %d modules fill %v", name, size, whole)
		}
		for i, dark := range dialog.Code.Dark {
			if slices.ContainsFunc(runs, whole.Min.Add(image.Pt(i%size, i/size).Mul(module)).In) != dark {
				t.Fatalf("in the %s window, module %d is wrong", name, i)
			}
		}
	}
}

func TestABrandTakesThePlaceOfOurLogoAndColour(t *testing.T) {
	var s scene.Scene
	options := windows["800x600"]
	options.Theme = art.Dark
	s.Compose(&view.Screen{Brand: view.Brand{Title: "Ab", Hue: view.Green}}, options, 1)
	var shown string
	for _, line := range s.Lines {
		shown += line.Text
	}
	if shown != "AAbb" || s.Theme.Accent != art.Dark.Hue(view.Green) { // each letter lies on its shadow
		t.Errorf("%q is shown, with the accent %v", shown, s.Theme.Accent)
	}
}
