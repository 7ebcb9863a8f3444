package paint_test

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/paint"
	"puyo64/view"
)

// draw returns a painter that has drawn a screen at 80 by 24.
func draw(s *view.Screen) *paint.Painter {
	p := newPainter(80, 24)
	p.ReducedMotion = true
	p.Draw(s, 0)
	return p
}

func expect(t *testing.T, p *paint.Painter, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(p.String()) {
			t.Errorf("no %s on:\n%s", pattern, p)
		}
	}
}

// find returns where a text of narrow characters begins, or -1, -1.
func find(p *paint.Painter, text string) image.Point {
	for y, line := range strings.Split(p.String(), "\n") {
		before, _, found := strings.Cut(line, text)
		if found {
			return image.Pt(p.Width(before), y)
		}
	}
	return image.Pt(-1, -1)
}

func TestAWellThatFillsTheHeightStillHasAFloor(t *testing.T) {
	s := well(view.Tile{Shape: view.Number, Label: "8", At: view.Cell(0, 7)})
	s.Boards[0].Ghost.Tiles = []view.Tile{{Shape: view.Number, Label: "2", At: view.Cell(2, 7)}}
	p := draw(s)
	frame := p.Frames()[0]
	for x := frame.Min.X; x < frame.Max.X; x++ {
		if p.At(image.Pt(x, 23)).Fg != p.At(frame.Min).Fg {
			t.Fatalf("there is a hole in column %d:\n%s", x, p)
		}
	}
}

func TestALongCaptionBreaksAfterItsLabel(t *testing.T) {
	s := well()
	s.Boards[0].Caption = "Last drop: 48 + 16 = 64"
	expect(t, draw(s), `Last drop:  `, `  48 \+ 16 = 64`)
}

func TestTheMarkFollowsTheSumThatEarnsIt(t *testing.T) {
	s := well()
	s.Boards[0].Caption = "1 + 1 = 2"
	if strings.Contains(draw(s).String(), "If you drop") {
		t.Error("what has happened is shown as a forecast")
	}
	cascade := []string{"2 + 6 = 8", "8 + 56 = 64", "4 + 4 = 8"}
	s.Boards[0].Ghost = view.Ghost{Lines: cascade, Mark: view.Hit, MarkedLine: 1}
	expect(t, draw(s), `If you drop`, `  2 \+ 6 = 8  `, ` 8 \+ 56 = 64 ★`, `  4 \+ 4 = 8  `)
	s.Boards[0].Ghost = view.Ghost{Lines: []string{"2 − 2 = 0"}, Mark: view.Zero}
	expect(t, draw(s), `  2 − 2 = 0 \*`)
}

func TestEveryPuzzleHasItsPanelsOnTheSameSides(t *testing.T) {
	for _, mode := range []string{"learn", "puzzle"} {
		for level := 1; level <= 6; level++ {
			s := start(t, app.Config{Mode: mode, Level: level}).Screen()
			s.Boards[0].Ghost.Lines = []string{"1 + 1 = 2"}
			p := draw(s)
			keys := find(p, "Esc menu")
			if keys.X < 0 || keys.X > 40 || find(p, "If you drop").X < 40 {
				t.Fatalf("%s %d:\n%s", mode, level, p)
			}
		}
	}
}

func TestAHintMovesNoPanel(t *testing.T) {
	for _, mode := range []string{"classic", "endless", "zen", "sprint", "puzzle"} {
		d := start(t, app.Config{Mode: mode})
		d.Ticks(5 * engine.TicksPerSecond)
		p := draw(d.Screen())
		before := map[string]image.Point{}
		for _, panel := range slices.Concat(d.Board().Left, d.Board().Right) {
			before[panel.Label] = find(p, panel.Label)
		}
		d.Tap("h")
		p.Draw(d.Screen(), 0)
		for label, place := range before {
			if find(p, label) != place {
				t.Errorf("%s: %s has moved from %v:\n%s", mode, label, place, p)
			}
		}
	}
}

func TestALongForecastMovesNoPanel(t *testing.T) {
	s := start(t, app.Config{Mode: "cascade"}).Screen()
	p := draw(s)
	before := find(p, "Score")
	for sums := 1; sums <= 14; sums++ {
		s.Boards[0].Ghost.Lines = append(slices.Repeat([]string{"8 + 8 = 16"}, sums-1), "48 + 16 = 64")
		p.Draw(s, 0)
		expect(t, p, `If you drop`, `48 \+ 16 = 64`)
		if find(p, "Score") != before {
			t.Fatalf("%d sums have moved the score from %v:\n%s", sums, before, p)
		}
	}
}

func TestAnEndingLeavesTheBottomOfTheWellInSight(t *testing.T) {
	s := well(view.Tile{Shape: view.Number, Label: "61", At: view.Cell(2, 4)})
	s.Dialog = &view.Dialog{Mood: view.Sad, Title: "Out of pairs", Lines: []string{"The goal: make 64."}}
	expect(t, draw(s), `Out of pairs`, ` 61 `)
}

func TestAChartShowsItsValuesAndMarks(t *testing.T) {
	for _, count := range []int{0, 1, 5, 100, 5000} {
		chart := &view.Chart{Title: "Score", High: count, First: "first", Last: "last"}
		for i := range count {
			chart.Values = append(chart.Values, i+1)
		}
		patterns := []string{`first +Score +last`, fmt.Sprintf(` %d `, count)}
		if count > 0 {
			chart.Marks = []view.ChartMark{{Index: count - 1, Label: "!", Selected: true}}
			patterns = append(patterns, `!`, `█`)
		}
		play := well()
		play.Chart = chart
		expect(t, draw(play), patterns...)
		expect(t, draw(&view.Screen{Layout: view.List, Chart: chart}), patterns...)
	}
}

func TestMarksThatShareAColumnStandSideBySide(t *testing.T) {
	for _, first := range []int{0, 500, 997} {
		chart := &view.Chart{Values: make([]int, 1000), High: 1, Marks: []view.ChartMark{
			{Index: first + 2, Label: "a"},
			{Index: first, Label: "b", Selected: true},
			{Index: first + 1, Label: "c"},
		}}
		expect(t, draw(&view.Screen{Layout: view.List, Chart: chart}), `b c a`)
	}
}

func TestAChartOfFewValuesIsAsWideAsAny(t *testing.T) {
	chart := &view.Chart{Title: "Points in each game", Values: []int{1, 2}, High: 2, First: "24 Dec", Last: "25 Dec"}
	expect(t, draw(&view.Screen{Layout: view.List, Chart: chart}), `24 Dec {10,}Points in each game {10,}25 Dec`)
}

func TestACodeIsDrawnWholeOrNotAtAll(t *testing.T) {
	for size, fits := range map[int]bool{21: true, 37: true, 57: false} {
		code := &view.Code{Size: size}
		for i := range size * size {
			code.Dark = append(code.Dark, i%7 < 3)
		}
		s := &view.Screen{Layout: view.List, Dialog: &view.Dialog{Title: "Scan it", Code: code}}
		p := draw(s)
		expect(t, p, `Scan it`)
		white := slices.IndexFunc(p.Cells, func(c canvas.Cell) bool { return c.Bg.IsSolid() })
		if (white >= 0) != fits {
			t.Fatalf("size %d:\n%s", size, p)
		}
		if fits && !slices.Equal(readCode(p, image.Pt(white%80+2, white/80+1), size), code.Dark) {
			t.Errorf("size %d reads wrongly:\n%s", size, p)
		}
	}
}

func readCode(p *paint.Painter, corner image.Point, size int) (dark []bool) {
	for y := range size {
		for x := range size {
			cell := p.At(corner.Add(image.Pt(x, y/2)))
			color := cell.Bg
			if y%2 == 1 && cell.Rune == canvas.Halves {
				color = cell.Fg
			}
			dark = append(dark, !color.IsSolid())
		}
	}
	return dark
}

func TestAFieldKeepsItsCursorInSight(t *testing.T) {
	for _, text := range []string{"", "창고", strings.Repeat("창고 ที่", 40)} {
		field := &view.Field{Text: text + "end", Cursor: len(text)}
		p := draw(&view.Screen{Layout: view.List, Dialog: &view.Dialog{Title: "Name"}, Field: field})
		if p.Cursor == nil || p.At(*p.Cursor).Rune != 'e' {
			t.Errorf("the cursor is at %v on:\n%s", p.Cursor, p)
		}
	}
}

func TestTheInspectorFitsBesideEveryGame(t *testing.T) {
	inspector := &view.Inspector{Title: "Tick 9", Systems: []string{"Gravity", "Input"}, Current: 1}
	for i := range 40 {
		inspector.Lines = append(inspector.Lines, fmt.Sprint("change ", i))
	}
	for _, mode := range []string{"classic", "versus", "tetromino", "sokoban", "chase"} {
		s := *start(t, app.Config{Mode: mode}).Screen()
		s.Inspector = inspector
		expect(t, draw(&s), `Tick 9`, `Gravity Input`, `change 0 `, `and \d+ more lines`, `Esc menu`)
	}
}

func TestProgressIsShownAndMovesNoBoard(t *testing.T) {
	s := well()
	before := draw(s).Frames()
	s.Progress = &view.Progress{Label: "Solving", Have: 1, Need: 2}
	p := draw(s)
	expect(t, p, `Solving`, `━+─+`)
	if !slices.Equal(p.Frames(), before) {
		t.Errorf("the board has moved:\n%s", p)
	}
	expect(t, draw(&view.Screen{Layout: view.List, Progress: s.Progress}), `Solving ━{15}─{15}`)
}

func TestAClickFindsWhatWasDrawn(t *testing.T) {
	s := well(view.Tile{Shape: view.Number, Label: "61", At: view.Cell(3, 5)})
	s.Keys = []view.KeyHint{{Keys: "T", Label: "try", Press: "t"}}
	p := draw(s)
	_, found := p.TargetAt(s, find(p, "61"))
	if found {
		t.Error("a screen that wants no pointer takes clicks")
	}
	s.Pointer = true
	tile, _ := p.TargetAt(s, find(p, "61"))
	button, _ := p.TargetAt(s, find(p, "try"))
	if tile.At.X/view.Unit != 3 || tile.At.Y/view.Unit != 5 || button.Key != "t" {
		t.Errorf("got %+v and %+v", tile, button)
	}
	s.Cut++
	_, found = p.TargetAt(s, find(p, "try"))
	if found {
		t.Error("a click acts on a screen that was not yet drawn")
	}
}

func TestAVariantsOwnPictureIsDrawnInABox(t *testing.T) {
	sprite := view.NewSprite("<>", "rr", "..")
	s := well(view.Tile{Shape: view.Block, Sprite: sprite})
	s.Boards[0].Frame = view.Box
	s.Boards[0].Rows = 4
	p := draw(s)
	expect(t, p, `╔═{29,}╗`, `╚═{29,}╝`)
	if !slices.ContainsFunc(p.Cells, func(c canvas.Cell) bool { return c.Bg == p.Face(view.Red) }) {
		t.Errorf("no red dots on:\n%s", p)
	}
	s.Boards[0].Frame = view.Grid
	expect(t, draw(s), `║<>`)
}

func TestADuelHasItsSubtitleOnce(t *testing.T) {
	s := start(t, app.Config{Mode: "versus"}).Screen()
	s.Subtitle = "ping 4 ms · 1 watching"
	s.Boards[0].Title = "Ann (you)"
	s.Boards[1].Title = "Bo"
	s.Boards[1].Face = view.Face{}
	expect(t, draw(s), `Ann \(you\) · ping 4 ms · 1 watching +Bo *\n`)
}

func TestFiveCardsAndAButtonAreAllInSight(t *testing.T) {
	screen := &view.Screen{Layout: view.List, Title: "Give up which?", Subtitle: strings.Repeat("A long sentence. ", 6)}
	screen.Keys = []view.KeyHint{{Keys: "Esc", Label: "menu"}}
	names := []string{"Ember", "Halves", "Twins", "Spill", "Double"}
	for _, name := range names {
		card := view.Item{Form: view.AsCard, Label: name, Detail: strings.Repeat("It pays. ", 9) + "End of " + name}
		screen.Menu.Items = append(screen.Menu.Items, card)
	}
	screen.Menu.Items = append(screen.Menu.Items, view.Item{Form: view.AsButton, Label: "Back"})
	p := draw(screen)
	for _, name := range names {
		expect(t, p, "End of "+name)
	}
	expect(t, p, "Back")
}
