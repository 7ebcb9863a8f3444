package loop_test

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/internal/tour"
	"puyo64/view"
)

var windows = map[string]scene.Options{
	"800x600":     {Size: image.Pt(800, 600), Density: 1},
	"360x640":     {Size: image.Pt(360, 640), Density: 1, Touch: true},
	"640x360":     {Size: image.Pt(640, 360), Density: 1, Touch: true},
	"small":       {Size: image.Pt(640, 480), Density: 1},
	"large":       {Size: image.Pt(2560, 1440), Density: 1.25},
	"portrait":    {Size: image.Pt(480, 800), Density: 1},
	"phone":       {Size: image.Pt(780, 1500), Density: 2, Touch: true},
	"tiny phone":  {Size: image.Pt(640, 1136), Density: 2, Touch: true},
	"short phone": {Size: image.Pt(375, 548), Density: 1, Touch: true},
}

// pictured are the windows in which a tour tries every screen, and of which -shots writes pictures.
var pictured = []string{"800x600", "360x640", "640x360"}

// check returns the faults of a screen, as a scene has just laid it out.
type check func(*scene.Scene, *view.Screen, scene.Options) []string

// everyWindow returns a stop that lays a screen out in each window, and checks it. A tour is long, and
// takes the windows that are not pictured in turn.
func everyWindow(t *testing.T, isTour bool, check check) tour.Stop {
	scenes := map[string]*scene.Scene{}
	for window := range windows {
		scenes[window] = &scene.Scene{}
	}
	visits := 0
	return func(name string, screen *view.Screen) {
		visits++
		for i, window := range slices.Sorted(maps.Keys(windows)) {
			if isTour && !slices.Contains(pictured, window) && !tour.Tries(visits, i, len(windows)) {
				continue
			}
			s, options := scenes[window], windows[window]
			options.Theme, options.Still, options.Visit = art.Dark, true, visits
			s.Compose(screen, options, 1)
			if screen.Dialog != nil {
				s.Compose(screen, options, 60) // by when it has come in
			}
			if tour.WantsShots() && slices.Contains(pictured, window) {
				tour.SaveShot(t, screen.Language.Tag()+" "+window, visits, name, shot(s.Quads, options.Size))
			}
			for _, fault := range check(s, screen, options) {
				t.Errorf("%s in the %s window: %s", name, window, fault)
			}
		}
	}
}

func TestEveryScreenIsLegibleInEveryWindow(t *testing.T) {
	for language, letter := range map[string]string{"en": "a", "ko": "가"} {
		t.Run(language, func(t *testing.T) {
			if !art.CanShow(letter) {
				t.Skip("this test needs a font with Hangul, such as Debian's fonts-nanum")
			}
			screens := 0
			check := everyWindow(t, true, func(s *scene.Scene, screen *view.Screen, options scene.Options) []string {
				return slices.Concat(
					illegible(s, screen, options), tooSmall(s, screen, options), disturbedByNotice(s, screen, options))
			})
			var tiny scene.Scene
			tour.Run(t, app.Frontend{Window: true}, language, func(name string, screen *view.Screen) {
				screens++
				check(name, screen)
				size := []image.Point{{1, 1}, {300, 2}, {2, 300}}[screens%3]
				tiny.Compose(screen, scene.Options{Size: size, Density: 1, Theme: art.Light, Touch: size.X == 2}, 1)
				if len(tiny.Quads) == 0 {
					t.Errorf("%s at %v is blank", name, size)
				}
			})
			if screens < 80 {
				t.Errorf("the tour saw only %d screens", screens)
			}
		})
	}
}

func TestOnAShortPhoneAPuzzleHasCellsThatCanBeReadAndAMazeIsWhole(t *testing.T) {
	for mode, least := range map[string]float64{"puzzle": 26, "chase": 8} {
		c := config(mode)
		if mode == "puzzle" {
			c.Level = 5
		} else {
			c.Options = map[string]string{"lives": "3"}
		}
		r := openAt(t, c, windows["short phone"].Size, true)
		shown := r.Scene.At(r.target(board, "", 0.5))
		if shown.Cell() < least || shown.Cell()*float64(r.app.Board().Rows) > shown.Box.H {
			t.Errorf("%s has cells of %.0f in %v", mode, shown.Cell(), shown.Box)
		}
	}
}

func TestAPhoneWithItsToolbarsOutHasALargeWellInEveryMode(t *testing.T) {
	for _, mode := range []string{"classic", "daily", "endless", "zen", "sprint", "cascade"} {
		c := config(mode)
		c.Seed = nil // so that there is a Best panel too
		r := openAt(t, c, image.Pt(390, 664), true)
		cell := r.Scene.At(r.target(board, "", 0.5)).Cell()
		if cell < 37 {
			t.Errorf("%s has cells of %.0f", mode, cell)
		}
	}
}

func TestAHintDoesNotMoveTheBoardAtAnyHeight(t *testing.T) {
	boardPlaces := func(screen *view.Screen) (places []canvas.Rect) {
		var s scene.Scene
		for height := 548; height <= 760; height += 12 {
			s.Compose(screen, scene.Options{Size: image.Pt(390, height), Density: 1, Theme: art.Dark, Touch: true}, 1)
			i := slices.IndexFunc(s.Targets, func(target scene.Target) bool { return target.Role == board })
			places = append(places, s.Targets[i].Box)
		}
		return places
	}
	for _, mode := range []string{"classic", "endless", "cascade"} {
		c := config(mode)
		c.Seed = nil
		r := open(t, c)
		before := boardPlaces(r.app.Screen())
		r.tap("h")
		r.run(lookTicks)
		r.app.Expect("with help")
		after := boardPlaces(r.app.Screen())
		if !slices.Equal(before, after) {
			t.Errorf("%s had its boards in %v, and has them in %v", mode, before, after)
		}
	}
}

func TestLongAndForeignTextStaysInItsPlace(t *testing.T) {
	check := everyWindow(t, false, misplaced)
	texts := []string{strings.Repeat("Wide words ", 300), strings.Repeat("W", 3000), "倉庫番 \x1b[2J \xff \u202e 😀"}
	for _, text := range texts {
		panel := view.Panel{Label: text, Value: text, Note: text, Have: 9, Need: 2}
		panels := []view.Panel{panel}
		board := view.Board{Title: text, Columns: 5, Rows: 8, Guide: text, Caption: text, Left: panels, Right: panels}
		item := view.Item{Label: text, Note: text, Value: text, Detail: text, Stars: view.Stars{Earned: 1, Of: 3}}
		for layout := range view.Lesson + 1 {
			screen := view.Screen{
				Layout: layout, Title: text, Subtitle: text, Boards: []view.Board{board, board},
				Menu: view.Menu{Items: []view.Item{
					item, {Label: text, Heading: true}, {Label: text, Value: text, Adjustable: true},
				}},
				Card: view.Card{Title: text, Text: text}, Timeline: &view.Timeline{Label: text},
				Keys: []view.KeyHint{{Keys: "Q", Label: text, Press: "q"}},
			}
			check(fmt.Sprint("layout ", layout), &screen)
			screen.Notice = text
			screen.Dialog = &view.Dialog{Title: text, Lines: slices.Repeat([]string{text}, 30), Keys: screen.Keys}
			check(fmt.Sprint("a dialog over layout ", layout), &screen)
		}
	}
}

func illegible(s *scene.Scene, screen *view.Screen, options scene.Options) []string {
	return slices.Concat(misplaced(s, screen, options), unreadable(s), leftOut(s, screen, options))
}

// leastButton is the size, in the system's own units, that a fingertip needs.
const leastButton = 44

// tooSmall finds the buttons that a finger would miss. Of a menu's items it tries the selected one, as
// others may be partly scrolled out of sight.
func tooSmall(s *scene.Scene, screen *view.Screen, options scene.Options) (faults []string) {
	for _, target := range s.Targets {
		isButton := target.Role == button || target.InMenu() && target.Index == screen.Menu.Selected
		if options.Touch && isButton && min(target.Box.W, target.Box.H) < leastButton*options.Density {
			faults = append(faults, fmt.Sprintf("%q is %.0f by %.0f", target.Hint.Label, target.Box.W, target.Box.H))
		}
	}
	return faults
}

// disturbedByNotice finds what a finger would miss because a short notice came or went, and the words that a long
// one would cover. Only a dialog that reaches the top of the window has to give way.
func disturbedByNotice(s *scene.Scene, screen *view.Screen, options scene.Options) (faults []string) {
	places := func(notice string) (boxes []canvas.Rect) {
		changed := *screen
		changed.Notice = notice
		s.Compose(&changed, options, 60)
		for _, target := range s.Targets {
			boxes = append(boxes, target.Box)
		}
		return boxes
	}
	mayGiveWay := screen.Dialog != nil && (screen.Field != nil || screen.Dialog.Code != nil || options.Size.Y < 500)
	if !mayGiveWay && !slices.Equal(places(""), places("Copied.")) {
		faults = append(faults, "a notice moves what can be pressed")
	}
	if screen.Dialog == nil {
		places(strings.Repeat("A long notice. ", 9) + "Its end.")
		faults = append(faults, covered(s)...)
	}
	return faults
}

// covered finds the words of a page that lie under a notice's banner, and a notice that is not whole.
func covered(s *scene.Scene) (faults []string) {
	var banner image.Rectangle
	notice := ""
	for _, line := range s.Lines {
		if line.Layer == canvas.Notice {
			banner = banner.Union(line.Bounds.Inset(-s.Pixels(4)))
			notice += line.Text
		}
	}
	if !strings.HasSuffix(notice, "end.") {
		faults = append(faults, "a long notice is not shown whole")
	}
	for _, line := range s.Lines {
		if line.Layer == canvas.Page && line.Bounds.Intersect(line.Clip).Overlaps(banner) {
			faults = append(faults, fmt.Sprintf("a notice covers %q", line.Text))
		}
	}
	return faults
}

// misplaced finds text that is cut off or lies on other text. Only a menu's rows may scroll out of sight.
func misplaced(s *scene.Scene, screen *view.Screen, options scene.Options) (faults []string) {
	window := image.Rectangle{Max: options.Size}
	for i, line := range s.Lines {
		withinSides := line.Bounds.Min.X >= line.Clip.Min.X && line.Bounds.Max.X <= line.Clip.Max.X
		scrolls := len(screen.Menu.Items) > 0 && line.Clip != window && withinSides
		if !line.Bounds.In(line.Clip) && !scrolls {
			faults = append(faults, fmt.Sprintf("%.30q is cut off", line.Text))
		}
		for _, other := range s.Lines[:i] {
			overlaps := line.Bounds.Intersect(line.Clip).Overlaps(other.Bounds.Intersect(other.Clip))
			if line.Layer == other.Layer && !floats(line) && overlaps {
				faults = append(faults, fmt.Sprintf("%.30q at %v lies on %.30q", line.Text, line.Bounds, other.Text))
			}
		}
	}
	return faults
}

func floats(line canvas.Line) bool { return line.Layer == canvas.Floating }

func unreadable(s *scene.Scene) (faults []string) {
	for _, line := range s.Lines {
		if line.Elided {
			faults = append(faults, fmt.Sprintf("%q is elided", line.Text))
		}
	}
	if s.LacksFont {
		faults = append(faults, "no font has some of its text")
	}
	return faults
}

// leftOut finds what a screen says and its frame does not.
func leftOut(s *scene.Scene, screen *view.Screen, options scene.Options) (faults []string) {
	var shown strings.Builder
	for _, line := range s.Lines {
		if line.Bounds.In(line.Clip) {
			shown.WriteString(line.Text)
		}
	}
	squeezed := func(text string) string { return strings.ToLower(strings.ReplaceAll(text, " ", "")) }
	steersRival := func(target scene.Target) bool { return target.Role == board && target.Index == 1 }
	hasSmallRival := len(screen.Boards) == 2 && !slices.ContainsFunc(s.Targets, steersRival)
	for _, text := range essentials(screen, options.Touch, hasSmallRival) {
		if !strings.Contains(squeezed(shown.String()), squeezed(text)) {
			faults = append(faults, fmt.Sprintf("%q is not shown", text))
		}
	}
	return faults
}

func essentials(screen *view.Screen, touch, hasSmallRival bool) []string {
	texts := []string{screen.Notice, screen.Card.Title, screen.Card.Text}
	if len(screen.Menu.Items) > 0 {
		item := screen.Menu.Items[screen.Menu.Selected]
		texts = append(texts, item.Label, item.Value)
		switch {
		case touch && item.Form == view.AsTile, touch && item.Form == view.AsButton, touch && screen.Layout == view.Home:
		case screen.Menu.Selected == 0 || item.Detail != screen.Menu.Items[screen.Menu.Selected-1].Detail:
			texts = append(texts, item.Detail)
		}
	}
	if screen.Dialog != nil {
		texts = append(append(texts, screen.Dialog.Title), screen.Dialog.Lines...)
	}
	for i, board := range screen.Boards {
		if screen.Layout == view.Play && (i == 0 || !hasSmallRival) {
			if screen.Notice == "" { // which may take their place
				texts = append(append(texts, board.Guide), board.Ghost.Lines...)
			}
			for _, panel := range slices.Concat(board.Left, board.Right) {
				texts = append(texts, panel.Label, panel.Value)
			}
		}
	}
	for _, hint := range screen.Keys {
		if !touch {
			texts = append(texts, hint.Keys, hint.Label)
		}
	}
	return texts
}
