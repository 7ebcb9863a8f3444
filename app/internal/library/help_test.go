package library_test

import (
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/links"
)

// solveOnePuzzle solves the puzzle from its start, and waits until the result takes keys.
func solveOnePuzzle(p *screentest.Player) {
	p.T.Helper()
	p.Tap(engine.KeyUp, "2", engine.KeySpace)
	p.Wait(5 * time.Second)
	p.Expect("Solved!")
}

func handIn(p *screentest.Player) {
	p.T.Helper()
	p.Tap("c")
	p.Pick("Hand in")
	p.Tap(engine.KeyEnter)
}

func takeHints(p *screentest.Player) {
	for range 2 {
		p.Tap("h")
		p.Await("with help")
	}
}

func TestHelpOnceSeenIsInTheHandIn(t *testing.T) {
	config := app.Config{Name: "Mina", LevelsFile: screentest.WriteFile(t, t.TempDir(), "set.txt", onePuzzle), Level: 1}
	friend := screentest.Start(t, config)
	solveOnePuzzle(friend)
	solution, err := links.Content{Kind: links.Replay, Mode: "puzzle", Games: friend.Replays()}.Link("")
	if err != nil {
		t.Fatal(err)
	}
	for way, see := range map[string]func(*screentest.Player){
		"hints": takeHints,
		"an undo": func(p *screentest.Player) {
			p.DropPair("2+@3")
			p.Tap("z")
		},
		"a friend's solution": func(p *screentest.Player) { p.Paste(solution) },
	} {
		t.Run(way, func(t *testing.T) {
			p := screentest.Start(t, config)
			see(p)
			p.Tap("r")
			p = p.Again(t, config)
			if p.DialogTitle() == "Paused" {
				p.Tap(engine.KeyEnter)
			}
			solveOnePuzzle(p)
			handIn(p)
			p.Expect("help on 1 level")
		})
	}
}

func TestARestartKeepsHelpButHelpAfterASolutionLeavesItAlone(t *testing.T) {
	config := app.Config{Name: "Mina", LevelsFile: screentest.WriteFile(t, t.TempDir(), "set.txt", onePuzzle)}
	helped := screentest.Start(t, config)
	takeHints(helped)
	helped.Tap("r")
	solveOnePuzzle(helped)
	handIn(helped)
	helped.Expect("help on 1 level")

	alone := screentest.Start(t, config)
	solveOnePuzzle(alone)
	alone.Tap("r")
	takeHints(alone)
	solveOnePuzzle(alone)
	handIn(alone)
	alone.Expect("no help")
}

func TestLookingAheadInAHalfPlayedDailyAsksAndThenMarksIt(t *testing.T) {
	for way, key := range map[string]engine.Key{"take-over": "t", "review": "v", "editor": "e"} {
		t.Run(way, func(t *testing.T) {
			p := screentest.Start(t, app.Config{Mode: "daily"})
			p.DropPair("4+@0")
			for _, c := range []struct {
				answer engine.Key
				want   string
			}{{engine.KeyEsc, "your one try"}, {engine.KeyEnter, "your one try · with help"}} {
				p.ToMainMenu()
				p.Pick("Records")
				p.Pick("Latest games")
				p.Pick("Daily")
				p.Tap(key)
				p.Expect("Look ahead?")
				p.Tap(c.answer)
				p.ToMainMenu()
				p.Pick("Daily")
				p.Pick("Continue")
				if p.Screen().Subtitle != c.want {
					t.Errorf("after %s the game is %q", c.answer, p.Screen().Subtitle)
				}
			}
		})
	}
}

func TestPlayingTomorrowsPairsTodayMarksTomorrowsTry(t *testing.T) {
	now := time.Date(2030, 5, 17, 12, 0, 0, 0, time.UTC)
	config := app.Config{Mode: "daily", Now: func() time.Time { return now }}
	early := config
	early.Seed = apptest.Seed(20300518)
	p := screentest.Start(t, early)
	p.Lose()
	now = now.AddDate(0, 0, 1)
	p.Again(t, config).Expect("your one try · with help")
}

func TestAGameThatWasEndedInAnotherWindowGoesOnAsPractice(t *testing.T) {
	stale := screentest.Start(t, app.Config{Mode: "daily"})
	stale.Tap(engine.KeyLeft)
	stale.Flush()
	other := screentest.Start(t, app.Config{Mode: "daily", Home: stale.Config.Home})
	other.Lose()
	other.Close()
	stale.Tap(engine.KeySpace)
	stale.Expect("ended in another window", "practice")
	stale.Lose()
	games := stale.Replays()
	if len(games) != 2 || games[0].Practice == games[1].Practice || games[0].Assisted || games[1].Assisted {
		t.Errorf("the games are %+v", games)
	}
}
