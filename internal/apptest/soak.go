package apptest

import (
	"flag"
	"image"
	"runtime"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/catalog"
	"puyo64/view"
)

var soakTime = flag.Duration("soak", 45*time.Second, "the game time for which a soak plays each mode")

// Display is what a frontend brings to a soak.
type Display struct {
	Frontend app.Frontend
	Largest  image.Point
	// New returns a function that draws an app's screen, with its events, at a size.
	New func(*Driver) func(size image.Point)
}

// Soak plays every mode under random keys, pauses and sizes. It fails if the heap grows, or if
// a replay does not verify.
func Soak(t *testing.T, display Display) {
	for _, mode := range catalog.Modes() {
		t.Run(mode.ID, func(t *testing.T) {
			d := Start(t, app.Config{Frontend: display.Frontend, Modes: catalog.Modes(), Mode: mode.ID})
			m := monkey{Driver: d, mode: mode.Name, random: engine.NewRand(1), draw: display.New(d), largest: display.Largest}
			m.playUntil(*soakTime / 3)
			before := m.heapInUse()
			m.playUntil(*soakTime)
			after := m.heapInUse()
			t.Logf("%d replays verify; heap %d KiB, then %d KiB", len(d.Replays()), before>>10, after>>10)
			if after > before+2<<20 {
				t.Errorf("the heap grew from %d to %d bytes", before, after)
			}
		})
	}
}

// monkey is a player who does anything at all.
type monkey struct {
	*Driver
	mode    string // its name in the menu
	random  engine.Rand
	draw    func(image.Point)
	largest image.Point
}

var monkeyKeys = []engine.Key{
	engine.KeyLeft, engine.KeyRight, engine.KeyUp, engine.KeyDown,
	engine.KeyLeft, engine.KeyRight, engine.KeyUp, engine.KeyDown,
	engine.KeySpace, engine.KeyEnter, "z", "y", "x", "c", "h", "n", "1", "4", app.PadKey(0, app.PadA),
}

func (m *monkey) playUntil(end time.Duration) {
	for size := m.largest.Div(2); m.Now < end; m.draw(size) {
		key := monkeyKeys[m.random.Intn(len(monkeyKeys))]
		switch m.random.Intn(200) {
		case 0:
			m.Pause()
			m.draw(size)
			m.Tap(key, "p")
		case 1:
			m.wander(key, size)
		case 2, 3:
			size = image.Pt(m.random.Intn(m.largest.X+1), m.random.Intn(m.largest.Y+1))
		case 4, 5, 6, 7:
			m.Point(0, view.Point{X: m.random.Intn(900) - 100, Y: m.random.Intn(900) - 100}, m.random.Intn(2) == 0)
		default:
			m.Press(key)
			m.Ticks(m.random.Intn(20))
			m.Release(key)
		}
	}
}

// wander goes through the menus, and comes back to the game.
func (m *monkey) wander(key engine.Key, size image.Point) {
	for _, key := range []engine.Key{engine.KeyEsc, key, key, engine.KeyEnter, key, engine.KeyEnter, key} {
		m.Tap(key)
		m.draw(size)
	}
	for m.Screen().Layout != view.Home {
		m.Tap(engine.KeyEsc)
	}
	if m.Screen().Menu.Items[0].Value == m.mode {
		m.Pick("Continue")
		m.Tap("p")
	} else {
		m.Pick(m.mode)
		m.Tap(engine.KeyEnter)
	}
}

// heapInUse measures at the largest size, for which a frontend keeps the most.
func (m *monkey) heapInUse() uint64 {
	m.draw(m.largest)
	m.Close()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	runtime.KeepAlive(m)
	return stats.HeapAlloc
}
