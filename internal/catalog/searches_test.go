package catalog_test

import (
	"reflect"
	"testing"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/internal/pool/pooltest"
	"puyo64/internal/replay"
	"puyo64/internal/review"
	"puyo64/lang"
)

// unsolvable has a long queue and no solution, so a search of it goes as far as it may.
const unsolvable = "name: Far\ngoal: make 997\npairs: 2+ 2+ 2+ 2+ 2+ 2+ 2+ 2+\n"

func modeNamed(id string) engine.Mode {
	for _, mode := range catalog.Modes() {
		if mode.ID == id {
			return mode
		}
	}
	panic("no mode " + id)
}

// twistedToTheFull returns a setup with as many of a mode's twists as go together.
func twistedToTheFull(mode engine.Mode) engine.Setup {
	setup := engine.Setup{Seed: 1}
	for _, twist := range mode.Twists() {
		more, err := mode.SortTwists(append([]string{twist.ID}, setup.Twists...))
		cutsSearchShort := twist.ID == "fog" || twist.ID == "pocket" // by hiding the previews, or by advising a swap
		if err == nil && !cutsSearchShort {
			setup.Twists = more
		}
	}
	return setup
}

// afterPairs returns a game in which a bot has played some pairs, and the next has just been dealt.
func afterPairs(t testing.TB, mode engine.Mode, setup engine.Setup, pairs int) *engine.Session {
	s := enginetest.Start(t, mode, setup)
	pilot := bot.Bot(bot.Greedy).Pilot(bot.Pace{})
	for dealt := 0; dealt < pairs && s.Tick() < 100*pairs; {
		action := pilot(s.World())
		if mode.Choice != nil {
			_, isOpen := mode.Choice(s.World(), lang.Language{})
			if isOpen {
				action = engine.Answer(0)
			}
		}
		s.Step(action)
		if s.Status().Over() {
			break
		}
		if s.World().Happened(engine.Dealt) {
			dealt++
		}
	}
	return s
}

func TestASlowHintAsksOftenStopsWhenToldAndIsTheSameOnACopy(t *testing.T) {
	zen := modeNamed("zen")
	for mode, setup := range map[string]engine.Setup{"zen": twistedToTheFull(zen), "climb": {Seed: 1}} {
		mode := modeNamed(mode)
		w := afterPairs(t, mode, setup, 2).World()
		copied, err := w.Copy()
		if err != nil {
			t.Fatal(err)
		}
		asks := 0
		advice, finished := mode.HintWhile(copied, 1, func() bool {
			asks++
			return true
		})
		if !finished || asks < 200 || len(advice.Tiles) == 0 || !reflect.DeepEqual(advice, mode.Hint(w, 1)) {
			t.Errorf("%s: after %d asks, the hint on a copy is %+v", mode.ID, asks, advice)
		}
		for limit := 0; limit < asks; limit += asks/4 + 1 {
			left := limit
			_, finished = mode.HintWhile(w, 1, func() bool {
				left--
				return left >= 0
			})
			if finished || left != -1 {
				t.Errorf("%s: told to stop at ask %d, it asked %d times more", mode.ID, limit, -1-left)
			}
		}
	}
}

// BenchmarkSearches times each kind of slow work at its worst, and the longest stretch for which it holds up a frame.
func BenchmarkSearches(b *testing.B) {
	run := func(name string, work func(keepGoing func() bool)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work(func() bool { return true })
			}
			pooltest.ReportLongestStretch(b, work)
		})
	}
	for _, id := range []string{"classic", "zen", "cascade", "climb"} {
		mode := modeNamed(id)
		w := afterPairs(b, mode, twistedToTheFull(mode), 4).World()
		run("hint in "+id, func(keepGoing func() bool) { mode.HintWhile(w, 1, keepGoing) })
	}
	for _, id := range []string{"daily", "cascade"} {
		mode := modeNamed(id)
		game := replay.Of(afterPairs(b, mode, engine.Setup{Seed: 1}, 12), replay.Label{Mode: id})
		run("review of "+id, func(keepGoing func() bool) {
			_, err := review.Of(mode, game, 0, func(int) bool { return keepGoing() })
			if err != nil {
				b.Error(err)
			}
		})
	}
	daily, puzzle, trainer := modeNamed("daily"), modeNamed("puzzle"), engine.FindTrainer(catalog.Modes())
	run("par", func(keepGoing func() bool) { daily.Par(enginetest.Start(b, daily, engine.Setup{Seed: 1}), keepGoing) })
	run("solver", func(keepGoing func() bool) { puzzle.Editor().Examine(unsolvable, keepGoing) })
	run("generator", func(keepGoing func() bool) {
		for _, skill := range trainer.Skills() {
			trainer.Ask(engine.Question{Skill: skill.ID, Pairs: engine.MaxQuestionPairs}, 1, keepGoing)
		}
	})
}
