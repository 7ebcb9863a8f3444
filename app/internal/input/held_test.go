package input_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

// state is all that the player's keys have led to. It leaves out the title screen's demo.
func state(player *screentest.Player) string {
	screen := *player.Screen()
	if screen.Layout == view.Home {
		return fmt.Sprint(screen.Menu, player.Done())
	}
	state := fmt.Sprint(screen.Title, screen.Subtitle, screen.Menu.Selected, screen.Card.Title, player.DialogTitle())
	for _, board := range screen.Boards {
		state += fmt.Sprint(board.Tiles, board.Hint)
	}
	return state
}

// twins returns two apps that have had the same random keys.
func twins(t *testing.T, random *engine.Rand) (a, b *screentest.Player) {
	t.Helper()
	modes := catalog.Modes()
	config := app.Config{
		Frontend: []app.Frontend{screentest.Window, screentest.Terminal}[random.Intn(2)],
		Mode:     modes[random.Intn(len(modes))].ID,
		Seed:     apptest.Seed(uint64(random.Intn(1000))),
	}
	a, b = screentest.Start(t, config), screentest.Start(t, config)
	keys := []engine.Key{engine.KeyLeft, engine.KeyRight, engine.KeyUp, engine.KeyDown, engine.KeySpace, engine.KeySpace, engine.KeySpace, engine.KeySpace, engine.KeyEnter, "p"}
	for range random.Intn(25) {
		key := keys[random.Intn(len(keys))]
		a.Tap(key)
		b.Tap(key)
	}
	if random.Intn(4) == 0 {
		a.Tap(engine.KeyEsc)
		b.Tap(engine.KeyEsc)
	}
	a.Wait(time.Second)
	b.Wait(time.Second)
	return a, b
}

func TestAHeldCommandIsOnePress(t *testing.T) {
	random := engine.NewRand(1)
	keys := []engine.Key{engine.KeySpace, engine.KeyEnter, engine.KeyEsc, "p", "h", "r", "n"}
	for round := range 49 {
		held, tapped := twins(t, &random)
		key, rate := keys[round%len(keys)], screentest.RepeatRates[random.Intn(len(screentest.RepeatRates))]
		before := state(held)
		held.Hold(key, 2*time.Second, rate)
		tapped.Press(key)
		tapped.Release(key)
		held.Wait(time.Second)
		tapped.Until(func() bool { return tapped.Now >= held.Now })
		if state(held) != state(tapped) {
			t.Fatalf("round %d, %s from\n%s\nheld:\n%s\ntapped:\n%s", round, key, before, state(held), state(tapped))
		}
	}
}

func TestAHeldDirectionStaysOnItsScreenAndDownWithItsPiece(t *testing.T) {
	random := engine.NewRand(2)
	keys := []engine.Key{engine.KeyLeft, engine.KeyRight, engine.KeyUp, engine.KeyDown}
	for round := range 40 {
		player, _ := twins(t, &random)
		key, rate := keys[round%len(keys)], screentest.RepeatRates[random.Intn(len(screentest.RepeatRates))]
		before, dropsPieces := player.Moment(0), strings.Contains(player.Text(), " drop ")
		hadDialog := player.DialogTitle() != ""
		player.Hold(key, 1500*time.Millisecond, rate)
		after := player.Moment(0)
		if hadDialog || player.Config.Mode == "versus" || player.Config.Mode == "chase" {
			continue // the key answers the dialog, or the game can end by itself
		}
		if after.Screen > before.Screen+1 {
			t.Fatalf("round %d: %s, held in %s, passed a screen:\n%s", round, key, player.Config.Mode, player.Text())
		}
		if dropsPieces && after.Piece > before.Piece+3 {
			t.Fatalf("round %d: %s, held in %s, landed a second piece", round, key, player.Config.Mode)
		}
	}
}

func TestSpaceHeldAtASlowRepeatDropsOnePair(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Terminal)
	player.Hold(engine.KeySpace, 2*time.Second, screentest.MacRepeat)
	if player.Landed() != 1 {
		t.Errorf("%d pairs were dropped", player.Landed())
	}
}

func TestADirectionHeldAcrossAStartOrAResumeCounts(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Seed: apptest.Seed(1)})
	player.Press(engine.KeyRight)
	player.Tap(engine.KeyEnter)
	if player.Column() != 3 {
		t.Errorf("after the start the pair is in column %d", player.Column())
	}
	player.Release(engine.KeyRight)
	player.Tap("p")
	player.Press(engine.KeyLeft)
	player.Tap("p")
	if player.Column() != 0 {
		t.Errorf("after the pause the pair is in column %d", player.Column())
	}
}

func TestRepeatsOfUndoThatPileUpAreDropped(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Terminal, Mode: "sokoban", Level: 1})
	for range 20 {
		player.Tap("a", "d")
	}
	player.Tap("u")
	player.Wait(400 * time.Millisecond)
	for range 30 {
		player.Press("u")
	}
	player.Expect("Moves 36")
}
