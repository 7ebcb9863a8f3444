package twists_test

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/systems"
	"puyo64/twists"
	"puyo64/variants/zen"
)

// drive lets a bot play a game with twists, and calls seen with each world before it drops its pair.
func drive(t *testing.T, mode engine.Mode, setup engine.Setup, drops int, seen func(*engine.Session)) *engine.Session {
	session := enginetest.Start(t, mode, setup)
	pilot := bot.Bot(bot.Greedy).Pilot(bot.Pace{})
	for drops > 0 && session.Status() == components.Playing {
		action := pilot(session.World())
		if action == engine.Drop {
			drops--
			seen(session)
		} else {
			session.Step(action)
		}
	}
	return session
}

func TestTheOrderOfListingMakesNoDifference(t *testing.T) {
	bomb, ice, joker := twists.Bomb(), twists.Ice(), twists.Joker()
	drop := func(s *engine.Session) { s.Play(engine.Drop) }
	want := drive(t, zen.Mode().With(bomb, ice, joker), engine.Setup{}, 40, drop)
	for name, got := range map[string]*engine.Session{
		"backward":   drive(t, zen.Mode().With(joker, ice, bomb), engine.Setup{}, 40, drop),
		"one by one": drive(t, zen.Mode().With(joker).With(bomb).With(ice), engine.Setup{}, 40, drop),
		"as twists":  drive(t, zen.Mode().With(ice).Offering(joker, bomb), engine.Setup{Twists: []string{"joker", "bomb"}}, 40, drop),
	} {
		if got.Digest() != want.Digest() || !slices.Equal(got.World().Schedule().Names(), want.World().Schedule().Names()) {
			t.Errorf("%s: another game, by %v", name, got.World().Schedule().Names())
		}
	}
}

func TestATwistLeavesTheNumbersThatAreDealtAsTheyWere(t *testing.T) {
	numbers := func(mode engine.Mode) (dealt []int) {
		drive(t, mode, engine.Setup{Seed: 5}, 15, func(s *engine.Session) {
			dealt = append(dealt, (*engine.The(s.World(), components.Queue))[0].Number)
			s.Play(engine.Drop)
		})
		return dealt
	}
	plain, twisted := numbers(zen.Mode()), numbers(zen.Mode().With(twists.Bomb(), twists.Ice(), twists.Joker()))
	if len(plain) != 15 || !slices.Equal(plain, twisted) {
		t.Errorf("%v became %v", plain, twisted)
	}
}

// kindOf finds the kind of block that a twist deals.
func kindOf(t *testing.T, twist engine.Plugin) (kind *systems.Kind) {
	drive(t, zen.Mode().With(twist), engine.Setup{}, 12, func(s *engine.Session) {
		for _, deal := range *engine.The(s.World(), components.Queue) {
			kind = cmp.Or(kind, systems.KindIn(deal, systems.NumberHalf), systems.KindIn(deal, systems.OperatorHalf))
		}
		s.Play(engine.Drop)
	})
	return kind
}

func TestABombTakesWhatIsRoundIt(t *testing.T) {
	table := enginetest.Lay(t, zen.Mode().With(twists.Bomb()), "* * * * *", "* * * * *")
	forecast := table.Drop("4+@1", kindOf(t, twists.Bomb()))
	table.Expect("* . . . *", "* * * * *")
	want := systems.Effects{{Plugin: "bomb", Removed: 5, Points: 200}}
	if !slices.Equal(forecast.Effects, want) {
		t.Errorf("got %+v", forecast.Effects)
	}
}

func TestIceJoinsNothingUntilAMergeBesideItThawsIt(t *testing.T) {
	table := enginetest.Lay(t, zen.Mode().With(twists.Ice()), "32 + 8 . .")
	table.Put(kindOf(t, twists.Ice()), 0, 0)
	table.Drop("4-@3")
	table.Expect("* + 8 4 -")
	table.Drop("4+@0")
	table.Drop("4+@2")
	table.Expect("8 . . + .", "40 . . 4 -")
}

func TestAJokerWaitsUntilItCanMakeTheTarget(t *testing.T) {
	table := enginetest.Lay(t, zen.Mode().With(twists.Joker()))
	table.Drop("4-@0", kindOf(t, twists.Joker()))
	table.Expect("* - . . .")
	forecast := table.Drop("16+@2")
	if forecast.Vanished != 1 || forecast.Merges[0].Expression != "80 − 16 = 64" {
		t.Errorf("got %+v", forecast.Merges)
	}
}

func TestTheGhostNamesTheTwistAndItsShare(t *testing.T) {
	mode := zen.Mode().With(twists.Bomb())
	var lines []string
	drive(t, mode, engine.Setup{}, 6, func(s *engine.Session) {
		lines = enginetest.Look(mode, s.World()).Ghost.Lines
		s.Play(engine.Drop)
	})
	if !slices.ContainsFunc(lines, regexp.MustCompile(`^Bomb: takes \d, \+\d+$`).MatchString) {
		t.Errorf("the sixth ghost says %q", lines)
	}
}

func TestAHintKnowsNothingThatThePlayerCannotSee(t *testing.T) {
	mode := zen.Mode().With(twists.Bomb(), twists.Ice(), twists.Joker())
	drive(t, mode, engine.Setup{Seed: 2}, 14, func(s *engine.Session) {
		otherFuture, err := s.World().Copy()
		if err != nil {
			t.Fatal(err)
		}
		otherFuture.Reseed(uint64(s.Tick()))
		got, want := mode.Hint(otherFuture, 1).Tiles, mode.Hint(s.World(), 1).Tiles
		if len(want) != 2 || !reflect.DeepEqual(got, want) {
			t.Fatalf("tick %d: the hint is %+v, and with other pairs to come %+v", s.Tick(), want, got)
		}
		s.Play(engine.Drop)
	})
}

func TestBotsUseWhatATwistDoes(t *testing.T) {
	mode := zen.Mode().With(twists.Joker())
	jokers, made := 0, 0
	drive(t, mode, engine.Setup{Seed: 1}, 60, func(s *engine.Session) {
		pair, _ := systems.PairOf(s.World())
		forecast, _ := systems.Foresee(s.World())
		if systems.KindOf(pair.Left) != nil || systems.KindOf(pair.Right) != nil {
			jokers++
			made += min(forecast.Vanished, 1)
		}
		s.Play(engine.Drop)
	})
	if jokers < 4 || made < jokers-1 {
		t.Errorf("%d of %d jokers made the target as they landed", made, jokers)
	}
}
