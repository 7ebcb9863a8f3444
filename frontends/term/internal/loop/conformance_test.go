package loop_test

import (
	"cmp"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/frontendtest"
)

var keyBytes = map[engine.Key]string{
	engine.KeyLeft: left, engine.KeyRight: right, engine.KeyUp: "\x1b[A", engine.KeyDown: "\x1b[B",
	engine.KeySpace: " ", engine.KeyEnter: "\r",
	engine.KeyEsc: "\x1b",
}

func (p *player) Press(key engine.Key) { p.write(cmp.Or(keyBytes[key], string(key))) }

func (p *player) Paste(text string) { p.write("\x1b[200~" + text + "\x1b[201~") }

func (p *player) HasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

func TestConformance(t *testing.T) {
	start := func(t *testing.T, a *app.App) frontendtest.Player { return run(t, usual, a) }
	frontendtest.Check(t, frontendtest.Subject{Start: start})
}
