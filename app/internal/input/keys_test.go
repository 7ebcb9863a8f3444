package input_test

import (
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/components"
	"puyo64/engine"
)

func TestHeldKeyRepeatsAfterTheDelayThoughAFlipComesBetween(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Press(engine.KeyRight)
	var columns []int
	for tick := 1; tick <= 12; tick++ {
		if player.Ticks(1); tick == 4 {
			player.Press(engine.KeyUp)
			player.Release(engine.KeyUp)
		}
		columns = append(columns, player.Column())
	}
	if want := []int{1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3}; !slices.Equal(columns, want) {
		t.Errorf("columns by tick: %v, want %v", columns, want)
	}
}

func TestHeldDirectionMovesTheNextPairAndOutlastsATapOfTheOther(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Press(engine.KeyRight)
	player.Ticks(20)
	player.Press(engine.KeyLeft)
	if player.Ticks(5); player.Column() != 2 {
		t.Fatalf("Left, pressed later, does not hold: column %d", player.Column())
	}
	player.Release(engine.KeyLeft)
	if player.Ticks(2); player.Column() != 3 {
		t.Fatalf("Right did not resume: column %d", player.Column())
	}
	for range 3 {
		player.Press(engine.KeySpace)
		player.Until(func() bool { return player.Well().Phase == components.Control })
		if player.Ticks(7); player.Column() != 3 {
			t.Fatalf("the next pair is in column %d", player.Column())
		}
	}
}

func TestLateSpaceDoesNotSlamTheNextPair(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Until(func() bool { return player.Landed() == 1 })
	player.Wait(100 * time.Millisecond)
	if player.Tap(engine.KeySpace); player.Landed() != 1 {
		t.Fatal("a Space 100 ms late dropped the next pair")
	}
	if player.Tap(engine.KeySpace); player.Landed() != 2 {
		t.Error("a Space in its own time was ignored")
	}
}

func TestHeldSpaceDropsOnePair(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Press(engine.KeySpace)
	if player.Wait(2 * time.Second); player.Landed() != 1 {
		t.Errorf("the window dropped %d", player.Landed())
	}
	for _, delay := range []time.Duration{33, 250, 500, 660} {
		player := screentest.StartClassic(t, screentest.Terminal)
		player.Press(engine.KeySpace)
		player.Wait(delay*time.Millisecond - app.Tick/2)
		for range 45 {
			player.Press(engine.KeySpace)
			player.Ticks(2)
		}
		if player.Ticks(10); player.Landed() != 1 {
			t.Errorf("a terminal that repeats after %d ms dropped %d", delay, player.Landed())
		}
	}
}

func TestSpaceTappedInATerminalDropsEachPair(t *testing.T) {
	for _, gap := range []time.Duration{120, 300, 900} {
		player := screentest.StartClassic(t, screentest.Terminal)
		for range 3 {
			player.Press(engine.KeySpace)
			player.Wait(gap * time.Millisecond)
		}
		if player.Landed() != 3 {
			t.Errorf("three taps %d ms apart dropped %d", gap, player.Landed())
		}
	}
}
