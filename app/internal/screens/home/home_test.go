package home_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/variants/zen"
	"puyo64/view"
)

func TestTheMainMenuIsShortAndLeadsToEveryMode(t *testing.T) {
	menu := screentest.Start(t, app.Config{}).Screen().Menu
	tiles := slices.DeleteFunc(slices.Clone(menu.Items), func(item view.Item) bool { return item.Form != view.AsTile })
	if len(tiles) > 7 || menu.Items[menu.Selected].Label != "Classic" {
		t.Errorf("the menu is %+v", menu)
	}
	for _, mode := range catalog.Modes() {
		player := screentest.Start(t, app.Config{})
		player.Pick(mode.Name)
		if player.Screen().Title != mode.Name {
			t.Errorf("%s leads to:\n%s", mode.Name, player.Text())
		}
	}
}

func TestTheMenuShowsProgress(t *testing.T) {
	player := screentest.StartClassic(t, screentest.Window)
	player.Lose()
	score := player.Panel("Score")
	player.Tap(engine.KeyEsc)
	player.Expect("best "+score, "Start here")
}

func TestTheTitleShowsABotPlayingAndLessonsArePictured(t *testing.T) {
	player := screentest.Start(t, app.Config{})
	player.Expect("Start here")
	player.Until(func() bool { return player.Landed() == 3 })
	player.Pick("How to play")
	for _, title := range []string{"Merging", "Addition goes first", "Dead blocks"} {
		player.Until(func() bool { player.Tap(engine.KeyRight); return player.Screen().Card.Title == title })
		if len(player.Screen().Card.Pictures) < 2 {
			t.Errorf("%q has no before and after", title)
		}
	}
}

func TestANewcomerIsOneChoiceFromTheFirstLessonUntilOneIsSolved(t *testing.T) {
	player := screentest.Start(t, app.Config{})
	player.Choose(0)
	player.Expect("Make 64")
	player.Tap(engine.KeyRight, engine.KeySpace)
	player.Until(func() bool { return player.DialogTitle() == "Solved!" })
	player.Wait(time.Second)
	player.Tap(engine.KeyEsc)
	player.Expect("1 of 15 solved")
	player.Tap(engine.KeyEsc)
	if first := player.Screen().Menu.Items[0]; first.Label != "Classic" {
		t.Errorf("the menu begins with %q", first.Label)
	}
}

func TestNoPageRepeatsItsOwnName(t *testing.T) {
	for i, tile := range screentest.Start(t, app.Config{}).Screen().Menu.Items {
		player := screentest.Start(t, app.Config{})
		player.Choose(i)
		player.PassBriefing()
		if slices.ContainsFunc(player.Screen().Menu.Items, func(item view.Item) bool { return item.Label == tile.Label }) {
			t.Errorf("%s leads to:\n%s", tile.Label, player.Text())
		}
	}
}

func TestTheDailyWaitsAgainAtMidnight(t *testing.T) {
	now := time.Date(2026, 3, 4, 23, 59, 0, 0, time.UTC)
	player := screentest.Start(t, app.Config{Mode: "daily", Now: func() time.Time { return now }})
	player.Lose()
	player.Tap(engine.KeyEsc)
	player.Expect("Daily |  | 1 day")
	now = now.Add(time.Minute)
	player.Ticks(1)
	player.Expect("Daily |  | new today")
}

func TestAProgramWithOneModeHasItsPictureAndAllItsChoices(t *testing.T) {
	player := apptest.Start(t, app.Config{Modes: []engine.Mode{zen.Mode()}})
	menu := player.Screen().Menu
	if menu.Selected != 0 || len(menu.Items[0].Picture.Tiles) == 0 {
		t.Errorf("the menu is %+v", menu)
	}
	player.Expect("Zen", "Records", "Settings")
}

func TestTheArrowsFollowTheFrontendsArrangement(t *testing.T) {
	player := screentest.Start(t, app.Config{})
	places := []image.Point{{1, 0}} // the newcomer's row, and then lines of three
	for i := range player.Screen().Menu.Items[1:] {
		places = append(places, image.Pt(i%3, 1+i/3))
	}
	player.Arrange(places)
	for _, step := range []struct {
		key  engine.Key
		want int
	}{{engine.KeyRight, 2}, {engine.KeyDown, 5}, {engine.KeyLeft, 4}, {engine.KeyLeft, 3}, {engine.KeyUp, 0}} {
		player.Tap(step.key)
		if got := player.Screen().Menu.Selected; got != step.want {
			t.Fatalf("%s leads to item %d, want %d", step.key, got, step.want)
		}
	}
	reached := map[int]bool{}
	for range 2 * len(places) {
		player.Tap(engine.KeyDown)
		reached[player.Screen().Menu.Selected] = true
	}
	if len(reached) != len(places) {
		t.Errorf("Down alone reaches only %v", reached)
	}
}
