package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/internal/catalog"
	"puyo64/view"
)

func TestTheMainMenuIsShortAndLeadsToEveryMode(t *testing.T) {
	menu := sit(t, app.Config{}).Screen().Menu
	if len(menu.Items) > 8 || menu.Items[menu.Selected].Label != "Classic" {
		t.Errorf("the menu is %+v", menu)
	}
	for _, mode := range catalog.Modes() {
		tab := sit(t, app.Config{})
		tab.Pick(mode.Name)
		if tab.Screen().Title != mode.Name {
			t.Errorf("%s leads to:\n%s", mode.Name, tab.Text())
		}
	}
}

func TestTheMenuShowsProgress(t *testing.T) {
	tab := classic(t, window)
	tab.lose()
	score := tab.Panel("Score")
	tab.Tap(esc)
	tab.Expect("best "+score, "start here")
}

func TestALevelLeadsBackToItsListAndOffersOnlyLevelsThatExist(t *testing.T) {
	levels := writeFile(t, t.TempDir(), "mine.txt", "5#|#@$.#|5#\n\n6#|#@-$.#|6#\n")
	tab := sit(t, app.Config{Frontend: window, LevelsFile: levels})
	tab.Tap(esc)
	tab.Pick("Sokoban")
	tab.Pick("1")
	offers := func(word string) bool {
		return slices.ContainsFunc(tab.Screen().Keys, func(hint view.KeyHint) bool { return strings.HasPrefix(hint.Label, word) })
	}
	if offers("prev") || !offers("next") {
		t.Errorf("the first level offers %v", tab.Screen().Keys)
	}
	tab.Tap(right)
	tab.Wait(time.Second)
	tab.Tap("b")
	tab.Expect("Solved!")
	tab.Tap(enter)
	if !offers("prev") || offers("next") {
		t.Errorf("the last level offers %v", tab.Screen().Keys)
	}
	tab.Tap(esc)
	tab.Expect("1 of 2 solved")
	if tab.Screen().Menu.Selected != 1 {
		t.Errorf("item %d is selected", tab.Screen().Menu.Selected)
	}
}
