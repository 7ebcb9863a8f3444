package home_test

import (
	"testing"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/catalog"
)

func TestTheMainMenuIsShortAndLeadsToEveryMode(t *testing.T) {
	menu := screentest.Start(t, app.Config{}).Screen().Menu
	if len(menu.Items) > 8 || menu.Items[menu.Selected].Label != "Classic" {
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
	player.Expect("best "+score, "start here")
}

func TestTheTitleShowsABotPlayingAndLessonsArePictured(t *testing.T) {
	player := screentest.Start(t, app.Config{})
	player.Expect("start here")
	player.Until(func() bool { return player.Landed() == 3 })
	player.Pick("How to play")
	for _, title := range []string{"Merging", "Addition goes first", "Dead blocks"} {
		player.Until(func() bool { player.Tap(engine.KeyRight); return player.Screen().Card.Title == title })
		if len(player.Screen().Card.Pictures) < 2 {
			t.Errorf("%q has no before and after", title)
		}
	}
}
