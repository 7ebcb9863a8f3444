package review_test

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/internal/replay"
	"puyo64/internal/review"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/daily"
	"puyo64/variants/endless"
	"puyo64/variants/zen"
)

// played returns the first pairs of a bot's game.
func played(t *testing.T, mode engine.Mode, setup engine.Setup, player bot.Bot, pairs int) replay.Game {
	t.Helper()
	session := enginetest.Start(t, mode, setup)
	w, pilot := session.World(), player.Pilot(bot.Pace{})
	for session.Status() == components.Playing && engine.The(w, components.Tally).Landed < pairs {
		session.Step(pilot(w))
	}
	return replay.Of(session, replay.Label{Mode: mode.ID})
}

func reviewed(t *testing.T, mode engine.Mode, game replay.Game) *review.Review {
	t.Helper()
	judged, err := review.Of(mode, game, 0, func(int) bool { return true })
	if err != nil {
		t.Fatalf("%s: %v", mode.ID, err)
	}
	return judged
}

func TestAccuracyFallsWithThePlayer(t *testing.T) {
	above := 100.1
	for i, player := range []bot.Bot{bot.Strong, bot.Preview, bot.Bot(bot.Preview).Slipping(30, 1), bot.Random(1)} {
		game := played(t, daily.Mode(), engine.Setup{Seed: 1}, player, 50)
		accuracy := reviewed(t, daily.Mode(), game).Accuracy()
		if accuracy >= above || i == 0 && accuracy <= 90 {
			t.Errorf("player %d has %.1f, after %.1f", i, accuracy, above)
		}
		above = accuracy
	}
}

func TestEveryGameOfPairsNamesItsWorstMovesFirst(t *testing.T) {
	var ids []string
	for _, mode := range catalog.Modes() {
		if mode.Coach() == nil {
			continue
		}
		ids = append(ids, mode.ID)
		mistakes := reviewed(t, mode, played(t, mode, engine.Setup{Seed: 3}, bot.Random(3), 12)).Mistakes()
		if len(mistakes) == 0 || !slices.IsSortedFunc(mistakes, func(a, b review.Move) int { return b.Loss - a.Loss }) {
			t.Errorf("%s: %+v", mode.ID, mistakes)
		}
		for _, move := range mistakes {
			if move.Played.Name == move.Better.Name || move.Reason.IsZero() {
				t.Errorf("%s: %+v", mode.ID, move)
			}
		}
	}
	slices.Sort(ids)
	if strings.Join(ids, " ") != "cascade classic daily endless sprint versus zen" {
		t.Errorf("reviews are offered for %v", ids)
	}
}

func TestAReviewFollowsWhatTheSystemsDeclare(t *testing.T) {
	for scope, reviewed := range map[engine.Scope]bool{engine.Anything: false, engine.TheWorld: false, engine.ScoreOnly: true} {
		mode := zen.Mode()
		mode.ID = "mine"
		mode.Schedule = mode.Schedule.InsertAfter("Scoring", engine.System{Name: "Own", Run: func(*engine.World) {}, Changes: scope})
		game := played(t, mode, engine.Setup{Seed: 3}, bot.Random(3), 3)
		_, err := review.Of(mode, game, 0, func(int) bool { return true })
		if reviewed != (err == nil) || !reviewed && !strings.Contains(err.Error(), "adds its own") {
			t.Errorf("scope %d: %v", scope, err)
		}
	}
}

// At this speed a person has no time for a key before the pair is down, so no move can be wrong.
func TestAMoveOutOfReachIsNotHeldAgainstThePlayer(t *testing.T) {
	setup := engine.Setup{Seed: 1, Text: "[[stage]]\nspeed = 30"}
	session := enginetest.Start(t, endless.Mode(), setup)
	session.PlayTo(10000, nil)
	judged := reviewed(t, endless.Mode(), replay.Of(session, replay.Label{}))
	if judged.Accuracy() != 100 {
		t.Errorf("accuracy %.1f, with %+v", judged.Accuracy(), judged.Mistakes())
	}
}

// The same first pairs get the same verdict, whatever is dealt after those in sight.
func TestPairsOutOfSightChangeNoVerdict(t *testing.T) {
	verdict := func(seed uint64) engine.Verdict {
		session := enginetest.Start(t, zen.Mode(), engine.Setup{Seed: 5})
		session.Step()
		session.World().Rand = engine.NewRand(seed)
		turn := classic.Coach(session.World())
		turn.Think(func() bool { return true })
		session.Step(engine.Drop)
		verdict, _ := turn.Judge(session.World())
		return verdict
	}
	a, b := verdict(1), verdict(2)
	if a.Better.Name == "" || a.Better.Name != b.Better.Name || a.Loss != b.Loss || a.Outlook != b.Outlook {
		t.Errorf("%+v and %+v", a, b)
	}
}

func TestAReviewStopsWhenToldToAndRefusesAGameThatDeparts(t *testing.T) {
	game := played(t, zen.Mode(), engine.Setup{Seed: 1}, bot.Greedy, 3)
	_, err := review.Of(zen.Mode(), game, 0, func(int) bool { return false })
	if !errors.Is(err, review.ErrStopped) {
		t.Errorf("told to stop: %v", err)
	}
	game.Setup.Seed++
	_, err = review.Of(zen.Mode(), game, 0, func(int) bool { return true })
	if err == nil {
		t.Error("another game's presses were reviewed")
	}
}

// In this game the first move has no plain reason against it, and the last uses a 48 from the side.
func TestNoMoveIsNamedWithoutATrueReason(t *testing.T) {
	session := enginetest.Start(t, endless.Mode(), engine.Setup{Seed: 3})
	w := session.World()
	for i, drop := range strings.Fields("1 ↑2 ↑2 ↑2 4 ↑2 ↑2 2 ↑3 ↑3 ↑3 ↑3 1 1 ↑3") {
		for !w.Happened(engine.Dealt) && session.Status() == components.Playing {
			session.Step()
		}
		position, flipped := strings.CutPrefix(drop, "↑")
		if flipped {
			session.Step(engine.Flip)
		}
		for range 3 {
			pair, _ := systems.PairOf(w)
			step := cmp.Compare(int(position[0]-'1'), pair.At().Column)
			session.Step([]engine.Action{engine.Left, engine.None, engine.Right}[step+1])
		}
		session.Step(engine.Drop)
		if engine.The(w, components.Tally).Landed != i+1 {
			t.Fatalf("pair %d has not landed", i+1)
		}
	}
	judged := reviewed(t, endless.Mode(), replay.Of(session, replay.Label{}))
	for _, move := range judged.Mistakes() {
		if move.Reason.IsZero() {
			t.Errorf("move %d is named without a reason", move.Number)
		}
	}
	first, beforeLast := judged.Moves[0], judged.Moves[13]
	if first.Loss == 0 || beforeLast.Loss == 0 || strings.Contains(beforeLast.Reason.String(), "buries") {
		t.Errorf("moves 1 and 14 are %+v and %+v", first.Verdict, beforeLast.Verdict)
	}
}
