package inspector_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/yohamta/donburi"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/climb"
	"puyo64/view"
)

func expectInspector(t *testing.T, d *apptest.Driver, title string, lines ...string) {
	t.Helper()
	inspector := d.Screen().Inspector
	if inspector == nil {
		t.Fatalf("no inspector is on show:\n%s", d.Text())
	}
	text := strings.Join(inspector.Lines, "\n")
	missing := slices.ContainsFunc(lines, func(line string) bool { return !strings.Contains(text, line) })
	if inspector.Title != title || missing {
		t.Fatalf("want %q and %q, got %q:\n%s", title, lines, inspector.Title, text)
	}
}

func TestTheInspectorShowsWhatEachSystemDoes(t *testing.T) {
	d := apptest.Start(t, app.Config{Modes: catalog.Modes(), Mode: "classic", Seed: apptest.Seed(1), Inspect: true})
	d.Tap(".")
	expectInspector(t, d, "Tick 1", "Gravity (Control, Settle):", "Well(Phase:Settle → Phase:Resolve)")
	d.Tap(".")
	expectInspector(t, d, "Tick 1", "Input (Control) did not run.")
	d.Tap(engine.KeyEnter)
	expectInspector(t, d, "Tick 1", "StageFlow:", "! Dealt", "is new: Position(")
	d.Tap(engine.KeySpace)
	expectInspector(t, d, "Tick 1", "Keys waiting: drop")
	d.Tap("e")
	expectInspector(t, d, "Tick 2, key drop", "Input (Control):", "! Landed", "Position(Row:0 → Row:7) −Controlled")
	if d.Screen().Inspector.Current != 1 {
		t.Errorf("system %d is marked", d.Screen().Inspector.Current)
	}
	d.Tap(",")
	expectInspector(t, d, "Tick 1", "Keys waiting: drop")
	d.Wait(time.Second)
	expectInspector(t, d, "Tick 1")
}

func TestTheInspectorShowsAVariantsOwnComponents(t *testing.T) {
	type windData struct{ Strength int }
	wind := donburi.NewComponentType[windData]()
	mode := classic.Mode()
	start := mode.Start
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		engine.Attach(w, wind, windData{})
		return start(w, setup)
	}
	blow := func(w *engine.World) { engine.The(w, wind).Strength++ }
	mode.Schedule = mode.Schedule.InsertBefore("Gravity", engine.System{Name: "Wind", Run: blow})
	d := apptest.Start(t, app.Config{Modes: []engine.Mode{mode}, Mode: mode.ID, Inspect: true})
	d.Tap(".")
	expectInspector(t, d, "Tick 1", "Wind:", "wind(Strength:0 → Strength:1)")
}

func TestAReplayIsInspectedToItsOwnEnd(t *testing.T) {
	played := apptest.Start(t, app.Config{Modes: catalog.Modes(), Mode: "classic", Seed: apptest.Seed(1)})
	for played.Screen().Dialog == nil {
		played.Tap(engine.KeySpace)
		played.Wait(time.Second)
	}
	d := apptest.Start(t, app.Config{Modes: catalog.Modes(), ReplayFile: played.ReplayFiles()[0], Inspect: true})
	for steps := 0; !strings.HasSuffix(d.Screen().Inspector.Title, "the last"); steps++ {
		d.Tap("e", ".", ",", "e", engine.KeyEnter, engine.KeyEnter)
		if steps > 1000 {
			t.Fatal("the replay does not end")
		}
	}
	if d.Panel("Score") != played.Panel("Score") {
		t.Errorf("the score is %s, and was %s", d.Panel("Score"), played.Panel("Score"))
	}
}

func TestAnyGameIsInspectedAndNothingIsKept(t *testing.T) {
	keys := []engine.Key{".", ".", engine.KeyEnter, "e", ",", "p", "m", engine.KeyLeft, engine.KeyUp, engine.KeySpace}
	for _, mode := range catalog.Modes() {
		d := apptest.Start(t, app.Config{Modes: catalog.Modes(), Mode: mode.ID, Seed: apptest.Seed(1), Inspect: true})
		random := engine.NewRand(1)
		for range 80 {
			d.Tap(keys[random.Intn(len(keys))])
			d.Ticks(3)
			if !slices.Equal(d.Screen().Inspector.Systems, mode.Schedule.Names()) {
				t.Fatalf("%s shows the systems %v", mode.ID, d.Screen().Inspector.Systems)
			}
		}
		d.Tap(engine.KeyEsc)
		if strings.Contains(d.Text(), "Continue") || len(d.ReplayFiles()) > 0 {
			t.Errorf("%s was kept:\n%s", mode.ID, d.Text())
		}
	}
}

func TestTheDigitsAnswerAChoiceInTheInspector(t *testing.T) {
	payAtOnce := func(w *engine.World) { w.AddScore(1000, view.Point{}) }
	mode := climb.Mode().With(engine.Plugin{ID: "gift", Name: "Gift", Quiet: true, Systems: []engine.System{{When: systems.OnLanded, Run: payAtOnce}}})
	d := apptest.Start(t, app.Config{Modes: []engine.Mode{mode}, Mode: "climb", Seed: apptest.Seed(1), Inspect: true})
	d.Tap(engine.KeySpace, "p")
	d.Wait(3 * time.Second)
	lines := d.Screen().Inspector.Lines
	if len(lines) != 4 || lines[0] != "Take a twist" {
		t.Fatalf("the inspector says %q", lines)
	}
	d.Tap("2")
	d.Wait(time.Second)
	if badges := d.Board().Badges; len(badges) == 0 || !strings.HasSuffix(lines[2], badges[0].Name) {
		t.Errorf("after the second of %q the badges are %+v", lines, badges)
	}
}
