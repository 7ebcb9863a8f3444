package review_test

import (
	"testing"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/systems"
	"puyo64/twists"
	"puyo64/variants/zen"
)

func startZenWith(t *testing.T, plugin engine.Plugin) *screentest.Player {
	return &screentest.Player{Driver: apptest.Start(t, app.Config{Modes: []engine.Mode{zen.Mode().With(plugin)}, Mode: "zen", Seed: apptest.Seed(3)})}
}

func TestAGameWithRulesOfItsOwnSaysWhyItHasNoReview(t *testing.T) {
	p := startZenWith(t, twists.Ice())
	p.DropUntilTheEnd()
	p.Tap("v")
	p.Expect("No review: the judge knows only the usual rules")
}

func TestALoopOfTriggersLeavesNoHintAndEndsTheGameWithItsName(t *testing.T) {
	echo := func(w *engine.World) {
		if engine.The(w, components.Tally).Landed > 0 {
			engine.The(w, components.Well).Unsettle()
		}
	}
	p := startZenWith(t, engine.Plugin{
		ID: "echo", Name: "Echo", Changes: engine.TheWorld,
		Systems: []engine.System{{When: systems.OnRest, Run: echo}},
	})
	p.Ticks(2)
	p.Tap("h")
	p.Expect("No hint: ")
	p.Tap(engine.KeySpace)
	p.Ticks(5 * engine.TicksPerSecond)
	p.Expect("a loop of triggers in: Echo.")
	for _, game := range p.Replays() {
		if game.Assisted {
			t.Error("being told that there is no hint counted as help")
		}
	}
}
