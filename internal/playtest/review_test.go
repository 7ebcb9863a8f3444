package playtest_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/view"
)

// await lets background work run until the screen shows a text.
func (s sitting) await(text string) {
	s.T.Helper()
	deadline := time.Now().Add(time.Minute)
	for !strings.Contains(s.Text(), text) && time.Now().Before(deadline) {
		time.Sleep(time.Millisecond)
		s.Ticks(1)
	}
	s.Expect(text)
}

// loseAndReview loses a game by dropping each pair where it appears, and opens its review.
func loseAndReview(t *testing.T, mode string) sitting {
	s := sitDown(t, app.Config{Mode: mode, Seed: apptest.Seed(4)})
	for !s.World().Progress().Status.Over() {
		s.slam(engine.KeySpace)
	}
	s.Tap("v")
	s.await("Accuracy")
	return s
}

// pairOn returns the two tiles of the pair in play, the left one first.
func pairOn(board *view.Board) []view.Tile {
	pair := slices.DeleteFunc(slices.Clone(board.Tiles), func(t view.Tile) bool { return t.Style&view.Active == 0 })
	slices.SortFunc(pair, func(a, b view.Tile) int { return a.At.X - b.At.X })
	return pair
}

// dropLike lands the pair in play as a picture shows it, and waits for the verdict.
func (s sitting) dropLike(want []view.Tile) {
	s.T.Helper()
	if pairOn(s.Board())[0].Shape != want[0].Shape {
		s.Tap(engine.KeyUp)
	}
	s.Tap(engine.Key(rune('1' + want[0].At.X/view.Unit)))
	s.Ticks(5)
	s.Tap(engine.KeySpace)
	s.Until(s.stopped)
	s.Wait(time.Second)
}

func TestAMistakeIsShownAndCanBeFoundAgain(t *testing.T) {
	for _, mode := range []string{"zen", "endless", "versus"} {
		t.Run(mode, func(t *testing.T) {
			s := loseAndReview(t, mode)
			if chart := s.Screen().Chart; chart == nil || len(chart.Marks) == 0 {
				t.Fatalf("the chart is %+v", chart)
			}
			s.Tap(engine.KeyEnter)
			s.Expect("Your move", "Better")
			played, better := pairOn(&s.Screen().Boards[0]), pairOn(&s.Screen().Boards[1])

			s.Tap("f")
			s.await("find a better drop")
			s.Wait(time.Minute) // the clock waits for the first key
			s.dropLike(played)
			s.Expect("Not yet")
			s.Tap(engine.KeyEnter)
			for s.stopped() {
				time.Sleep(time.Millisecond)
				s.Ticks(1)
			}
			s.dropLike(better)
			s.Expect("You found it!")

			s.Tap(engine.KeyEsc)
			s.Expect("Accuracy")
			if len(s.Replays()) != 1 || strings.Contains(s.reopen().Text(), "Continue") {
				t.Error("a try at a mistake was kept as a game")
			}
		})
	}
}

func TestARecordIsReviewedByOneKeyAndTakenOverAsPractice(t *testing.T) {
	s := loseAndReview(t, "zen").reopen()
	s.Pick("Records")
	s.Pick("Latest games")
	s.Tap("v")
	s.await("Accuracy")
	s.Pick("Watch the game")
	s.Tap(engine.KeyRight, engine.KeyRight, engine.KeyRight, "t")
	s.Expect("practice")
	s.Ticks(1)
	if s.landed() == 0 {
		t.Error("the game began anew")
	}
	s.playPairs(s.landed() + 3)
	s.slam(engine.KeySpace)
	s.Expect("Practice")
	practice := 0
	for _, game := range s.Replays() {
		if game.Practice {
			practice++
		}
	}
	if len(s.Replays()) != 2 || practice != 1 {
		t.Errorf("the replays are %+v", s.Replays())
	}
}

func TestTheClockWaitsForTheCountdown(t *testing.T) {
	for _, mode := range []string{"sprint", "versus"} {
		s := sitDown(t, app.Config{Mode: mode})
		s.Tap(engine.KeySpace, "p")
		s.Wait(time.Minute)
		s.Tap("p")
		var counted []int
		s.Until(func() bool {
			counted = append(counted, s.Board().Countdown)
			return s.World().Tick() > 1
		})
		if !slices.Equal(slices.Compact(counted), []int{3, 2, 1, 0}) || s.landed() != 0 {
			t.Errorf("%s counted %v, and %d pairs landed", mode, counted, s.landed())
		}
	}
}

func TestATakenOverGameCountsOnlyItsNew64s(t *testing.T) {
	s := sitDown(t, app.Config{Mode: "zen", Seed: apptest.Seed(4)})
	s.playPairs(30)
	s = s.reopen()
	s.Pick("Records")
	before := s.Screen().Subtitle
	s.Pick("Latest games")
	s.Tap(engine.KeyEnter)
	s.Seek(s.Screen().Timeline.Length)
	s.Tap("t", engine.KeyLeft)
	s = s.reopen()
	s.Pick("Records")
	if strings.Contains(before, "64s 0") || s.Screen().Subtitle != strings.Replace(before, "Games 1", "Games 2", 1) {
		t.Errorf("the totals were %q, and are %q", before, s.Screen().Subtitle)
	}
}
