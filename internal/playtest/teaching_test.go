package playtest_test

import (
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

func TestAModeSaysHowItDiffersOnceAndClassicAsksNothing(t *testing.T) {
	d := apptest.Start(t, app.Config{Modes: catalog.Modes()})
	d.Tap(engine.KeyEnter)
	if d.Screen().Layout != view.Play || d.DialogTitle() != "" {
		t.Fatalf("one key after launch:\n%s", d.Text())
	}
	d.Tap(engine.KeyEsc)
	d.MoveTo("Zen")
	d.Tap(engine.KeyEnter, engine.KeyEsc, engine.KeyEnter) // backing out does not count as reading it
	d.Expect("a result over 64 dies", "any drop can be undone")
	d.Tap(engine.KeyEnter)
	d = d.Reopen()
	d.MoveTo("Zen")
	d.Tap(engine.KeyEnter, engine.KeyEnter) // its page, and Play
	if d.Screen().Layout != view.Play || d.DialogTitle() != "" {
		t.Errorf("the second time:\n%s", d.Text())
	}
}

func TestEveryModePointsOnwardToModesThatExist(t *testing.T) {
	modes := catalog.Modes()
	for _, mode := range apptest.Games() {
		if len(mode.Onward) == 0 {
			t.Errorf("%s points nowhere", mode.ID)
		}
		for _, next := range mode.Onward {
			if next.Mode == mode.ID || !slices.ContainsFunc(modes, func(m engine.Mode) bool { return m.ID == next.Mode }) {
				t.Errorf("%s points to %q", mode.ID, next.Mode)
			}
		}
	}
}

func TestAnEndingPointsToAModeThatHasNotBeenPlayed(t *testing.T) {
	d := apptest.Start(t, app.Config{Modes: catalog.Modes(), Mode: "learn", Level: 15})
	d.DropPair("+16@3")
	d.DropPair("+4@1")
	d.Expect("Solved!", "Next, try Classic")
	d.Tap("g")
	d.Until(func() bool {
		d.Tap(engine.KeyDown)
		return d.DialogTitle() != ""
	})
	d.Wait(time.Second)
	d.Expect("Game over", "Next, try Puzzles") // the lessons have been played
	d.Tap("g")
	d.Expect("0 of 70 solved")
}
