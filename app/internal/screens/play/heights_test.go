package play_test

import (
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screens/offer"
	"puyo64/engine"
	"puyo64/internal/store"
)

func expectHeight(t *testing.T, home, want string) {
	t.Helper()
	p := startQuickClimb(t, app.Config{Home: home, Mode: "climb"})
	p.DropUntilTheEnd()
	p.Close()
	games := store.Open(home, p.Config.Modes...).Records().Latest
	if len(games) == 0 || games[0].Options["height"] != want {
		t.Errorf("want a run at height %s, and the games are %+v", want, games)
	}
}

func TestALockedHeightIsNotRemembered(t *testing.T) {
	p := startQuickClimb(t, app.Config{})
	p.Pick("Climb")
	p.Pick("Scree")
	p.Expect("Scree opens when you have won Pines.")
	p.Close()
	if height := store.Open(p.Config.Home).Settings().Option("climb", "height"); height != "" {
		t.Errorf("height %s is remembered", height)
	}
	expectHeight(t, p.Config.Home, "1")
}

func TestANewPupilDoesNotStartAtAnothersHeight(t *testing.T) {
	p := startQuickClimb(t, app.Config{Mode: "climb"})
	p.DropUntilTheEnd()
	p.Wait(time.Second)
	p.Tap(engine.KeyEnter) // on to the second height, which is remembered
	p.Close()
	files := store.Open(p.Config.Home, p.Config.Modes...)
	files.ChoosePupil("Jun", time.Now())
	err := files.Flush()
	if err != nil {
		t.Fatal(err)
	}
	expectHeight(t, p.Config.Home, "1")
}

func TestAWinThatWasTakenOverDoesNotOfferALockedHeight(t *testing.T) {
	var link string
	copyLink := func(text string, done func(app.CopyOutcome)) {
		link = text
		done(app.Copied)
	}
	mina := startQuickClimb(t, app.Config{Mode: "climb", Frontend: app.Frontend{Window: true, Copy: copyLink}})
	mina.DropUntilTheEnd()
	mina.Expect("next: Pines")
	mina.Wait(time.Second)
	mina.Tap(offer.ShareKey)
	mina.Pick("Challenge a friend")

	jun := startQuickClimb(t, app.Config{Open: link})
	jun.Pick("Watch")
	jun.Tap(offer.TakeOverKey)
	jun.DropUntilTheEnd()
	jun.Expect("The summit!", "new game")
	jun.ExpectNo("next: Pines")
}
