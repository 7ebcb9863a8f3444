package scene_test

import (
	"image"
	"testing"

	"puyo64/app"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/internal/apptest"
)

func TestSoak(t *testing.T) {
	apptest.Soak(t, apptest.Display{
		Frontend: app.Frontend{Window: true},
		Largest:  image.Pt(1600, 1200),
		New: func(d *apptest.Driver) func(image.Point) {
			var s scene.Scene
			drawnAt := d.Now
			return func(size image.Point) {
				for _, event := range d.Events() {
					s.Hear(event)
				}
				options := scene.Options{Size: size, Density: 1, Theme: art.Dark, Touch: size.X < size.Y}
				s.Compose(d.Screen(), options, int((d.Now-drawnAt)/app.Tick))
				drawnAt = d.Now
			}
		},
	})
}
