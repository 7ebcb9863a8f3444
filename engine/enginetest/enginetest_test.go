package enginetest_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/view"
)

// verdict stands in for a test, to hear how Check fails it.
type verdict struct {
	testing.TB
	heard chan string
}

func (v verdict) Fatalf(format string, args ...any) {
	v.heard <- fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func TestCheckFindsEachFault(t *testing.T) {
	outside := 0
	countOutside := func(w *engine.World) {
		outside++
		w.Progress().Score = outside
	}
	drawWhileLooking := func(w *engine.World, b *view.Board) {
		b.Columns, b.Rows = 1, 1
		w.Rand.Uint64()
	}
	faults := map[string]func(*engine.Mode){
		"passes":           func(*engine.Mode) {},
		"panic: boom":      func(m *engine.Mode) { m.Schedule[0].Run = func(*engine.World) { panic("boom") } },
		"another game":     func(m *engine.Mode) { m.Schedule[0].Run = countOutside },
		"in Look":          func(m *engine.Mode) { m.Look = drawWhileLooking },
		"shape or hue":     func(m *engine.Mode) { m.Look = showing(view.Tile{}) },
		"outside":          func(m *engine.Mode) { m.Look = showing(view.Tile{Shape: view.Dot, At: view.Cell(9, 0)}) },
		"calls Await":      func(m *engine.Mode) { m.Untimed = true },
		"only an Untimed":  binding(engine.Bind(engine.Undo, "undo", "z")),
		"bound twice":      binding(engine.Bind(engine.Left, "left", "a", "a")),
		"must call Rest":   forgetfulTimer,
		"systems gave":     promising(view.Under, "4 + 4 = 8"),
		"nothing vanished": promising(view.Hit, "3 + 3 = 6"),
	}
	for want, spoil := range faults {
		mode := engine.Mode{
			ID: "still", Name: "Still",
			Controls: engine.Controls{Name: "still"},
			Look:     showing(view.Tile{Shape: view.Dot}),
			Start:    func(*engine.World, engine.Setup) error { return nil },
			Schedule: engine.Schedule{{Name: "Nothing", Run: func(*engine.World) {}}},
		}
		spoil(&mode)
		got := complaintAbout(t, mode)
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func showing(tile view.Tile) func(*engine.World, *view.Board) {
	return func(_ *engine.World, b *view.Board) { b.Columns, b.Rows, b.Tiles = 1, 1, []view.Tile{tile} }
}

func binding(b engine.Binding) func(*engine.Mode) {
	return func(m *engine.Mode) { m.Controls = m.Controls.With(b) }
}

// forgetfulTimer shows a count that goes up every ten seconds, while another system rests.
func forgetfulTimer(m *engine.Mode) {
	m.Schedule[0].Run = func(w *engine.World) { w.Rest(45) }
	m.Look = func(w *engine.World, b *view.Board) {
		b.Columns, b.Rows = 1, 1
		b.Caption = fmt.Sprint(w.Tick() / (10 * engine.TicksPerSecond))
	}
}

// promising has the ghost promise a line, where every drop gives 3 + 3 = 6.
func promising(mark view.Mark, line string) func(*engine.Mode) {
	return func(m *engine.Mode) {
		m.Schedule[0].Run = func(w *engine.World) {
			if w.Action() == engine.Drop {
				w.Emit(engine.Event{Kind: engine.Landed})
				w.Emit(engine.Event{Kind: engine.Merged, Text: "3 + 3 = 6"})
				w.Emit(engine.Event{Kind: engine.Dealt})
			}
		}
		m.Look = func(_ *engine.World, b *view.Board) {
			b.Columns, b.Rows = 1, 1
			b.Ghost = view.Ghost{Mark: mark, Lines: []string{line}}
		}
	}
}
