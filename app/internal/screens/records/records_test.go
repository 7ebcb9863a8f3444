package records_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

func TestAReplayEndsTheSameHoweverItIsWatched(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.PlayWell(func() bool { return player.Landed() == 25 })
	player.Lose()
	want, file := slices.Clone(player.Board().Tiles), player.ReplayFiles()[0]
	for name, watch := range map[string]func(*screentest.Player){
		"plainly":      func(*screentest.Player) {},
		"twice":        func(v *screentest.Player) { v.Seek(1 << 30); v.Tap(engine.KeySpace) },
		"at ten times": func(v *screentest.Player) { v.Tap(engine.KeyUp, engine.KeyUp, engine.KeyUp); v.Expect("×10") },
		"with seeking": func(v *screentest.Player) {
			v.Tap(engine.KeyRight, engine.KeyRight, engine.KeyLeft, ".", ",", engine.KeySpace)
			v.Seek(40)
		},
	} {
		v := screentest.Start(t, app.Config{ReplayFile: file})
		watch(v)
		v.Until(func() bool { line := v.Screen().Timeline; return line.At == line.Length })
		if !reflect.DeepEqual(v.Board().Tiles, want) {
			t.Errorf("watched %s, it ends as %+v", name, v.Board().Tiles)
		}
	}
}

func TestTheViewerPausesStepsAndSeeksFromRecords(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Lose()
	player.Tap(engine.KeyEsc)
	player.Pick("Records")
	player.Pick("Latest games")
	player.Pick("Classic")
	player.Tap(engine.KeySpace)
	player.Seek(20)
	player.Tap(".", ".", ",")
	_, needed := player.Wake()
	if needed || player.Screen().Timeline.At != 21 {
		t.Errorf("the timeline is %+v", player.Screen().Timeline)
	}
	player.Tap(engine.KeyEsc)
	if player.Screen().Layout != view.List {
		t.Error("Esc did not lead back to the records")
	}
}

func TestAGameThatEndsAgainIsListedOnce(t *testing.T) {
	player := screentest.Start(t, app.Config{Frontend: screentest.Window, Mode: "zen", Seed: apptest.Seed(1)})
	player.Lose()
	player.Tap("z", "y")
	player.Wait(time.Second)
	player.Tap(engine.KeyEsc)
	player.Pick("Records")
	player.Pick("Latest games")
	player.Expect("with help")
	if len(player.Screen().Menu.Items) != 1 {
		t.Errorf("the latest are:\n%s", player.Text())
	}
}

func TestOptionsAreRememberedAndRecordsNameThem(t *testing.T) {
	mode := catalog.Modes()[0]
	mode.Options = []engine.Option{{Name: "pace", Label: "Pace", Values: []string{"slow", "fast"}}}
	player := &screentest.Player{Driver: apptest.Start(t, app.Config{Frontend: screentest.Window, Modes: []engine.Mode{mode}})}
	player.Pick("Classic")
	player.MoveTo("Pace")
	player.Tap(engine.KeyRight)
	player.Pick("Play")
	player.Lose()
	player = &screentest.Player{Driver: player.Reopen()}
	player.Pick("Classic")
	player.Expect("Pace |  | fast")
	player.MoveTo("Pace")
	player.Tap(engine.KeyRight, engine.KeyEsc)
	player.Pick("Records")
	player.Expect("Classic |  | best ", "Pace: fast")
}

func TestRecordsChartTheHistory(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	for drops := range 3 {
		for range drops + 1 {
			player.Tap(engine.KeySpace)
			player.Wait(time.Second)
		}
		player.Tap("r", "r")
	}
	player.Tap(engine.KeyEsc)
	player.Pick("Records")
	player.Pick("Classic")
	chart := player.Screen().Chart
	if chart == nil || !slices.Equal(chart.Values, []int{5, 10, 15}) || chart.Marks[0].Index != 2 {
		t.Errorf("the chart is %+v", chart)
	}
}
