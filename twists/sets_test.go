package twists_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/lang"
	"puyo64/systems"
)

var sets = flag.Uint64("sets", 4, "how many sets of twists to play in each mode")

// rulesFiles give the well other sizes, targets and arithmetic. The first is the usual game.
var rulesFiles = []string{
	"",
	"columns = 4\nrows = 4",
	"columns = 8\nrows = 12\ntarget = 21\nnumbers = { 1 = 1, 2 = 1, 3 = 1, 7 = 3 }",
	"target = 24\nnumbers = { 2 = 1, 3 = 1, 4 = 1, 6 = 1 }\n[[stage]]\ntimes_percent = 30\ndivide_percent = 20",
	"target = 2\nnumbers = { 1 = 1 }",
}

// randomSetup returns a game with some of a mode's twists that go together, from a few to most.
func randomSetup(mode engine.Mode, seed uint64) engine.Setup {
	random := engine.NewRand(seed)
	setup := engine.Setup{Seed: seed, Options: map[string]string{}}
	if mode.TakesRules {
		setup.Text = rulesFiles[seed%uint64(len(rulesFiles))]
	}
	for _, option := range mode.Options {
		setup.Options[option.Name] = option.Values[random.Intn(len(option.Values))]
	}
	if mode.Duel.Enabled && seed%2 == 1 {
		setup.RivalDelay = engine.TicksPerSecond // as over a network
	}
	percent := 10 + random.Intn(70)
	for _, twist := range mode.Twists() {
		more, err := mode.SortTwists(append(setup.Twists, twist.ID))
		if err == nil && random.Intn(100) < percent {
			setup.Twists = more
		}
	}
	return setup
}

func TestInEveryModeTheGhostIsWhatHappensAndThePressesGiveTheSameGame(t *testing.T) {
	for _, mode := range catalog.Modes() {
		if len(mode.Twists()) == 0 && !mode.DrawsFromStock {
			continue
		}
		for seed := range *sets {
			setup := randomSetup(mode, seed)
			t.Run(fmt.Sprint(mode.ID, seed), func(t *testing.T) {
				t.Logf("%+v", setup)
				played := playWatched(t, mode, setup)
				again := enginetest.Start(t, mode, played.Setup())
				again.PlayTo(played.Tick(), played.Presses())
				if again.Hash() != played.Hash() {
					t.Error("the presses gave another game")
				}
			})
		}
	}
}

// playWatched has a careless bot play in each world, through every round, and checks each drop.
func playWatched(t *testing.T, mode engine.Mode, setup engine.Setup) *engine.Session {
	const ticks = 4000
	s := enginetest.Start(t, mode, setup)
	var players []*player
	for i, w := range s.Worlds() {
		careless := bot.Bot(bot.Greedy).Slipping(10+40*i, setup.Seed)
		players = append(players, &player{t: t, w: w, pilot: careless.Pilot(bot.Pace{Press: 1 + int(setup.Seed%3)})})
	}
	for s.Tick() < ticks && !s.Status().Over() {
		var actions []engine.Action
		for _, p := range players {
			actions = append(actions, p.act(mode))
		}
		s.Step(actions...)
		for _, p := range players {
			p.watch()
		}
	}
	if s.Err() != nil {
		t.Fatal(s.Err())
	}
	return s
}

// player plays one world, and holds it to what it showed before each drop.
type player struct {
	t     *testing.T
	w     *engine.World
	pilot engine.Pilot

	dropping bool
	forecast systems.Forecast
	queue    []components.Deal
	score    int
	effects  systems.Effects
}

func (p *player) act(mode engine.Mode) engine.Action {
	if p.w.Progress().Status == components.Cleared {
		return engine.Continue
	}
	if mode.Choice != nil {
		choice, asked := mode.Choice(p.w, lang.Language{})
		if asked {
			return engine.Answer(choice.Best)
		}
	}
	action := p.pilot(p.w)
	if action != engine.Drop {
		return action
	}
	enginetest.Look(mode, p.w)
	p.forecast, p.dropping = systems.ForeseeFully(p.w)
	if !p.dropping {
		p.t.Fatalf("tick %d: there is no forecast", p.w.Tick())
	}
	p.queue = slices.Clone(*engine.The(p.w, components.Queue))
	p.score = p.w.Progress().Score
	p.effects = nil
	return action
}

func (p *player) watch() {
	w := p.w
	for _, event := range w.Events() {
		p.effects = p.effects.With(event)
	}
	if slices.ContainsFunc(w.RivalEvents(), func(e engine.Event) bool { return e.Kind == engine.Conceded }) {
		p.dropping = false // the rival has ended the round in the middle of the drop
	}
	atRest := w.Happened(engine.Dealt) || engine.The(w, components.Well).Phase == components.Idle
	if !p.dropping || !atRest {
		return
	}
	p.dropping = false
	board, points := systems.Snapshot(w), w.Progress().Score-p.score
	if p.forecast.Board != board || p.forecast.Points != points || !slices.Equal(p.forecast.Effects, p.effects) {
		p.t.Fatalf("tick %d: foresaw %q and %+v, but got %q and %+v",
			w.Tick(), p.forecast.Board.Lines(), p.forecast.Effects, board.Lines(), p.effects)
	}
	pair, dealt := systems.PairOf(w)
	if dealt && len(p.queue) > 0 && !arrivedAs(pair, p.queue[0]) {
		p.t.Fatalf("tick %d: %+v did not arrive", w.Tick(), p.queue[0])
	}
}

func arrivedAs(pair systems.Pair, deal components.Deal) bool {
	shown := systems.PairIn(deal)
	return systems.CellOf(pair.Left) == shown.Number && systems.KindOf(pair.Left) == systems.KindIn(deal, systems.NumberHalf) &&
		systems.CellOf(pair.Right) == shown.Operator && systems.KindOf(pair.Right) == systems.KindIn(deal, systems.OperatorHalf)
}
