package live_test

import (
	"testing"

	"puyo64/app/internal/screens/live"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
)

func TestALiveGamePlaysMovesAndLeavesOtherKeysToItsScreen(t *testing.T) {
	s := screentest.Shell(t)
	entry := s.Library.Find("classic")
	game, err := s.Library.Start(entry, entry.Setup(0))
	if err != nil {
		t.Fatal(err)
	}
	ticks := 0
	g := live.New(s, game, live.Options{Ticked: func(*engine.World) { ticks++ }})
	g.Driver.Start(s.Now())
	for _, key := range []engine.Key{"p", "h", engine.KeyEsc, engine.KeyUp} {
		intent := g.Interpret(key)
		if g.IsMove(intent) != (key == engine.KeyUp) {
			t.Errorf("%s is taken for a move: %v", key, g.IsMove(intent))
		}
		g.Move(intent)
	}
	presses := g.Session.Presses()
	if len(presses) != 1 || presses[0].Action != engine.Flip || ticks != g.Session.Tick() {
		t.Errorf("the presses are %+v, and %d of %d ticks were reported", presses, ticks, g.Session.Tick())
	}
}
