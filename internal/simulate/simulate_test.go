package simulate_test

import (
	"reflect"
	"runtime"
	"strings"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/internal/simulate"
	"puyo64/systems"
)

func plan(t testing.TB, id string, games int, players ...string) *simulate.Plan {
	t.Helper()
	mode, err := simulate.ModeNamed(catalog.Modes(), id)
	if err != nil {
		t.Fatal(err)
	}
	p := &simulate.Plan{Mode: mode, Games: games, Seed: 1, MaxPairs: 5000}
	for _, name := range players {
		player, err := p.PlayerNamed(name, simulate.Handicap{})
		if err != nil {
			t.Fatal(err)
		}
		p.Players = append(p.Players, player)
	}
	return p
}

func run(t testing.TB, p *simulate.Plan) []simulate.Game {
	t.Helper()
	games, err := p.Run(func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	return games
}

func summary(t *testing.T, id string, games int, players ...string) simulate.Summary {
	t.Helper()
	return simulate.Summarise(run(t, plan(t, id, games, players...)), 0)
}

func pairIn(session *engine.Session) systems.Pair {
	pair, _ := systems.PairOf(session.World())
	return pair
}

func TestItsGamesAreTheRealGames(t *testing.T) {
	for _, id := range []string{"classic", "endless", "sprint", "daily"} {
		p := plan(t, id, 3, "greedy")
		for i, got := range run(t, p) {
			session := enginetest.Start(t, p.Mode, engine.Setup{Seed: uint64(1 + i)})
			pilot, want := bot.Bot(bot.Greedy).Pilot(bot.Pace{}), simulate.Game{Cascades: map[int]int{}}
			for !session.Status().Over() {
				action := pilot(session.World())
				if session.Status() == components.Cleared {
					action = engine.Continue
				}
				if action == engine.Drop {
					drop := pairIn(session).Placement()
					seen, _ := bot.Observe(session.World())
					outcome := seen.Imagine(drop)[0].Outcome
					if outcome.Vanished > 0 {
						want.Cascades[outcome.Waves]++
					}
				}
				session.Step(action)
				for event := range session.Events() {
					switch event.Kind {
					case engine.Landed:
						want.Landed++
					case engine.Vanished:
						want.Vanished++
					case engine.Scored:
						want.Score += event.Value
					}
				}
			}
			if want.Status, want.Ticks = session.Status(), session.Tick(); !reflect.DeepEqual(got, want) {
				t.Errorf("%s, game %d: got %+v, want %+v", id, i, got, want)
			}
		}
	}
}

func TestTheNumberOfCoresChangesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	p := plan(t, "versus", 6, "easy", "random")
	alone := run(t, p)
	runtime.GOMAXPROCS(5)
	if together := run(t, p); !reflect.DeepEqual(alone, together) {
		t.Errorf("one core: %v\nfive: %v", alone, together)
	}
}

func TestAGameThatCannotEndIsStopped(t *testing.T) {
	p := plan(t, "zen", 2, "greedy")
	p.MaxPairs = 30
	if s := simulate.Summarise(run(t, p), 0); s.Unfinished != 2 || s.Drops != 60 {
		t.Errorf("got %+v", s)
	}
}

func TestClassicIsWonBySearchAndLostByChance(t *testing.T) {
	if strong, random := summary(t, "classic", 4, "strong"), summary(t, "classic", 50, "random"); strong.Wins != 4 || random.Wins != 0 {
		t.Errorf("strong won %d of 4, and random %d of 50", strong.Wins, random.Wins)
	}
}

func TestDeeperSearchScoresMoreAndStillDies(t *testing.T) {
	below := -1.0
	for _, c := range []struct {
		bot   string
		games int
	}{{"random", 9}, {"greedy", 9}, {"preview", 9}, {"strong", 3}} {
		s := summary(t, "endless", c.games, c.bot)
		if s.MedianScore <= below || s.Losses != c.games {
			t.Errorf("%s, after a median of %v: %+v", c.bot, below, s)
		}
		below = s.MedianScore
	}
}

func TestARivalBeatsThoseWellBelow(t *testing.T) {
	for _, levels := range [][]string{{"juno", "pip"}, {"normal", "easy"}, {"hard", "normal"}} {
		if s := summary(t, "versus", 10, levels...); s.Wins < 7 {
			t.Errorf("%v: %+v", levels, s)
		}
	}
}

func TestTheTable(t *testing.T) {
	var games []simulate.Game
	for _, score := range []int{10, 250, 30, 12} {
		games = append(games, simulate.Game{Status: components.Lost, Score: score, Ticks: 600, TallyData: components.TallyData{Landed: 5, Vanished: 2}})
	}
	var table strings.Builder
	s := simulate.Summarise(games, 0)
	if err := s.WriteTable(&table); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"0 won, 4 lost", "21 points, 5 pairs, 10 s", "8, one in 2.5 pairs", "0-49", strings.Repeat("#", 40) + " 3\n", "250-299"} {
		if !strings.Contains(table.String(), want) {
			t.Errorf("no %q in:\n%s", want, &table)
		}
	}
}

func TestTheProgressBarFillsAndIsWiped(t *testing.T) {
	var terminal strings.Builder
	if _, err := plan(t, "classic", 4, "random").Run(simulate.ProgressBar(&terminal, 4)); err != nil {
		t.Fatal(err)
	}
	if got := terminal.String(); !strings.Contains(got, "] 75%") || !strings.HasSuffix(got, "\r\x1b[K") {
		t.Errorf("got %q", got)
	}
}

// BenchmarkSimulate is for -cpu 1,2.
func BenchmarkSimulate(b *testing.B) {
	p := plan(b, "classic", 200, "preview")
	for b.Loop() {
		run(b, p)
	}
}
