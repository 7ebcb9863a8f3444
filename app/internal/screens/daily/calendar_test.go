package daily_test

import (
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

// onDay opens the app on an evening of May 2030, west of UTC, where the UTC date is already the next.
// Its par is made up, and comes at once.
func onDay(t *testing.T, day int, config app.Config) *screentest.Player {
	t.Helper()
	config.Frontend = screentest.Window
	config.Now = func() time.Time { return time.Date(2030, 5, day-1, 20, 0, 0, 0, time.FixedZone("", -8*60*60)) }
	config.Modes = catalog.Modes()
	for i := range config.Modes {
		config.Modes[i].Par = func(*engine.Session, func() bool) (int, bool) { return 4321, true }
	}
	return &screentest.Player{Driver: apptest.Start(t, config)}
}

func TestTheCalendarShowsTheRunOfDaysAndPastDaysArePractice(t *testing.T) {
	home := t.TempDir()
	for _, day := range []int{10, 11, 12, 15, 16} {
		player := onDay(t, day, app.Config{Home: home, Mode: "daily"})
		player.Lose()
		player.Close()
	}
	player := onDay(t, 17, app.Config{Home: home})
	player.Pick("Daily")
	player.Expect("2 days in a row · longest 3", "Play today", "17 May")
	player.Await("par 4321")
	var played []string
	sheet := player.Screen().Sheet
	for _, week := range sheet.Rows {
		for i, day := range week.Cells {
			if day.Hue == view.Gold {
				played = append(played, sheet.Columns[i]+day.Label)
			}
		}
	}
	if sheet.Title != "May 2030" || strings.Join(played, " ") != "Fr10 Sa11 Su12 We15 Th16" {
		t.Errorf("the days played in %s are %q", sheet.Title, played)
	}
	player.MoveTo("Past day")
	player.Tap(engine.KeyRight, engine.KeyRight, engine.KeyLeft, engine.KeyLeft, engine.KeyEnter)
	player.Expect("practice", "14 May 2030")
	player.Lose()
	player.Await("par 4321 · practice")
	player.Tap(engine.KeyEnter)
	player.Expect("practice", "14 May 2030")
	player.Tap(engine.KeyEsc)
	player.Pick("Daily")
	player.Expect("2 days in a row", "Play today")
}

func TestAHintAsksBeforeItMarksTheTry(t *testing.T) {
	player := onDay(t, 17, app.Config{Mode: "daily"})
	player.Tap("h", "h")
	player.Expect("Take a hint?")
	player.Tap(engine.KeyEsc)
	player.ExpectSaves(0)
	if len(player.Board().Hint) > 0 {
		t.Fatal("the hint was shown")
	}
	player.Tap("h", engine.KeyEnter)
	if len(player.Board().Hint) == 0 {
		t.Fatal("no hint is shown")
	}
	player.Tap(engine.KeyEsc)
	player.Pick("Daily")
	player.Tap(engine.KeyEnter, engine.KeyEnter)
	player.Lose()
	player.Await("par 4321 · with help")
	player.ExpectNo("practice")
}

func TestAKeyInASecondTabLeavesOneTryThatCounts(t *testing.T) {
	first := onDay(t, 17, app.Config{Mode: "daily"})
	second := onDay(t, 17, app.Config{Mode: "daily", Home: first.Config.Home})
	first.DropPair("4+@0")
	first.Flush()
	second.Tap(engine.KeyRight)
	second.Expect("went on in another window", "your one try", "Pairs left 99")
	second.DropPair("4+@3")
	second.Flush()
	first.Tap(engine.KeySpace)
	first.Expect("went on in another window", "Pairs left 98")
	first.Lose()
	first.Expect("your one try", "{B send b}", "New pairs at 16:00")
	games := first.Replays()
	if len(games) != 1 || games[0].Practice || games[0].Assisted {
		t.Errorf("the games are %+v", games)
	}
}

func TestRestartingTheTrySaysThatItSpendsTheDay(t *testing.T) {
	player := onDay(t, 17, app.Config{Mode: "daily"})
	player.Tap(engine.KeySpace, "r")
	player.Expect("This is the day's one try, and it ends here.")
	player.Tap("r")
	player.Expect("practice")
	player.ToMainMenu()
	player.Pick("Records")
	player.Pick("Latest games")
	player.Expect("Daily · unfinished |") // in the label, which a narrow screen keeps
}

func TestATryFinishedLateKeepsItsOwnDate(t *testing.T) {
	player := onDay(t, 17, app.Config{Mode: "daily"})
	player.Tap(engine.KeySpace)
	player.Close()
	player = onDay(t, 19, app.Config{Home: player.Config.Home})
	player.Pick("Continue")
	player.Tap(engine.KeyEnter)
	player.Lose()
	player.Tap(engine.KeyEsc)
	player.Pick("Records")
	player.Pick("Daily")
	player.Expect("1. | 17 May |")
}

func TestASeedGivenForAnotherModeLeavesDailyAlone(t *testing.T) {
	player := onDay(t, 17, app.Config{Mode: "endless", Seed: apptest.Seed(7)})
	player.Tap(engine.KeyEsc)
	player.Pick("Daily")
	player.Tap(engine.KeyEnter)
	player.Expect("17 May 2030")
	player.ExpectNo("practice")
}
