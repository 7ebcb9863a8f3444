package app_test

import (
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

// onDay opens the app on an evening of May 2030, west of UTC, where the UTC date is already the next.
// Its par is made up, and comes at once.
func onDay(t *testing.T, day int, config app.Config) *table {
	t.Helper()
	config.Frontend = window
	config.Now = func() time.Time { return time.Date(2030, 5, day-1, 20, 0, 0, 0, time.FixedZone("", -8*60*60)) }
	config.Modes = catalog.Modes()
	for i := range config.Modes {
		config.Modes[i].Par = func(*engine.Session, func() bool) (int, bool) { return 4321, true }
	}
	return &table{apptest.Start(t, config)}
}

// waitFor gives background work real time, until the screen has a text.
func (tab *table) waitFor(text string) {
	tab.T.Helper()
	tab.Until(func() bool {
		time.Sleep(time.Millisecond)
		return strings.Contains(tab.Text(), text)
	})
}

func TestTheCalendarShowsTheRunOfDaysAndPastDaysArePractice(t *testing.T) {
	home := t.TempDir()
	for _, day := range []int{10, 11, 12, 15, 16} {
		tab := onDay(t, day, app.Config{Home: home, Mode: "daily"})
		tab.lose()
		tab.Close()
	}
	tab := onDay(t, 17, app.Config{Home: home})
	tab.Pick("Daily")
	tab.Expect("2 days in a row · longest 3", "Play today", "2030-05-17")
	tab.waitFor("par 4321")
	var played []string
	for _, tile := range tab.Board().Tiles {
		if tile.Style&view.Faint == 0 && tile.Shape == view.Number { // the selected day is a disc
			played = append(played, tile.Label)
		}
	}
	if strings.Join(played, " ") != "10 11 12 15 16" {
		t.Errorf("the days played are %q", played)
	}
	tab.MoveTo("Past day")
	tab.Tap(right, right, left, left, enter)
	tab.Expect("practice", "2030-05-14")
	tab.lose()
	tab.waitFor("par 4321 · practice")
	tab.Tap(enter)
	tab.Expect("practice", "2030-05-14")
	tab.Tap(esc)
	tab.Pick("Daily")
	tab.Expect("2 days in a row", "Play today")
}

func TestAHintAsksBeforeItMarksTheTry(t *testing.T) {
	tab := onDay(t, 17, app.Config{Mode: "daily"})
	tab.Tap("h", "h")
	tab.Expect("Take a hint?")
	tab.Tap(esc)
	tab.expectSaves(0)
	if len(tab.Board().Hint) > 0 {
		t.Fatal("the hint was shown")
	}
	tab.Tap("h", enter)
	if len(tab.Board().Hint) == 0 {
		t.Fatal("no hint is shown")
	}
	tab.Tap(esc)
	tab.Pick("Daily")
	tab.Tap(enter, enter)
	tab.lose()
	tab.waitFor("par 4321 · with help")
	tab.expectNo("practice")
}

func TestOfTwoTabsOnlyTheFirstToPlayCounts(t *testing.T) {
	first := onDay(t, 17, app.Config{Mode: "daily"})
	second := onDay(t, 17, app.Config{Mode: "daily", Home: first.Config.Home})
	first.Tap(left)
	first.Flush()
	second.Tap(right)
	second.Expect("practice")
	second.lose()
	second.Close()
	first.lose()
	first.expectNo("practice")
}

func TestATryFinishedLateKeepsItsOwnDate(t *testing.T) {
	tab := onDay(t, 17, app.Config{Mode: "daily"})
	tab.Tap(space)
	tab.Close()
	tab = onDay(t, 19, app.Config{Home: tab.Config.Home})
	tab.Pick("Continue")
	tab.Tap(enter)
	tab.lose()
	tab.Tap(esc)
	tab.Pick("Records")
	tab.Pick("Daily")
	tab.Expect("1. | 2030-05-17 |")
}

func TestASeedGivenForAnotherModeLeavesDailyAlone(t *testing.T) {
	tab := onDay(t, 17, app.Config{Mode: "endless", Seed: apptest.Seed(7)})
	tab.Tap(esc)
	tab.Pick("Daily")
	tab.Tap(enter)
	tab.Expect("2030-05-17")
	tab.expectNo("practice")
}
