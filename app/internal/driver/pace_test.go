package driver_test

import (
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/view"
)

func TestKeysArrivingTogetherAllApplyInOrder(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Terminal)
	player.Tap("4")
	for _, key := range []engine.Key{engine.KeyLeft, engine.KeyLeft, engine.KeyUp, engine.KeySpace, "4"} {
		player.Press(key)
	}
	player.Ticks(10)
	isOperator := func(t view.Tile) bool { return t.Shape == view.Operator && t.At == view.Cell(1, 7) }
	if !slices.ContainsFunc(player.Board().Tiles, isOperator) || player.Landed() != 1 || player.Column() != 3 {
		t.Errorf("the board is %+v", player.Board().Tiles)
	}
}

func TestAKeyShowsAtOnceButCannotOutrunTheClock(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Terminal)
	if player.Press(engine.KeyRight); player.Column() != 1 {
		t.Error("the key waited for the clock")
	}
	start := player.World().Tick()
	for range 60 {
		player.Press(engine.KeyUp)
		player.Press(engine.KeyUp)
		player.Ticks(1)
	}
	if ran := player.World().Tick() - start; ran < 60 || ran > 63 {
		t.Errorf("a second of hammering ran %d ticks", ran)
	}
}

func TestPausingGainsAndLosesNoTime(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Terminal)
	before, tick := player.Well(), player.World().Tick()
	pause := func(played time.Duration) {
		player.Press("p")
		player.Wait(time.Second)
		player.Press("p")
		player.Now += played
		player.Advance(player.Now)
	}
	for range 100 {
		pause(0)
	}
	if player.Well() != before {
		t.Errorf("the well went from %+v to %+v", before, player.Well())
	}
	for range 100 {
		pause(app.Tick / 2)
	}
	if ran := player.World().Tick() - tick; ran != 50 {
		t.Errorf("100 half ticks ran %d", ran)
	}
}

func TestAnyFrameRateAndSleepingGiveTheSameGame(t *testing.T) {
	const end = 20 * time.Second
	run := func(next func(*screentest.Player) time.Duration) (state [3]int, wakes int) {
		player := screentest.Start(t, app.Config{Mode: "classic", Seed: apptest.Seed(5)})
		for ; player.Now < end; wakes++ {
			player.Now = min(next(player), end)
			player.Advance(player.Now)
			player.Screen()
		}
		return [3]int{player.World().Tick(), player.Landed(), player.Well().FallCounter}, wakes
	}
	want, wakes := run(func(player *screentest.Player) time.Duration { at, _ := player.Wake(); return at })
	if want[0] != 1201 || wakes > 120 {
		t.Errorf("sleeping ran %d ticks in %d wake-ups", want[0], wakes)
	}
	for _, rate := range []time.Duration{30, 60, 144, 240} {
		if got, _ := run(func(player *screentest.Player) time.Duration { return player.Now + time.Second/rate }); got != want {
			t.Errorf("%d frames a second give %v, want %v", rate, got, want)
		}
	}
}

func TestAStallIsNotMadeUp(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Terminal)
	row := player.Pair().At().Row
	if player.Advance(player.Now + time.Hour); player.Pair().At().Row != row+1 {
		t.Errorf("the pair fell from row %d to %d", row, player.Pair().At().Row)
	}
}

func TestAnIdleTickAllocatesNothing(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Close() // nothing is being written meanwhile
	if allocations := testing.AllocsPerRun(5, func() { player.Ticks(1); player.Events() }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
