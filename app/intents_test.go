package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

// repeatRate is how a terminal repeats a held key.
type repeatRate struct{ delay, interval time.Duration }

var (
	macRepeat   = repeatRate{500 * time.Millisecond, 83 * time.Millisecond}
	repeatRates = []repeatRate{
		macRepeat,
		{250 * time.Millisecond, 33 * time.Millisecond},
		{660 * time.Millisecond, 40 * time.Millisecond},
	}
)

// hold keeps a key down for a while, as the frontend would report it.
func (tab *table) hold(key engine.Key, length time.Duration, rate repeatRate) {
	end := tab.Now + length
	tab.Press(key)
	for next := tab.Now + rate.delay; tab.Now < end; tab.Ticks(1) {
		if !tab.Config.Frontend.Window && tab.Now >= next {
			tab.Press(key)
			next += rate.interval
		}
	}
	tab.Release(key)
}

// state is all that the player's keys have led to. It leaves out the title screen's demo.
func (tab *table) state() string {
	screen := *tab.Screen()
	if screen.Layout == view.Home {
		return fmt.Sprint(screen.Menu, tab.Done())
	}
	state := fmt.Sprint(screen.Title, screen.Subtitle, screen.Menu.Selected, screen.Card.Title, tab.DialogTitle())
	for _, board := range screen.Boards {
		state += fmt.Sprint(board.Tiles, board.Hint)
	}
	return state
}

// twins returns two apps that have had the same random keys.
func twins(t *testing.T, random *engine.Rand) (a, b *table) {
	t.Helper()
	modes := catalog.Modes()
	config := app.Config{
		Frontend: []app.Frontend{window, terminal}[random.Intn(2)],
		Mode:     modes[random.Intn(len(modes))].ID,
		Seed:     apptest.Seed(uint64(random.Intn(1000))),
	}
	a, b = sit(t, config), sit(t, config)
	keys := []engine.Key{left, right, up, down, space, space, space, space, enter, "p"}
	for range random.Intn(25) {
		key := keys[random.Intn(len(keys))]
		a.Tap(key)
		b.Tap(key)
	}
	if random.Intn(4) == 0 {
		a.Tap(esc)
		b.Tap(esc)
	}
	a.Wait(time.Second)
	b.Wait(time.Second)
	return a, b
}

func TestAHeldCommandIsOnePress(t *testing.T) {
	random := engine.NewRand(1)
	keys := []engine.Key{space, enter, esc, "p", "h", "r", "n"}
	for round := range 49 {
		held, tapped := twins(t, &random)
		key, rate := keys[round%len(keys)], repeatRates[random.Intn(len(repeatRates))]
		before := held.state()
		held.hold(key, 2*time.Second, rate)
		tapped.Press(key)
		tapped.Release(key)
		held.Wait(time.Second)
		tapped.Until(func() bool { return tapped.Now >= held.Now })
		if held.state() != tapped.state() {
			t.Fatalf("round %d, %s from\n%s\nheld:\n%s\ntapped:\n%s", round, key, before, held.state(), tapped.state())
		}
	}
}

func TestAHeldDirectionStaysOnItsScreenAndDownWithItsPiece(t *testing.T) {
	random := engine.NewRand(2)
	keys := []engine.Key{left, right, up, down}
	for round := range 40 {
		tab, _ := twins(t, &random)
		key, rate := keys[round%len(keys)], repeatRates[random.Intn(len(repeatRates))]
		before, dropsPieces := tab.Moment(0), strings.Contains(tab.Text(), " drop ")
		hadDialog := tab.DialogTitle() != ""
		tab.hold(key, 1500*time.Millisecond, rate)
		after := tab.Moment(0)
		if hadDialog || tab.Config.Mode == "versus" || tab.Config.Mode == "chase" {
			continue // the key answers the dialog, or the game can end by itself
		}
		if after.Screen > before.Screen+1 {
			t.Fatalf("round %d: %s, held in %s, passed a screen:\n%s", round, key, tab.Config.Mode, tab.Text())
		}
		if dropsPieces && after.Piece > before.Piece+3 {
			t.Fatalf("round %d: %s, held in %s, landed a second piece", round, key, tab.Config.Mode)
		}
	}
}

func TestAResultStaysUntilTheGamesKeysHaveRested(t *testing.T) {
	for _, frontend := range []app.Frontend{window, terminal} {
		tab, random := classic(t, frontend), engine.NewRand(1)
		for range 200 { // from two to four times a second
			tab.Tap(space)
			tab.Wait(time.Duration(130+random.Intn(250)) * time.Millisecond)
		}
		title := tab.DialogTitle()
		if title == "" || tab.landed() > 40 {
			t.Fatalf("tapping went on past the result:\n%s", tab.Text())
		}
		tab.Wait(time.Second)
		tab.Tap(space)
		if tab.DialogTitle() == title {
			t.Error("a key after a rest did not answer")
		}
	}
}

func TestAKeyHeldThroughALevelLeavesItsResult(t *testing.T) {
	levels := writeFile(t, t.TempDir(), "mine.txt", "8#|#@--$-.#|8#\n\n6#|#@$-.#|6#\n")
	for _, frontend := range []app.Frontend{window, terminal} {
		tab := sit(t, app.Config{Frontend: frontend, LevelsFile: levels})
		tab.hold(right, 5*time.Second, repeatRates[1])
		tab.Wait(time.Second)
		tab.Expect("Solved!", "level 1")
	}
}

func TestSpaceHeldAtASlowRepeatDropsOnePair(t *testing.T) {
	tab := classic(t, terminal)
	tab.hold(space, 2*time.Second, macRepeat)
	if tab.landed() != 1 {
		t.Errorf("%d pairs were dropped", tab.landed())
	}
}

func TestADirectionHeldAcrossAStartOrAResumeCounts(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window, Seed: apptest.Seed(1)})
	tab.Press(right)
	tab.Tap(enter)
	if tab.column() != 3 {
		t.Errorf("after the start the pair is in column %d", tab.column())
	}
	tab.Release(right)
	tab.Tap("p")
	tab.Press(left)
	tab.Tap("p")
	if tab.column() != 0 {
		t.Errorf("after the pause the pair is in column %d", tab.column())
	}
}

func TestRepeatsOfUndoThatPileUpAreDropped(t *testing.T) {
	tab := sit(t, app.Config{Frontend: terminal, Mode: "sokoban", Level: 1})
	for range 20 {
		tab.Tap("a", "d")
	}
	tab.Tap("u")
	tab.Wait(400 * time.Millisecond)
	for range 30 {
		tab.Press("u")
	}
	tab.Expect("Moves 36")
}

func TestEnterResumesAndRestartIsConfirmed(t *testing.T) {
	tab := classic(t, window)
	tab.Tap(space, "r")
	tab.Expect("Start again?", "Score 5")
	tab.Tap(enter)
	if tab.DialogTitle() != "" || tab.Panel("Score") != "5" {
		t.Fatalf("Enter did not resume:\n%s", tab.Text())
	}
	tab.Tap("r", "r")
	if tab.DialogTitle() != "" || tab.Panel("Score") != "0" {
		t.Errorf("R twice did not start again:\n%s", tab.Text())
	}
	tab.Expect("{1-4 jump }")
}

func TestAnExchangeOfKeysIsAnnounced(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window})
	tab.Pick("Settings")
	tab.Pick("64")
	tab.Pick("Flip")
	tab.Tap("r")
	tab.Expect("Restart had R, and now has ↑")
}

func TestAResumedChaseShowsItsBoardBeforeItGoesOn(t *testing.T) {
	tab := sit(t, app.Config{Frontend: window, Mode: "chase"})
	tab.Wait(4 * time.Second)
	tab.Tap("p")
	tick := tab.World().Tick()
	tab.Tap("p")
	tab.Wait(700 * time.Millisecond)
	if tab.DialogTitle() != "" || tab.World().Tick() != tick {
		t.Fatalf("%d ticks ran, under %q", tab.World().Tick()-tick, tab.DialogTitle())
	}
	tab.Tap(left)
	if tab.World().Tick() == tick {
		t.Error("a key did not end the wait")
	}
	tab.Tap("q")
	if !tab.Done() {
		t.Error("Q did not quit")
	}
}

func TestATimedPauseHidesThePiecesToCome(t *testing.T) {
	for _, mode := range []string{"classic", "endless", "tetromino"} {
		tab := sit(t, app.Config{Mode: mode})
		tab.Tap("p")
		for _, panel := range append(tab.Board().Left, tab.Board().Right...) {
			for _, picture := range panel.Pictures {
				if len(picture.Tiles) > 0 {
					t.Errorf("%s shows %s", mode, panel.Label)
				}
			}
		}
	}
}

func TestPastedTextIsNeverKeys(t *testing.T) {
	tab := sit(t, app.Config{Mode: "sokoban", Level: 1})
	tab.Tap("a")
	tab.Paste("https://example.org/some/link")
	tab.Ticks(30)
	tab.Expect("Moves 1")
}

func TestADoubleTapThatStartsAGameDropsNothing(t *testing.T) {
	for _, frontend := range []app.Frontend{window, terminal} {
		for _, gap := range []time.Duration{50 * time.Millisecond, 130 * time.Millisecond, 300 * time.Millisecond} {
			tab := sit(t, app.Config{Frontend: frontend})
			for _, from := range []string{"the menu", "a result"} {
				for _, wait := range []time.Duration{gap, time.Second} {
					tab.Press(space)
					tab.Release(space)
					tab.Wait(wait)
				}
				if tab.landed() != 0 {
					t.Errorf("two taps on %s, %v apart, dropped a pair", from, gap)
				}
				tab.lose()
			}
		}
	}
}
