package frontendtest

import (
	"strings"
	"time"

	"puyo64/engine"
	"puyo64/view"
)

var checks = []struct {
	name string
	run  func(*visit)
}{
	{"a menu leads to a game and Esc leads out", checkMenu},
	{"a board's words are shown", checkWords},
	{"a forecast is shown", checkForecast},
	{"a notice is shown", checkNotice},
	{"each key arrives once and in order", checkKeys},
	{"a dialog is shown and answered", checkDialog},
	{"every frame and tile can be drawn", checkTiles},
	{"text stays text", checkControlCodes},
	{"a paste is never keys", checkPaste},
	{"time passes without keys", checkClock},
	{"background work is shown without keys", checkWake},
}

func checkMenu(t *visit) {
	t.start(t.open(probe(), false))
	t.expect("Probe", "Probing", "Settings")
	t.player.Press(engine.KeyEnter)
	t.expect("gotend")
	t.player.Press(engine.KeyEsc)
	t.expect("Settings")
	t.until("the frontend to end", func() bool {
		t.player.Press(engine.KeyEsc)
		time.Sleep(200 * time.Millisecond) // or the key might be taken as held
		t.player.Text()
		return t.player.HasEnded()
	})
}

func checkWords(t *visit) {
	t.play(probe())
	t.expect("Foyer", "Guidance", "Captioned", "Apples", "seven", "ripe", "plunge", "twirl")
}

func checkForecast(t *visit) {
	t.play(withLook(func(_ *engine.World, b *view.Board) { b.Ghost.Lines = []string{"Foreseen"} }))
	t.expect("Foreseen")
}

func checkNotice(t *visit) {
	a := t.open(probe(), true)
	a.Notify("Noticed")
	t.start(a)
	t.expect("Noticed")
}

func checkKeys(t *visit) {
	t.play(probe())
	t.expect("gotend")
	for _, key := range []engine.Key{
		engine.KeyLeft, engine.KeyLeft, "x", engine.KeyRight, engine.KeyUp, engine.KeySpace, "k", engine.KeyDown,
	} {
		t.player.Press(key)
	}
	t.expect("gotLLXRUSDend")
}

func checkDialog(t *visit) {
	t.play(probe())
	t.expect("gotend")
	t.player.Press("p")
	t.expect("Paused", "resume")
	t.player.Press(engine.KeyLeft)
	t.player.Press("p")
	t.player.Press(engine.KeyRight)
	t.expect("gotRend")
}

func checkTiles(t *visit) {
	frames := []view.Frame{view.Well, view.Grid, view.Map, view.Box}
	t.play(withLook(func(w *engine.World, b *view.Board) {
		b.Frame = frames[len(*engine.The(w, received))%len(frames)]
		b.Tiles = everyTile()
		b.Ghost.Tiles = everyTile()
		b.Hint = everyTile()
	}))
	for i := range frames {
		t.expect("got" + strings.Repeat("L", i) + "end")
		t.player.Press(engine.KeyLeft)
	}
}

func checkControlCodes(t *visit) {
	if t.subject.Frontend.Window {
		t.Skip("a window obeys no control codes")
	}
	t.play(withLook(func(_ *engine.World, b *view.Board) { b.Guide = "before\x1b[8m\u009bafter" }))
	t.expect("before", "[8m", "after")
	if strings.ContainsAny(t.player.Text(), "\x1b\u009b") {
		t.Errorf("a control code reaches the player: %q", t.player.Text())
	}
}

func checkPaste(t *visit) {
	t.play(probe())
	paster, ok := t.player.(Paster)
	if !ok {
		t.Skip("the frontend takes no pastes")
	}
	t.expect("gotend")
	paster.Paste("x x")
	t.player.Press(engine.KeyLeft)
	t.expect("gotLend")
}

func checkClock(t *visit) {
	if t.subject.Untimed {
		t.Skip("the frontend has no clock")
	}
	mode := withLook(func(w *engine.World, b *view.Board) {
		if w.Tick() > engine.TicksPerSecond/4 {
			b.Guide = "Later"
		}
	})
	mode.Untimed = false
	mode.Schedule = engine.Schedule{{Name: "Idle", Run: func(*engine.World) {}}}
	t.play(mode)
	t.expect("Later")
}

// checkWake holds back a daily game's par, which the app works out in the background, until the frontend is idle.
func checkWake(t *visit) {
	idle := make(chan struct{})
	mode := probe()
	mode.Daily = true
	mode.Par = func(*engine.Session, func() bool) (int, bool) {
		<-idle
		return 4321, true
	}
	t.play(mode)
	t.expect("gotend")
	time.AfterFunc(200*time.Millisecond, func() { close(idle) })
	t.expect("4321")
}
