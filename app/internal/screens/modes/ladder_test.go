package modes_test

import (
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/variants/versus"
	"puyo64/view"
)

// againstRashRivals starts Versus with rivals who drop every pair at once, and so lose to a player who waits.
func againstRashRivals(t *testing.T) *screentest.Player {
	mode := versus.Mode()
	mode.Duel.Rival = func(engine.Setup) engine.Pilot {
		return func(*engine.World) engine.Action { return engine.Drop }
	}
	return &screentest.Player{Driver: apptest.Start(t, app.Config{Modes: []engine.Mode{mode}, Seed: apptest.Seed(1)})}
}

// winMatch returns the feelings that the rival has shown.
func winMatch(player *screentest.Player) map[view.Feeling]bool {
	felt := map[view.Feeling]bool{}
	for {
		player.Until(func() bool {
			felt[player.Screen().Boards[1].Face.Feeling] = true
			return player.DialogTitle() != ""
		})
		player.Wait(time.Second)
		if player.DialogTitle() == "You won the match" {
			return felt
		}
		player.Tap(engine.KeyEnter)
	}
}

func TestANewcomerBeginsAtTheFirstRungAndAWinLeadsToTheNext(t *testing.T) {
	player := againstRashRivals(t)
	player.Expect("next: Pip")
	player.Pick("Versus")
	player.Expect("0 of 9 beaten")
	player.Tap(engine.KeyEnter)
	player.Expect("Pip")
	felt := winMatch(player)
	if !felt[view.AtEase] || !felt[view.Worried] || !felt[view.Beaten] {
		t.Errorf("the rival felt only %v", felt)
	}
	player.Expect("next: Bun")
	player.Tap(engine.KeyEnter)
	if rival := player.Screen().Boards[1].Title; rival != "Bun" {
		t.Errorf("the next rival is %q", rival)
	}
	player.Tap(engine.KeyEsc)
	menu := player.Screen().Menu
	if !menu.Items[0].Done || menu.Items[1].Done || menu.Selected != 1 {
		t.Errorf("item %d is selected on:\n%s", menu.Selected, player.Text())
	}
	player.Reopen().Expect("next: Bun")
}

func TestEveryRivalHasAFaceOfItsOwn(t *testing.T) {
	player := screentest.Start(t, app.Config{})
	player.Pick("Versus")
	crests := map[view.Crest]bool{}
	for _, item := range player.Screen().Menu.Items {
		if item.Face.Known() {
			crests[item.Face.Crest] = true
		}
	}
	if len(crests) != 9 {
		t.Errorf("there are %d faces", len(crests))
	}
	player.Pick("Two players")
	player.Expect("Player 1", "Player 2")
}
