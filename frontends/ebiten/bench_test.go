//go:build linux

package ebiten

import (
	"flag"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/loop"
	"puyo64/frontends/ebiten/internal/sound"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
)

// stage is a window that draws each frame that it is sent, as fast as it can.
type stage chan func(*ebiten.Image)

var frames stage

func (stage) Update() error               { return nil }
func (s stage) Draw(window *ebiten.Image) { (<-s)(window) }
func (stage) Layout(w, h int) (int, int)  { return w, h }

// TestMain opens a window only for benchmarks.
func TestMain(m *testing.M) {
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" || ebiten.Monitor() == nil {
		os.Exit(m.Run())
	}
	frames = make(stage)
	go func() { os.Exit(m.Run()) }()
	ebiten.SetWindowSize(openWidth, openHeight)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetScreenClearedEveryFrame(false)
	panic(ebiten.RunGame(frames))
}

// cost returns the processor time that a run of frames takes, in all of this program's threads.
func (s stage) cost(count int, draw func(*ebiten.Image)) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start := used()
	for range count {
		s <- draw
	}
	return used() - start
}

// BenchmarkBusyFrame sets frames of frantic play, each drawn whole, beside frames that only clear:
//
//	xvfb-run go test -run - -bench BusyFrame -benchtime 20x ./frontends/ebiten
func BenchmarkBusyFrame(b *testing.B) {
	if frames == nil {
		b.Skip("this benchmark needs a display")
	}
	const run = 30
	for _, mode := range []string{"classic", "versus", "tetromino", "sokoban", "chase"} {
		b.Run(mode, func(b *testing.B) {
			play := frantic(b, mode)
			frames.cost(run, play)
			var busy, clearing time.Duration
			for b.Loop() {
				busy += frames.cost(run, play)
				clearing += frames.cost(run, (*ebiten.Image).Clear)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(busy.Seconds()*1000/float64(run*b.N), "cpu-ms/busy")
			b.ReportMetric(clearing.Seconds()*1000/float64(run*b.N), "cpu-ms/clear")
			b.ReportMetric(float64(busy)/float64(clearing), "busy/clear")
		})
	}
}

// frantic returns a tick and a frame of a game in which 15 keys are pressed a second.
func frantic(b *testing.B, mode string) func(*ebiten.Image) {
	config := app.Config{
		Frontend: app.Frontend{Window: true}, Modes: catalog.Modes(), Mode: mode, Seed: apptest.Seed(7),
	}
	l := loop.New(apptest.Start(b, config).App, sound.Speaker{}.Play)
	left, right, drop := engine.KeyLeft, engine.KeyRight, engine.KeySpace
	keys := []engine.Key{left, left, engine.KeyUp, drop, right, drop, right}
	var painter renderer
	tick := 0
	return func(window *ebiten.Image) {
		var devices input.State
		tick++
		if tick%4 == 0 {
			devices.Down = append(devices.Down, keys[tick/4%len(keys)])
		}
		l.Tick(&devices, true)
		l.Frame(window.Bounds().Size(), 1)
		painter.draw(window, &l.Scene.Canvas, window.Bounds())
	}
}
