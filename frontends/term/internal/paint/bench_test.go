package paint_test

import (
	"testing"

	"puyo64/app"
	"puyo64/engine"
)

func BenchmarkDraw(b *testing.B) {
	for _, mode := range []string{"classic", "versus", "chase"} {
		b.Run(mode, func(b *testing.B) {
			d, p := start(b, app.Config{Mode: mode}), newPainter(80, 24)
			d.Tap(engine.KeySpace)
			b.ReportAllocs()
			for b.Loop() {
				p.Draw(d.Screen(), 0)
			}
		})
	}
}
