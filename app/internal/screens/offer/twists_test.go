package offer_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/systems"
	"puyo64/variants/versus"
	"puyo64/variants/zen"
)

func pluginsIn(w *engine.World) (ids []string) {
	for _, p := range w.Plugins() {
		if !p.Quiet {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func expectTwists(t *testing.T, d *apptest.Driver, want ...string) {
	t.Helper()
	got := pluginsIn(d.World())
	if !slices.Equal(got, want) {
		t.Fatalf("the game has %v, want %v", got, want)
	}
}

func TestChosenTwistsAreRememberedExplainedAndOverriddenByTheCommandLine(t *testing.T) {
	p := screentest.Start(t, app.Config{})
	p.Pick("Zen")
	p.Pick("Twists")
	p.Pick("Ice")
	p.Pick("Joker")
	p.Pick("Bomb")
	p.Pick("Joker")
	p.Tap(engine.KeyEsc)
	p.Expect("Bomb + Ice")
	p.Pick("Play")
	expectTwists(t, p.Driver, "bomb", "ice")
	p.Tap("p")
	p.Expect("Bomb + Ice")
	p.Tap("t")
	p.Expect("carries a bomb", "is frozen")

	p = p.Again(t, app.Config{Mode: "zen", With: []string{"none"}})
	expectTwists(t, p.Driver)
	p = p.Again(t, app.Config{Mode: "endless"})
	expectTwists(t, p.Driver)
	p = p.Again(t, app.Config{Mode: "zen"})
	expectTwists(t, p.Driver, "bomb", "ice")
	p.ToMainMenu()
	p.Pick("How to play")
	p.Expect("Zen", "carries a bomb")
}

var (
	fire = engine.Plugin{ID: "fire", Name: "Wild fire", Conflicts: []string{"rain"}}
	rain = engine.Plugin{ID: "rain", Name: "Heavy rain", Hazard: true}
)

func TestTheChooserRefusesAConflictByName(t *testing.T) {
	d := apptest.Start(t, app.Config{Modes: []engine.Mode{zen.Mode().Offering(fire, rain)}})
	d.Pick("Zen")
	d.Pick("Twists")
	d.Pick("Wild fire")
	d.Pick("Heavy rain")
	d.Expect("Heavy rain and Wild fire cannot be played together")
	d.Pick("Clear")
	d.Pick("Heavy rain")
	d.Expect("Zen · Heavy rain")
	d.Pick("Surprise me")
	d.Tap(engine.KeyEsc)
	d.Pick("Play")
	if len(pluginsIn(d.World())) != 1 {
		t.Errorf("got %v", pluginsIn(d.World()))
	}
}

func TestAGameWithATwistThatIsGoneNamesItAndIsKept(t *testing.T) {
	whole := app.Config{Modes: []engine.Mode{zen.Mode().Offering(fire)}, Home: t.TempDir()}
	d := apptest.Start(t, whole)
	d.Pick("Zen")
	d.Pick("Twists")
	d.Pick("Wild fire")
	d.Tap(engine.KeyEsc)
	d.Pick("Play")
	d.Tap(engine.KeySpace)
	d.Close()

	d = apptest.Start(t, app.Config{Modes: []engine.Mode{zen.Mode().Offering(rain)}, Home: whole.Home})
	d.Pick("Continue")
	d.Expect(`no twist "fire"`, "left as it is")
	d.Tap(engine.KeyEsc)
	d.Pick("Zen")
	d.Pick("New game")
	expectTwists(t, d)
	d.Tap(engine.KeySpace)
	d.Close()
	saves, err := os.ReadDir(whole.Home + "/saves")
	if err != nil || len(saves) != 2 {
		t.Fatal(saves, err)
	}

	d = apptest.Start(t, whole)
	d.Pick("Zen")
	d.Pick("Continue · Wild fire")
	expectTwists(t, d, "fire")
}

func TestEachPersonAtOneKeyboardHasAKeyForATwistsAction(t *testing.T) {
	var rang []int
	listen := func(w *engine.World) {
		if w.Action() == engine.OwnAction {
			rang = append(rang, w.Player())
		}
	}
	bell := engine.Plugin{
		ID: "bell", Name: "Bell", Changes: engine.ScoreOnly,
		Bindings: []engine.Binding{engine.Bind(engine.OwnAction, "ring", "a")},
		Systems:  []engine.System{{When: systems.LastOfAll, Run: listen}},
	}
	d := apptest.Start(t, app.Config{
		Modes: []engine.Mode{versus.Mode().Offering(bell)},
		Mode:  "versus", Options: map[string]string{"rival": "human"}, With: []string{"bell"},
	})
	d.Wait(4 * time.Second)
	d.Tap("a", "/", "c") // The first moves the first person left, so theirs is a spare key too.
	if !slices.Equal(rang, []int{1, 0}) {
		t.Errorf("got %v on:\n%s", rang, d.Text())
	}
}
