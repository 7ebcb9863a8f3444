package loop_test

import (
	"image"
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/loop"
	"puyo64/frontends/ebiten/internal/sound"
	"puyo64/frontends/frontendtest"
	"puyo64/internal/apptest"
)

// conformer lets the checks of every frontend play on a rig.
type conformer struct{ rig *rig }

func (c conformer) Press(key engine.Key) { c.rig.tap(key) }

func (c conformer) Text() string {
	c.rig.run(10)
	var lines []string
	for _, line := range c.rig.Scene.Lines {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, "\n")
}

func (c conformer) HasEnded() bool { return c.rig.app.Done() }

func TestConformance(t *testing.T) {
	start := func(t *testing.T, a *app.App) frontendtest.Player {
		r := &rig{T: t, app: &apptest.Driver{App: a}, size: image.Pt(960, 680), density: 1}
		r.Loop = loop.New(a, func(sound.Cue, int) {})
		return conformer{r}
	}
	frontendtest.Check(t, frontendtest.Subject{Frontend: app.Frontend{Window: true}, Start: start})
}
