package paint_test

import (
	"image"
	"testing"

	"puyo64/internal/apptest"
)

func TestSoak(t *testing.T) {
	apptest.Soak(t, apptest.Display{Largest: image.Pt(240, 70), New: func(d *apptest.Driver) func(image.Point) {
		p := newPainter(80, 24)
		return func(size image.Point) {
			p.Resize(size)
			events := d.Events()
			p.DrawSlide(events)
			p.Observe(d.Screen(), events, d.Now)
			if p.CanDrawBoardsAlone(d.Screen()) {
				p.DrawBoards(d.Screen(), d.Now)
			}
			p.Draw(d.Screen(), d.Now)
		}
	}})
}
