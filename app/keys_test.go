package app_test

import (
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/variants/versus"
	"puyo64/view"
)

func TestHeldKeyRepeatsAfterTheDelayThoughAFlipComesBetween(t *testing.T) {
	tab := classic(t, window)
	tab.Press(right)
	var columns []int
	for tick := 1; tick <= 12; tick++ {
		if tab.Ticks(1); tick == 4 {
			tab.Press(up)
			tab.Release(up)
		}
		columns = append(columns, tab.column())
	}
	if want := []int{1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3}; !slices.Equal(columns, want) {
		t.Errorf("columns by tick: %v, want %v", columns, want)
	}
}

func TestRepeatTimingCanBeSet(t *testing.T) {
	home := t.TempDir()
	writeFile(t, home, "settings.toml", "repeat_delay_ms = 50\nrepeat_interval_ms = 17")
	tab := sit(t, app.Config{Frontend: window, Home: home, Mode: "classic", Seed: apptest.Seed(1)})
	tab.Tap("1")
	tab.Press(right)
	if tab.Ticks(4); tab.column() != 3 {
		t.Errorf("in column %d", tab.column())
	}
}

func TestHeldDirectionMovesTheNextPairAndOutlastsATapOfTheOther(t *testing.T) {
	tab := classic(t, window)
	tab.Press(right)
	tab.Ticks(20)
	tab.Press(left)
	if tab.Ticks(5); tab.column() != 2 {
		t.Fatalf("Left, pressed later, does not hold: column %d", tab.column())
	}
	tab.Release(left)
	if tab.Ticks(2); tab.column() != 3 {
		t.Fatalf("Right did not resume: column %d", tab.column())
	}
	for range 3 {
		tab.Press(space)
		tab.Until(func() bool { return tab.well().Phase == components.Control })
		if tab.Ticks(7); tab.column() != 3 {
			t.Fatalf("the next pair is in column %d", tab.column())
		}
	}
}

func TestDigitsJumpToThePositions(t *testing.T) {
	tab := classic(t, terminal)
	for _, c := range []struct {
		key  engine.Key
		want int
	}{{"4", 3}, {"2", 1}, {"5", 1}, {"0", 1}, {"3", 2}, {"1", 0}} {
		if tab.Tap(c.key); tab.column() != c.want {
			t.Errorf("key %s leads to column %d, want %d", c.key, tab.column(), c.want)
		}
	}
}

func TestKeysArrivingTogetherAllApplyInOrder(t *testing.T) {
	tab := classic(t, terminal)
	tab.Tap("4")
	for _, key := range []engine.Key{left, left, up, space, "4"} {
		tab.Press(key)
	}
	tab.Ticks(10)
	isOperator := func(t view.Tile) bool { return t.Shape == view.Operator && t.At == view.Cell(1, 7) }
	if !slices.ContainsFunc(tab.Board().Tiles, isOperator) || tab.landed() != 1 || tab.column() != 3 {
		t.Errorf("the board is %+v", tab.Board().Tiles)
	}
}

func TestAKeyShowsAtOnceButCannotOutrunTheClock(t *testing.T) {
	tab := classic(t, terminal)
	if tab.Press(right); tab.column() != 1 {
		t.Error("the key waited for the clock")
	}
	start := tab.World().Tick()
	for range 60 {
		tab.Press(up)
		tab.Press(up)
		tab.Ticks(1)
	}
	if ran := tab.World().Tick() - start; ran < 60 || ran > 63 {
		t.Errorf("a second of hammering ran %d ticks", ran)
	}
}

func TestLateSpaceDoesNotSlamTheNextPair(t *testing.T) {
	tab := classic(t, window)
	tab.Until(func() bool { return tab.landed() == 1 })
	tab.Wait(100 * time.Millisecond)
	if tab.Tap(space); tab.landed() != 1 {
		t.Fatal("a Space 100 ms late dropped the next pair")
	}
	if tab.Tap(space); tab.landed() != 2 {
		t.Error("a Space in its own time was ignored")
	}
}

func TestHeldSpaceDropsOnePair(t *testing.T) {
	tab := classic(t, window)
	tab.Press(space)
	if tab.Wait(2 * time.Second); tab.landed() != 1 {
		t.Errorf("the window dropped %d", tab.landed())
	}
	for _, delay := range []time.Duration{33, 250, 500, 660} {
		tab := classic(t, terminal)
		tab.Press(space)
		tab.Wait(delay*time.Millisecond - app.Tick/2)
		for range 45 {
			tab.Press(space)
			tab.Ticks(2)
		}
		if tab.Ticks(10); tab.landed() != 1 {
			t.Errorf("a terminal that repeats after %d ms dropped %d", delay, tab.landed())
		}
	}
}

func TestSpaceTappedInATerminalDropsEachPair(t *testing.T) {
	for _, gap := range []time.Duration{120, 300, 900} {
		tab := classic(t, terminal)
		for range 3 {
			tab.Press(space)
			tab.Wait(gap * time.Millisecond)
		}
		if tab.landed() != 3 {
			t.Errorf("three taps %d ms apart dropped %d", gap, tab.landed())
		}
	}
}

func TestPadAndPointerPlay(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window, Seed: apptest.Seed(1)})
	pad := func(b app.Button) { tab.Tap(app.PadKey(1, b)) }
	if pad(app.PadB); tab.Done() {
		t.Fatal("B left the main menu")
	}
	pad(app.PadA)
	tab.Point(0, view.Cell(4, 3), false)
	tab.Ticks(5)
	if pad(app.PadLeft); tab.column() != 2 {
		t.Errorf("in column %d", tab.column())
	}
	tab.Point(0, view.Cell(1, 3), true)
	tab.Ticks(10)
	if pad(app.PadX); tab.landed() != 2 {
		t.Errorf("%d landed", tab.landed())
	}
	pad(app.PadStart)
	tab.Expect("Paused")
	pad(app.PadBack)
	tab.Choose(0)
	tab.Expect("Paused", "Score 10")
}

func TestAKeyIsReboundByPressingItAndHelpShowsTheLayoutsLabel(t *testing.T) {
	azerty := app.Frontend{Window: true, KeyLabel: func(k engine.Key) string { return map[engine.Key]string{"q": "A"}[k] }}
	tab := sit(t, app.Config{Frontend: azerty})
	tab.Pick("Settings")
	tab.Pick("64")
	tab.Pick("Move right")
	tab.Tap("q")
	tab.Pick("Flip")
	tab.Tap(space) // Drop's only key, so the two swap

	tab = tab.again(t, app.Config{Frontend: azerty, Mode: "classic", Seed: apptest.Seed(1)})
	tab.Expect("{A move q}", "{Space flip space}", "{↑ drop up}")
	if tab.Tap("1", right, "q"); tab.column() != 1 {
		t.Errorf("in column %d", tab.column())
	}
}

func withSettings(t *testing.T, text string) *table {
	t.Helper()
	home := t.TempDir()
	writeFile(t, home, "settings.toml", text)
	return sit(t, app.Config{Mode: "classic", Home: home})
}

func TestPauseGetsAnotherKeyWhenItsOwnIsTaken(t *testing.T) {
	tab := withSettings(t, "[keys.64]\nflip = 'p'\n")
	tab.Pause()
	tab.Expect("Paused", "Tab")
	if tab.Tap(engine.KeyTab); tab.DialogTitle() != "" {
		t.Error("the game did not resume")
	}
}

func TestKeysThatWouldDoNothingCostANotice(t *testing.T) {
	for text, want := range map[string]string{
		"\n[keys.classic]\nflip = 'x'":      "line 3: keys.classic.flip is for no game",
		"[keys.64]\nundo = 'q'\nup = 'x'":   "line 3: keys.64.up is not an action of that game",
		"[keys.64]\nflip = 'x'\ndrop = 'x'": `line 3: keys.64.drop cannot have "x", which is the key for flip`,
	} {
		withSettings(t, text).Expect(want)
	}
}

func TestADuelWithNoRivalIsForTwoPeople(t *testing.T) {
	mode := versus.Mode()
	mode.Duel.Rival = nil
	apptest.Start(t, app.Config{Modes: []engine.Mode{mode}, Mode: mode.ID}).Expect("Enter")
}
