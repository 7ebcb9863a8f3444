package play_test

import (
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screentest"
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/store"
	"puyo64/systems"
	"puyo64/variants/climb"
	"puyo64/view"
)

func startClimb(t *testing.T) *screentest.Player {
	return screentest.Start(t, app.Config{Mode: "climb", Seed: apptest.Seed(7)})
}

func isChoosing(p *screentest.Player) func() bool {
	return func() bool { return p.Screen().Layout == view.List }
}

func TestKeysThatWereMeantForTheRoundChooseNoTwist(t *testing.T) {
	p := startClimb(t)
	p.PlayLike(bot.Greedy, isChoosing(p))
	p.Tap(engine.KeySpace, engine.KeyEnter)
	p.Expect("Take a twist")
	wanted := p.Screen().Menu.Items[1].Label
	p.Wait(time.Second)
	p.Choose(1)
	p.Ticks(5)
	if badges := p.Board().Badges; badges[0].Name != wanted || p.Landed() == 0 || len(p.Board().Tiles) != 2 {
		t.Errorf("wanted %s in a new round, and got:\n%s", wanted, p.Text())
	}
}

func TestAChoiceWaitsThroughTheMenuAndAReload(t *testing.T) {
	p := startClimb(t)
	p.PlayLike(bot.Greedy, isChoosing(p))
	offers := p.Text()
	p.Tap(engine.KeyEsc)
	p = p.Again(t, app.Config{Mode: "climb"})
	p.Expect("Paused")
	p.Tap(engine.KeyEnter)
	p.Ticks(1)
	if p.Text() != offers {
		t.Errorf("the offers were:\n%s\nand are:\n%s", offers, p.Text())
	}
}

func TestAHintOnAChoiceIsHelpAndTheRunKeepsItsRecordAndWhatWasMet(t *testing.T) {
	p := startClimb(t)
	p.PlayLike(bot.Greedy, isChoosing(p))
	offered := p.Screen().Menu.Items[2].Label
	p.Tap("h")
	p.Expect("The computer would choose")
	p.PlayLike(bot.Greedy, func() bool { return !isChoosing(p)() })
	p.DropUntilTheEnd()
	p.Expect("The climb ends", "Twists: ")
	games := p.Replays()
	if len(games) != 1 || !games[0].Assisted {
		t.Fatalf("the replays are %+v", games)
	}
	p = p.Again(t, app.Config{})
	p.Pick("Climb")
	p.Pick("Twists met")
	p.Expect(offered)
}

// startQuickClimb opens the app on a Climb that is won by its first drop.
func startQuickClimb(t *testing.T, config app.Config) *screentest.Player {
	winAtOnce := func(w *engine.World) {
		if engine.The(w, components.Tally).Landed > 0 {
			w.Progress().Status = components.Won
		}
	}
	quick := climb.Mode().With(engine.Plugin{ID: "lift", Name: "Lift", Systems: []engine.System{{When: systems.OnDealt, Run: winAtOnce}}})
	config.Modes = []engine.Mode{quick}
	return &screentest.Player{Driver: apptest.Start(t, config)}
}

func TestAHeightIsOpenedByAWinOnTheOneBelow(t *testing.T) {
	p := startQuickClimb(t, app.Config{})
	p.Pick("Climb")
	p.Pick("Pines")
	p.Expect("Pines opens when you have won Meadow.")
	p.Pick("Meadow")
	p.Tap("h") // a run with help opens the next height too
	p.DropUntilTheEnd()
	p.Expect("The summit!", "with help")
	p.Wait(time.Second)
	p.Tap(engine.KeyEnter)
	p.Expect("Round 1 of 12")
	if p.Board().Guide != "" { // only the first height teaches
		t.Errorf("the next run is at the first height again:\n%s", p.Text())
	}
}

// reachChoice plays a run's first round, and waits until its choice takes an answer.
func reachChoice(t *testing.T, frontend app.Frontend) *screentest.Player {
	p := screentest.Start(t, app.Config{Frontend: frontend, Mode: "climb", Seed: apptest.Seed(7)})
	p.PlayLike(bot.Greedy, isChoosing(p))
	p.Wait(time.Second)
	return p
}

func isCleared(p *screentest.Player) func() bool {
	return func() bool { return p.Screen().Dialog != nil }
}

func TestAKeyThatIsHeldOnAClearedRoundChoosesNoTwist(t *testing.T) {
	for _, key := range []engine.Key{engine.KeySpace, engine.KeyEnter} {
		for _, rate := range screentest.RepeatRates {
			p := startClimb(t)
			p.PlayLike(bot.Greedy, isCleared(p))
			p.Wait(time.Second)
			p.Hold(key, 2*time.Second, rate)
			p.Expect("Take a twist")
		}
	}
}

func TestASecondCopyOfARunCatchesUpBetweenTwoRounds(t *testing.T) {
	for name, stop := range map[string]func(*screentest.Player) func() bool{"cleared": isCleared, "choosing": isChoosing} {
		t.Run(name, func(t *testing.T) {
			stale := startClimb(t)
			stale.PlayLike(bot.Greedy, stop(stale))
			stale.Wait(time.Second)
			stale.Flush()
			landed := stale.Landed()
			ahead := screentest.Start(t, app.Config{Home: stale.Config.Home, Mode: "climb"})
			ahead.PlayLike(bot.Greedy, func() bool { return ahead.Landed() > landed })
			ahead.Tap("p")
			ahead.Flush()
			stale.Tap(engine.KeyEnter)
			stale.Expect("went on in another window", "Round 2 of 12", "Pairs left 21")
			stale.ExpectSaves(1)
		})
	}
}

func TestAChoiceAnswersToTheHintButtonOfAPad(t *testing.T) {
	p := reachChoice(t, screentest.Window)
	p.Tap(input.PadKey(0, input.PadY))
	p.Expect("The computer would choose")
	p.Tap(input.PadKey(0, input.PadA))
	p.Expect("Round 2 of 12")
}

func TestAChoiceExplainsTheComingHazardAndTheTwistsThatAreHeld(t *testing.T) {
	p := reachChoice(t, screentest.Terminal)
	held := p.Screen().Menu.Items[0]
	p.Tap(engine.KeyEnter)
	p.PlayLike(bot.Greedy, isChoosing(p))
	offers := p.Text()
	p.Tap("t")
	cards := p.Screen().Menu.Items
	if len(cards) != 2 || cards[0].Detail != held.Detail || !strings.Contains(offers, cards[1].Detail) {
		t.Fatalf("the choice:\n%s\nleads to:\n%s", offers, p.Text())
	}
	p.Tap(engine.KeyEsc)
	p.Expect("Take a twist")
}

func TestThePauseExplainsTheTwistsThoughTheirKeyAlsoPlays(t *testing.T) {
	p := screentest.StartWithSettings(t, "[keys.64]\nflip = [\"t\"]\n")
	p = p.Again(t, app.Config{Mode: "zen", With: []string{"bomb"}})
	p.Expect("T flip")
	p.Tap("p", "t")
	p.Expect("carries a bomb")
}

func TestAReplayIsTakenOverAtItsChoice(t *testing.T) {
	p := reachChoice(t, screentest.Terminal)
	offers := p.Screen().Menu.Items[0].Label
	p.Tap(engine.KeyEnter)
	p.DropUntilTheEnd()
	p.Flush()
	p = p.Again(t, app.Config{ReplayFile: p.ReplayFiles()[0]})
	for !strings.Contains(p.Text(), "Round 2 of 12") {
		p.Tap(".")
	}
	p.Expect(offers)
	p.Tap(offer.TakeOverKey)
	p.Ticks(2)
	p.Expect("Take a twist", offers)
}

// importFrom closes a player's app, and drops an export of its progress on another.
func importFrom(t *testing.T, there, here *screentest.Player) {
	there.Close()
	export, err := store.Open(there.Config.Home, there.Config.Modes...).Export()
	if err != nil {
		t.Fatal(err)
	}
	here.Drop("progress.json", export)
	here.Tap(engine.KeyEnter)
	here.ToMainMenu()
	here.Pick("Climb")
}

func TestAnImportBringsTheTwistsThatWereMet(t *testing.T) {
	there, here := reachChoice(t, screentest.Terminal), screentest.Start(t, app.Config{})
	offered := there.Screen().Menu.Items[2].Label
	there.Tap(engine.KeyEnter)
	there.DropUntilTheEnd()
	importFrom(t, there, here)
	here.Pick("Twists met")
	here.Expect(offered)
}

func TestAHeightTravelsByAnImportAndAChallengeMayBeAtALockedOne(t *testing.T) {
	var link string
	copyLink := func(text string, done func(app.CopyOutcome)) {
		link = text
		done(app.Copied)
	}
	mina := startQuickClimb(t, app.Config{Mode: "climb", Frontend: app.Frontend{Window: true, Copy: copyLink}})
	mina.DropUntilTheEnd()
	mina.Wait(time.Second)
	mina.Tap(engine.KeyEnter)
	mina.DropUntilTheEnd()
	mina.Wait(time.Second)
	mina.Tap(offer.ShareKey)
	mina.Pick("Challenge a friend")

	jun := startQuickClimb(t, app.Config{Open: link})
	jun.Pick("Play")
	jun.DropUntilTheEnd()
	jun.Expect("The summit!")
	if height := jun.Replays()[0].Setup.Options["height"]; height != "2" {
		t.Errorf("the challenge was played at height %q", height)
	}

	home := startQuickClimb(t, app.Config{})
	importFrom(t, mina, home)
	home.Pick("Glacier")
	home.Expect("Glacier opens when")
	home.Pick("Scree")
	home.Expect("Round 1 of 12")
}
