package play_test

import (
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/systems"
	"puyo64/variants/climb"
	"puyo64/view"
)

func startClimb(t *testing.T) *screentest.Player {
	return screentest.Start(t, app.Config{Mode: "climb", Seed: apptest.Seed(7)})
}

func isChoosing(p *screentest.Player) func() bool {
	return func() bool { return p.Screen().Layout == view.List }
}

func TestKeysThatWereMeantForTheRoundChooseNoTwist(t *testing.T) {
	p := startClimb(t)
	p.PlayLike(bot.Greedy, isChoosing(p))
	p.Tap(engine.KeySpace, engine.KeyEnter)
	p.Expect("Take a twist")
	wanted := p.Screen().Menu.Items[1].Label
	p.Wait(time.Second)
	p.Choose(1)
	p.Ticks(5)
	if badges := p.Board().Badges; badges[0].Name != wanted || p.Landed() == 0 || len(p.Board().Tiles) != 2 {
		t.Errorf("wanted %s in a new round, and got:\n%s", wanted, p.Text())
	}
}

func TestAChoiceWaitsThroughTheMenuAndAReload(t *testing.T) {
	p := startClimb(t)
	p.PlayLike(bot.Greedy, isChoosing(p))
	offers := p.Text()
	p.Tap(engine.KeyEsc)
	p = p.Again(t, app.Config{Mode: "climb"})
	p.Expect("Paused")
	p.Tap(engine.KeyEnter)
	p.Ticks(1)
	if p.Text() != offers {
		t.Errorf("the offers were:\n%s\nand are:\n%s", offers, p.Text())
	}
}

func TestAHintOnAChoiceIsHelpAndTheRunKeepsItsRecordAndWhatWasMet(t *testing.T) {
	p := startClimb(t)
	p.PlayLike(bot.Greedy, isChoosing(p))
	offered := p.Screen().Menu.Items[2].Label
	p.Tap("h")
	p.Expect("The computer would choose")
	p.PlayLike(bot.Greedy, func() bool { return !isChoosing(p)() })
	p.DropUntilTheEnd()
	p.Expect("The climb ends", "Twists: ")
	games := p.Replays()
	if len(games) != 1 || !games[0].Assisted {
		t.Fatalf("the replays are %+v", games)
	}
	p = p.Again(t, app.Config{})
	p.Pick("Climb")
	p.Pick("Twists met")
	p.Expect(offered)
}

func TestAHeightIsOpenedByAWinOnTheOneBelow(t *testing.T) {
	winAtOnce := func(w *engine.World) {
		if engine.The(w, components.Tally).Landed > 0 {
			w.Progress().Status = components.Won
		}
	}
	quick := climb.Mode().With(engine.Plugin{ID: "lift", Name: "Lift", Systems: []engine.System{{When: systems.OnDealt, Run: winAtOnce}}})
	p := &screentest.Player{Driver: apptest.Start(t, app.Config{Modes: []engine.Mode{quick}})}
	p.Pick("Climb")
	p.Pick("Pines")
	p.Expect("Pines opens when you have won Meadow.")
	p.Pick("Meadow")
	p.Tap("h") // a run with help opens the next height too
	p.DropUntilTheEnd()
	p.Expect("The summit!", "with help")
	p.Wait(time.Second)
	p.Tap(engine.KeyEnter)
	p.Expect("Round 1 of 12")
	if p.Board().Guide != "" { // only the first height teaches
		t.Errorf("the next run is at the first height again:\n%s", p.Text())
	}
}
