package app_test

import (
	"flag"
	"runtime"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

var soakTime = flag.Duration("soak", 90*time.Second, "the game time for which TestSoak plays each mode")

func TestSoak(t *testing.T) {
	for _, mode := range catalog.Modes() {
		t.Run(mode.ID, func(t *testing.T) {
			d := apptest.Start(t, app.Config{Frontend: app.Frontend{Window: len(mode.ID)%2 == 0}, Modes: catalog.Modes(), Mode: mode.ID})
			random := engine.NewRand(1)
			soakUntil(d, &random, mode, *soakTime/3)
			before := heapInUse(d)
			soakUntil(d, &random, mode, *soakTime)
			after := heapInUse(d)
			t.Logf("%d replays verify; heap %d KiB, then %d KiB", len(d.Replays()), before>>10, after>>10)
			if after > before+2<<20 {
				t.Errorf("the heap grew from %d to %d bytes", before, after)
			}
		})
	}
}

// soakUntil presses keys at random, and now and then wanders through the menus.
func soakUntil(d *apptest.Driver, random *engine.Rand, mode engine.Mode, end time.Duration) {
	keys := []engine.Key{left, right, up, down, left, right, up, down, space, enter, "z", "y", "x", "c", "h", "n", "1", "4", app.PadKey(0, app.PadA)}
	for d.Now < end {
		switch key := keys[random.Intn(len(keys))]; random.Intn(200) {
		case 0:
			d.Pause()
			d.Tap(key, "p")
		case 1:
			d.Tap(esc, key, key, enter, key, enter, key)
			for d.Screen().Layout != view.Home {
				d.Tap(esc)
			}
			if d.Screen().Menu.Items[0].Value != mode.Name {
				d.Pick(mode.Name)
				d.Tap(enter)
				continue
			}
			d.Pick("Continue")
			d.Tap("p")
		case 2, 3, 4, 5:
			d.Point(0, view.Point{X: random.Intn(900) - 100, Y: random.Intn(900) - 100}, random.Intn(2) == 0)
		default:
			d.Press(key)
			d.Ticks(random.Intn(20))
			d.Release(key)
		}
		d.Events()
		d.Screen()
	}
}

func heapInUse(d *apptest.Driver) uint64 {
	d.Close()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
