package paint_test

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/paint"
	"puyo64/frontends/term/internal/theme"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/tour"
	"puyo64/view"
)

func newPainter(width, height int) *paint.Painter {
	p := &paint.Painter{Canvas: &canvas.Canvas{}, Theme: &theme.Dark}
	p.Resize(image.Pt(width, height))
	return p
}

func start(t testing.TB, config app.Config) *apptest.Driver {
	config.Modes, config.Seed = catalog.Modes(), apptest.Seed(1)
	return apptest.Start(t, config)
}

var arrow = regexp.MustCompile(`[←→↑↓]`)

// textsOf returns all that a screen must show. A dialog may hide what is behind it, but for
// the panels of a single player.
func textsOf(s *view.Screen, whole bool) (texts []string) {
	hints := s.Keys
	if s.Layout == view.Play && (s.Dialog == nil || whole && len(s.Boards) == 1) {
		for _, b := range s.Boards {
			for _, panel := range slices.Concat(b.Left, b.Right) {
				texts = append(texts, panel.Label, panel.Value, panel.Note)
			}
		}
	}
	if s.Dialog != nil {
		texts, hints = append(append(texts, s.Dialog.Title), s.Dialog.Lines...), s.Dialog.Keys
	} else {
		texts = append(texts, textsBehindDialog(s)...)
	}
	if s.Dialog == nil && s.Layout == view.Play && s.Notice != "" {
		return texts // the notice may take the place of the keys
	}
	for _, hint := range view.Grouped(hints) {
		texts = append(texts, arrow.ReplaceAllString(hint.Keys, " $0 "), hint.Label)
	}
	return texts
}

func textsBehindDialog(s *view.Screen) []string {
	texts := []string{s.Subtitle, s.Notice, s.Card.Title, s.Card.Text}
	if s.Layout != view.Home && len(s.Boards) < 2 {
		texts = append(texts, s.Title)
	}
	if len(s.Menu.Items) > 0 {
		item := s.Menu.Items[s.Menu.Selected]
		texts = append(texts, item.Label, item.Value, item.Detail)
	}
	if s.Timeline != nil {
		texts = append(texts, s.Timeline.Label)
	}
	for _, b := range s.Boards {
		if s.Layout == view.Play {
			texts = append(append(texts, b.Title, b.Guide), b.Ghost.Lines...)
		}
		if s.Layout == view.Play && len(b.Ghost.Lines) == 0 {
			texts = append(texts, b.Caption)
		}
	}
	return texts
}

// A word that is clipped, cut short or drawn over is no longer on the screen, and one that has
// run into its neighbour no longer stands alone.
func TestEveryScreenShowsAllItsText(t *testing.T) {
	sizes := []image.Point{{80, 25}, {100, 30}, {120, 40}, {220, 66}, {56, 64}}
	for _, language := range []string{"en", "ko"} {
		t.Run(language, func(t *testing.T) {
			screens := 0
			tour.Run(t, app.Frontend{}, language, func(name string, s *view.Screen) {
				screens++
				p := expectAllText(t, s, image.Pt(80, 24), false)
				if tour.WantsShots() {
					tour.SaveShot(t, language+" 80x24", screens, name, shot(t, p.Canvas))
				}
				for i, size := range sizes {
					if tour.Tries(screens, i, len(sizes)) {
						expectAllText(t, s, size, language == "en" && screens%2 == 0)
					}
				}
				expectAllText(t, s, image.Pt(80, 24), language == "en")
				expectDrawnOrRefused(t, s, screens)
				expectNoJargon(t, name, s, p.String())
				for i, item := range s.Menu.Items[:min(len(s.Menu.Items), 20)] {
					if !item.Heading {
						other := *s
						other.Menu.Selected = i
						expectAllText(t, &other, image.Pt(80, 24), false)
					}
				}
			})
		})
	}
}

func expectAllText(t *testing.T, s *view.Screen, size image.Point, ascii bool) *paint.Painter {
	t.Helper()
	p := newPainter(size.X, size.Y)
	p.PlainBorders, p.PlainText, p.ReducedMotion = ascii, ascii, true
	p.Draw(s, 0)
	picture := p.String()
	isWrapped := func(word string) bool { return len(word) > 24 && strings.Contains(picture, word[:20]) } // as a link is
	if ascii && notASCII.MatchString(picture) {
		t.Errorf("not all ASCII:\n%s", picture)
	}
	for word := range strings.FieldsSeq(strings.Join(textsOf(s, size.X > size.Y), " ")) {
		if !standsAlone(spelled(word, ascii), picture) && !drawnLarge(s, word, size) && !isWrapped(word) {
			t.Errorf("no %q at %v:\n%s", word, size, picture)
			break
		}
	}
	return p
}

// jargon matches a seed, an ISO date or a string of Sokoban's moves.
var jargon = regexp.MustCompile(`(seed|시드) \d|\b\d{4}-\d\d-\d\d |\b[lurdLURD]{8,}\b`)

// expectNoJargon allows it only where the player has asked: in what they share, and in a game's info.
func expectNoJargon(t *testing.T, name string, s *view.Screen, picture string) {
	isAsked := s.Title == s.Language.Say("Share") || s.Dialog != nil && s.Layout == view.List
	found := jargon.FindString(picture)
	if found != "" && !isAsked {
		t.Errorf("%s shows %q", name, found)
	}
}

var notASCII = regexp.MustCompile(`[^\n -~]`)

// drawnLarge reports whether a word is a score, which a tall screen shows in pixels.
func drawnLarge(s *view.Screen, word string, size image.Point) bool {
	isScore := func(p view.Panel) bool { return p.Role == view.Score && p.Value == word }
	return size.Y >= 36 && slices.ContainsFunc(s.Boards, func(b view.Board) bool {
		return slices.ContainsFunc(slices.Concat(b.Left, b.Right), isScore)
	})
}

func spelled(word string, ascii bool) string {
	c := canvas.Canvas{PlainBorders: ascii, PlainText: ascii}
	c.Resize(image.Pt(c.Width(word), 1))
	c.Clear(0)
	c.Text(0, 0, word, canvas.Ink{})
	return strings.TrimSpace(c.String())
}

func standsAlone(word, picture string) bool {
	joins := func(b byte) bool { return b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z' }
	for picture = " " + picture; ; {
		i := strings.Index(picture[1:], word) + 1
		if i == 0 || !joins(picture[i-1]) && !joins(picture[i+len(word)]) {
			return i > 0
		}
		picture = picture[i:]
	}
}

// expectDrawnOrRefused tries a screen at sizes that follow from its number.
func expectDrawnOrRefused(t *testing.T, s *view.Screen, number int) {
	const tries = 6
	for i := range tries {
		random := (number*tries + i) * 7919
		size := image.Pt(random%101, random%47)
		p := newPainter(size.X, size.Y)
		refused := p.Draw(s, 0).TooSmall
		isEnough := size.X >= 80 && size.Y >= 24
		words := strings.Fields(s.Language.Say("Terminal too small"))
		isSilent := size.X >= 24 && size.Y > 0 && !strings.Contains(p.String(), words[len(words)-1])
		if refused && (isEnough || isSilent) {
			t.Fatalf("at %v:\n%s", size, p)
		}
	}
}

func TestDrawingOnlyTheBoardsLeavesNothingOfThemToMend(t *testing.T) {
	for _, mode := range apptest.Games() {
		d, p := start(t, app.Config{Mode: mode.ID}), newPainter(80, 24)
		p.ReducedMotion = true
		for _, key := range []engine.Key{engine.KeyRight, engine.KeyUp, engine.KeyLeft, engine.KeyRight} {
			p.Draw(d.Screen(), 0)
			d.Tap(key)
			if !p.CanDrawBoardsAlone(d.Screen()) {
				t.Fatalf("%s: %s needs a whole new picture", mode.ID, key)
			}
			p.DrawBoards(d.Screen(), 0)
			early := slices.Clone(p.Cells)
			p.Draw(d.Screen(), 0)
			for _, frame := range p.Frames() {
				for y := frame.Min.Y; y < frame.Max.Y; y++ {
					from, to := y*80+frame.Min.X, y*80+frame.Max.X
					if !slices.Equal(early[from:to], p.Cells[from:to]) {
						t.Fatalf("%s: after %s, row %d differs from:\n%s", mode.ID, key, y, p)
					}
				}
			}
		}
		d.Tap("p")
		if p.CanDrawBoardsAlone(d.Screen()) {
			t.Errorf("%s: a pause was drawn without its dialog", mode.ID)
		}
	}
}

func TestASlidePutsThePieceWhereTheNextPictureHasIt(t *testing.T) {
	for _, mode := range []string{"classic", "zen", "puzzle"} {
		d, p := start(t, app.Config{Mode: mode}), newPainter(80, 24)
		for _, key := range []engine.Key{engine.KeyRight, engine.KeyLeft, engine.KeyLeft} {
			d.Events()
			p.Draw(d.Screen(), 0)
			before := slices.Clone(p.Cells)
			d.Press(key)
			d.Release(key)
			events := d.Events()
			if slid := p.DrawSlide(events); slid != (events[0].Kind == engine.Moved) {
				t.Fatalf("%s: DrawSlide is %v after %v", mode, slid, events)
			}
			early := slices.Clone(p.Cells)
			p.Draw(d.Screen(), 0)
			for i, cell := range early {
				if cell != before[i] && cell != p.Cells[i] {
					t.Fatalf("%s: after %s, cell %d,%d is neither old nor new:\n%s", mode, key, i%80, i/80, p)
				}
			}
			if events[0].Kind == engine.Moved && slices.Equal(early, before) {
				t.Errorf("%s: %s moved nothing", mode, key)
			}
		}
	}
}
