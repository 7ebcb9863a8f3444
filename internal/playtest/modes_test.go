package playtest_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/systems"
	"puyo64/view"
)

// sitting is a person at the keyboard who plays as a bot would.
type sitting struct{ *apptest.Driver }

func sitDown(t *testing.T, config app.Config) sitting {
	t.Helper()
	config.Modes = catalog.Modes()
	return sitting{apptest.Start(t, config)}
}

func (s sitting) reopen() sitting { return sitting{s.Reopen()} }

func (s sitting) landed() int { return engine.The(s.World(), components.Tally).Landed }

func (s sitting) stopped() bool { return s.DialogTitle() != "" }

type keySet map[engine.Action]engine.Key

var (
	soloKeys = keySet{engine.Left: engine.KeyLeft, engine.Right: engine.KeyRight, engine.Flip: engine.KeyUp, engine.Drop: engine.KeySpace}
	leftKeys = keySet{engine.Left: "a", engine.Right: "d", engine.Flip: "w", engine.Drop: engine.KeySpace}
)

// playUntil presses a bot's keys for the first player.
func (s sitting) playUntil(keys keySet, done func() bool) {
	s.T.Helper()
	pilot := bot.Bot(bot.Preview).Pilot(bot.Pace{Press: 8})
	s.Until(func() bool {
		if done() {
			return true
		}
		if key, ok := keys[pilot(s.World())]; ok {
			s.Press(key)
			s.Release(key)
		}
		return false
	})
}

// playPairs plays until so many pairs have landed in all, and the next is in play.
func (s sitting) playPairs(count int) {
	s.T.Helper()
	s.playUntil(soloKeys, func() bool {
		return s.landed() >= count && engine.The(s.World(), components.Well).Phase == components.Control
	})
}

// slam drops pair after pair where it appears, until the game stops and its result takes keys.
func (s sitting) slam(key engine.Key) {
	s.T.Helper()
	s.Until(func() bool {
		s.Tap(key)
		s.Wait(time.Second) // quick and even taps would pass for a terminal's repeats
		return s.stopped()
	})
	s.Wait(time.Second)
}

// position spells out the first player's board, pair, queue and score.
func (s sitting) position() string {
	w := s.World()
	board := systems.Snapshot(w)
	pair, _ := systems.PairOf(w)
	return fmt.Sprint(board.Lines(), systems.CellOf(pair.Left), systems.CellOf(pair.Right), pair.At().Column,
		*engine.The(w, components.Queue), w.Progress().Score)
}

func TestEachModeResumesIsRecordedAndReplays(t *testing.T) {
	for _, id := range []string{"endless", "zen", "sprint", "daily", "versus"} {
		t.Run(id, func(t *testing.T) {
			s := sitDown(t, app.Config{Mode: id})
			s.playPairs(6)
			left, name := s.position(), s.Screen().Title
			s = s.reopen()
			if s.Pick("Continue"); s.position() != left {
				t.Fatalf("left at %s, and resumed at %s", left, s.position())
			}
			if s.DialogTitle() == "Paused" {
				s.Tap("p")
			}
			for s.playPairs(8); !s.World().Progress().Status.Over(); {
				s.slam(engine.KeySpace)
			}
			score := s.World().Progress().Score
			if games := s.Replays(); len(games) != 1 || games[0].Mode != id || games[0].Score != score {
				t.Fatalf("with a score of %d, the replays are %+v", score, games)
			}
			s = s.reopen()
			s.Pick("Records")
			s.Pick("Latest games")
			s.Expect(name)
		})
	}
}

func TestZenWaitsAndUndoRestoresBoardQueueAndScore(t *testing.T) {
	s := sitDown(t, app.Config{Mode: "zen", Seed: apptest.Seed(1)})
	var positions []string
	for s.World().Progress().Score == 0 {
		positions = append(positions, s.position())
		s.playPairs(len(positions))
	}
	scored := s.position()
	if s.Wait(time.Minute); s.position() != scored {
		t.Fatal("the game went on by itself")
	}
	for _, want := range slices.Backward(positions) {
		if s.Tap("u"); s.position() != want {
			t.Fatalf("got %s, want %s", s.position(), want)
		}
	}
	if s.Tap(slices.Repeat([]engine.Key{"y"}, len(positions))...); s.position() != scored {
		t.Errorf("after redoing it all: got %s, want %s", s.position(), scored)
	}
}

func TestRedoIsTheSameMoveWhereverThePairHasBeenSteered(t *testing.T) {
	s := sitDown(t, app.Config{Mode: "zen", Seed: apptest.Seed(1)})
	s.playPairs(3)
	want := s.position()
	if s.Tap("z", "z", "z", "1", engine.KeyUp, "y", "4", "y", "y"); s.position() != want {
		t.Errorf("got %s, want %s", s.position(), want)
	}
}

func TestUndoComesAfterTheKeysTypedBeforeIt(t *testing.T) {
	positionAfter := func(gap time.Duration) string {
		s := sitDown(t, app.Config{Mode: "zen", Seed: apptest.Seed(1)})
		for _, key := range []engine.Key{engine.KeySpace, engine.KeyRight, engine.KeySpace, "z"} {
			s.Press(key)
			s.Wait(gap)
		}
		s.Wait(time.Second)
		return s.position()
	}
	if quick, slow := positionAfter(0), positionAfter(2*time.Second); quick != slow {
		t.Errorf("typed together: %s; typed slowly: %s", quick, slow)
	}
}

func TestSprintRanksOnlyAFinishedRaceAndTheShorterFirst(t *testing.T) {
	s := sitDown(t, app.Config{Mode: "sprint", Seed: apptest.Seed(1)})
	s.slam(engine.KeySpace)
	if s.Expect("Game over", "0 of 10"); s.Panel("Best") != "" {
		t.Errorf("an unfinished race is the best: %q", s.Panel("Best"))
	}
	var times []string
	for _, delay := range []time.Duration{time.Second, 0, 2 * time.Second} {
		s.Close()
		s = sitDown(t, app.Config{Mode: "sprint", Seed: apptest.Seed(1), Home: s.Config.Home})
		s.Until(func() bool { return s.Board().Countdown == 0 })
		s.Wait(delay)
		s.playUntil(soloKeys, s.stopped)
		s.Expect("Finished!", "10 of 10")
		times = append(times, s.Panel("Time"))
	}
	if s.Panel("Best") != times[1] || times[0] == times[1] {
		t.Errorf("of %q the best is %q", times, s.Panel("Best"))
	}
}

func TestDailyDealsByTheUTCDateAndCountsOnlyTheFirstTry(t *testing.T) {
	home := t.TempDir()
	on := func(moment string) sitting {
		now, err := time.Parse(time.RFC3339, moment)
		if err != nil {
			t.Fatal(err)
		}
		return sitDown(t, app.Config{Mode: "daily", Home: home, Now: func() time.Time { return now }})
	}
	first := on("2030-05-17T01:00:00Z")
	opening := first.position()
	first.slam(engine.KeySpace)
	best := first.Panel("Score")
	first.Expect("64 PuyoPuyo 17 May ", "⬜⬜⬜ "+best)
	first.Close()

	second := on("2030-05-18T08:00:00+09:00")
	if second.position() != opening {
		t.Fatalf("the same day opens with %s and with %s", opening, second.position())
	}
	second.playUntil(soloKeys, second.stopped)
	second.Expect("All 100 placed!", "Pairs left 0", "only a day's first try counts")
	if second.landed() != 100 || second.Panel("Score") == best || second.Panel("Best") != best {
		t.Errorf("the first try made %s, and the second:\n%s", best, second.Text())
	}
	second.Close()

	if next := on("2030-05-18T00:00:00Z"); next.position() == opening || strings.Contains(next.Text(), "practice") {
		t.Errorf("the next day:\n%s", next.Text())
	}
}

func TestTwoPeoplePlayAMatchOnOneKeyboard(t *testing.T) {
	s := sitDown(t, app.Config{Mode: "versus", Seed: apptest.Seed(1), Options: map[string]string{"rival": "human"}})
	s.playUntil(leftKeys, func() bool {
		return slices.ContainsFunc(s.Screen().Boards[1].Right, func(p view.Panel) bool { return p.Role == view.Warning })
	})
	for _, round := range []struct {
		loser engine.Key
		says  []string
	}{
		{engine.KeyEnter, []string{"Player 1 won round 1", "Player 1: 1 round"}},
		{engine.KeySpace, []string{"Player 2 won round 2", "Player 2: 1 round"}},
		{engine.KeyEnter, []string{"Player 1 won the match", "Player 1: 2 rounds"}},
	} {
		s.slam(round.loser)
		s.Expect(round.says...)
	}
	if games := s.Replays(); len(games) != 1 || games[0].Status != components.Won {
		t.Errorf("the replays are %+v", games)
	}
}

func TestAHintCanBeFollowedAndMarksTheGame(t *testing.T) {
	for _, id := range []string{"classic", "endless"} {
		s := sitDown(t, app.Config{Mode: id, Seed: apptest.Seed(2)})
		for pair := range 8 {
			s.playPairs(pair)
			s.Tap("h")
			hint := slices.Clone(s.Board().Hint)
			if len(hint) != 2 {
				t.Fatalf("%s: the hint is %+v", id, hint)
			}
			if strings.HasPrefix(s.Screen().Notice, "Flip") {
				s.Tap(engine.KeyUp)
			}
			if s.Tap(engine.Key(rune('1' + hint[0].At.X/view.Unit))); !reflect.DeepEqual(s.Board().Ghost.Tiles, hint) {
				t.Fatalf("%s: the hint is %+v, and the pair would land as %+v", id, hint, s.Board().Ghost.Tiles)
			}
			if s.Tap(engine.KeySpace); len(s.Board().Hint) != 0 {
				t.Errorf("%s: the hint outlives its pair", id)
			}
		}
		s.Tap(engine.KeyEsc)
		s.Pick("Records")
		s.Pick("Latest games")
		s.Expect("with help")
	}
}
