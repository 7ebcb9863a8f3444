package review_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/view"
)

// loseAndReview loses a game by dropping each pair where it appears, and opens its review.
func loseAndReview(t *testing.T, mode string) *screentest.Player {
	s := screentest.Start(t, app.Config{Mode: mode, Seed: apptest.Seed(4)})
	s.Until(func() bool {
		s.Tap(engine.KeySpace)
		s.Wait(time.Second) // quick and even taps would pass for a terminal's repeats
		return s.World().Progress().Status.Over()
	})
	s.Wait(time.Second)
	s.Tap("v")
	s.Await("Accuracy")
	return s
}

// dropLike lands the pair in play as a picture shows it, and waits for the verdict.
func dropLike(s *screentest.Player, want []view.Tile) {
	s.T.Helper()
	if apptest.PairOn(s.Board())[0].Shape != want[0].Shape {
		s.Tap(engine.KeyUp)
	}
	s.Tap(engine.Key(rune('1' + want[0].At.X/view.Unit)))
	s.Ticks(5)
	s.Tap(engine.KeySpace)
	s.Until(func() bool { return s.DialogTitle() != "" })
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
			played, better := apptest.PairOn(&s.Screen().Boards[0]), apptest.PairOn(&s.Screen().Boards[1])

			s.Tap("f")
			s.Await("find a better drop")
			s.Wait(time.Minute) // the clock waits for the first key
			dropLike(s, played)
			s.Expect("Not yet")
			s.Tap(engine.KeyEnter)
			for s.DialogTitle() != "" {
				time.Sleep(time.Millisecond)
				s.Ticks(1)
			}
			dropLike(s, better)
			s.Expect("You found it!")

			s.Tap(engine.KeyEsc)
			s.Expect("Accuracy")
			if len(s.Replays()) != 1 || strings.Contains(s.Again(t, app.Config{}).Text(), "Continue") {
				t.Error("a try at a mistake was kept as a game")
			}
		})
	}
}

func TestARecordIsReviewedByOneKeyAndTakenOverAsPractice(t *testing.T) {
	s := loseAndReview(t, "zen").Again(t, app.Config{})
	s.Pick("Records")
	s.Pick("Latest games")
	s.Tap("v")
	s.Await("Accuracy")
	s.Pick("Watch the game")
	s.Tap(engine.KeyRight, engine.KeyRight, engine.KeyRight, "t")
	s.Expect("practice")
	s.Ticks(1)
	if s.Landed() == 0 {
		t.Error("the game began anew")
	}
	playPairs(s, s.Landed()+3)
	s.DropUntilTheEnd()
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
		s := screentest.Start(t, app.Config{Mode: mode})
		s.Tap(engine.KeySpace, "p")
		s.Wait(time.Minute)
		s.Tap("p")
		var counted []int
		s.Until(func() bool {
			counted = append(counted, s.Board().Countdown)
			return s.World().Tick() > 1
		})
		if !slices.Equal(slices.Compact(counted), []int{3, 2, 1, 0}) || s.Landed() != 0 {
			t.Errorf("%s counted %v, and %d pairs landed", mode, counted, s.Landed())
		}
	}
}

func TestATakenOverGameCountsOnlyItsNew64s(t *testing.T) {
	s := screentest.Start(t, app.Config{Mode: "zen", Seed: apptest.Seed(4)})
	playPairs(s, 30)
	s = s.Again(t, app.Config{})
	s.Pick("Records")
	before := s.Screen().Subtitle
	s.Pick("Latest games")
	s.Tap(engine.KeyEnter)
	s.Seek(s.Screen().Timeline.Length)
	s.Tap("t", engine.KeyLeft)
	s = s.Again(t, app.Config{})
	s.Pick("Records")
	if strings.Contains(before, "64s 0") || s.Screen().Subtitle != strings.Replace(before, "Games 1", "Games 2", 1) {
		t.Errorf("the totals were %q, and are %q", before, s.Screen().Subtitle)
	}
}

// playPairs plays until so many pairs have landed, and the next is in play.
func playPairs(s *screentest.Player, count int) {
	s.PlayWell(func() bool { return s.Landed() >= count && s.Well().Phase == components.Control })
}
