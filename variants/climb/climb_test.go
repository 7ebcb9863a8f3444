package climb

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

var runs = flag.Int("runs", 6, "how many runs with random twists to play")

// player plays runs: a bot drops the pairs, and choose answers each choice.
type player struct {
	*engine.Session
	t      *testing.T
	mode   engine.Mode
	pilot  engine.Pilot
	choose func(engine.Choice) int
}

func newPlayer(t *testing.T, mode engine.Mode, setup engine.Setup, b bot.Bot) *player {
	best := func(choice engine.Choice) int { return choice.Best }
	return &player{Session: enginetest.Start(t, mode, setup), t: t, mode: mode, pilot: b.Pilot(bot.Pace{}), choose: best}
}

func (p *player) choice() (engine.Choice, bool) { return p.mode.Choice(p.World(), lang.Language{}) }

func (p *player) nextAction() engine.Action {
	choice, isOpen := p.choice()
	switch {
	case p.Status() == components.Cleared:
		return engine.Continue
	case isOpen:
		return engine.Answer(p.choose(choice))
	}
	return p.pilot(p.World())
}

// playUntil plays until something holds, and reports whether it did before the run ended.
func (p *player) playUntil(holds func() bool) bool {
	for !holds() && !p.Status().Over() {
		p.Step(p.nextAction())
	}
	return holds()
}

func (p *player) playOut() { p.playUntil(func() bool { return false }) }

func (p *player) isChoosing() bool {
	_, isOpen := p.choice()
	return isOpen
}

func (p *player) run() *progressData { return engine.The(p.World(), progress) }

func (p *player) look() view.Board { return enginetest.Look(p.mode, p.World()) }

func play(s *engine.Session, actions ...engine.Action) {
	for _, action := range actions {
		s.Play(action)
	}
}

// easy returns Climb with goals that one target reaches, so that any bot sees a whole run.
func easy() engine.Mode {
	mode := Mode()
	begin := mode.Start
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		err := begin(w, setup)
		lowered := **engine.The(w, plan)
		for i := range lowered.rounds {
			lowered.rounds[i].goal = 50
		}
		engine.Attach(w, plan, &lowered)
		return err
	}
	return mode
}

func TestClimbKeepsTheEnginesPromises(t *testing.T) { enginetest.Check(t, Mode()) }

func TestAWholeRunHasTwelveRoundsFourHazardsAndAtMostFiveTwists(t *testing.T) {
	p := newPlayer(t, easy(), engine.Setup{Seed: 4}, bot.Greedy)
	var hazardRounds, warnedRounds []int
	p.playUntil(func() bool {
		if !p.World().Happened(engine.Advanced) {
			return false
		}
		round := p.run().round + 1
		if len(p.run().held) != min(round-1, mostHeld) {
			t.Errorf("in round %d the player holds %v", round, p.run().held)
		}
		if slices.ContainsFunc(p.World().Plugins(), func(plugin *engine.Plugin) bool { return plugin.Hazard }) {
			hazardRounds = append(hazardRounds, round)
		}
		if slices.ContainsFunc(p.look().Badges, func(badge view.Badge) bool { return badge.Note == "soon" }) {
			warnedRounds = append(warnedRounds, round)
		}
		return false
	})
	if !slices.Equal(hazardRounds, []int{3, 6, 9, 12}) || !slices.Equal(warnedRounds, []int{2, 5, 8, 11}) {
		t.Errorf("hazards came in rounds %v, and were shown in rounds %v", hazardRounds, warnedRounds)
	}
	target := engine.The(p.World(), systems.Rules).Target
	if p.Status() != components.Won || p.Result().Rank[0] != rounds || target != 64 {
		t.Errorf("the run ends %v with %s, on the target %d", p.Status(), p.Result().Text, target)
	}
	ending := strings.Join(p.look().Banner.Lines, "\n")
	for _, part := range []string{" · 64", "Twists: ", "Best drop: "} {
		if !strings.Contains(ending, part) {
			t.Errorf("the ending lacks %q:\n%s", part, ending)
		}
	}
}

func TestWithFiveTwistsAnOfferCostsOneAndCanBeRefused(t *testing.T) {
	p := newPlayer(t, easy(), engine.Setup{Seed: 4}, bot.Greedy)
	p.playUntil(func() bool { return p.isChoosing() && len(p.run().held) == mostHeld })
	before, wanted := slices.Clone(p.run().held), engine.The(p.World(), offers).ids[1]
	play(p.Session, engine.Drop, engine.Answer(1), engine.Answer(mostHeld), engine.Answer(1), engine.Answer(0))
	want := append(slices.Clone(before[1:]), wanted)
	if !slices.Equal(p.run().held, want) || p.World().Plugin(before[0]) != nil || p.World().Plugin(wanted) == nil {
		t.Fatalf("the player holds %v, not %v", p.run().held, want)
	}
	p.playUntil(p.isChoosing)
	p.Play(engine.Answer(offered))
	if !slices.Equal(p.run().held, want) || p.isChoosing() {
		t.Errorf("after a refusal the player holds %v", p.run().held)
	}
}

func TestTheGhostGivesTheExactScoreAndEachShareAndThePressesGiveTheSameRun(t *testing.T) {
	for seed := range uint64(*runs) {
		dice := engine.NewRand(seed)
		setup := engine.Setup{Seed: seed, Options: map[string]string{"height": strconv.Itoa(1 + int(seed%8))}}
		p := newPlayer(t, easy(), setup, bot.Bot(bot.Greedy).Slipping(35, seed))
		p.choose = func(choice engine.Choice) int { return dice.Intn(len(choice.Items)) }
		for !p.Status().Over() {
			action := p.nextAction()
			if action == engine.Drop {
				p.dropAsShown()
			} else {
				p.Step(action)
			}
		}
		again := enginetest.Start(t, p.mode, p.Setup())
		again.PlayTo(p.Tick(), p.Presses())
		if p.Err() != nil || again.Hash() != p.Hash() {
			t.Errorf("seed %d: the run broke off (%v), or its presses gave another", seed, p.Err())
		}
	}
}

// dropAsShown drops the pair, and holds what happens to what the screen foretold.
func (p *player) dropAsShown() {
	w, before, board := p.World(), p.Score(), p.look()
	forecast, _ := systems.ForeseeFully(w)
	earned := map[string]int{}
	well := engine.The(w, components.Well)
	for p.Step(engine.Drop); ; p.Step() {
		for _, event := range w.Events() {
			if event.Kind == engine.Scored && event.Source != "" {
				earned[w.Plugin(event.Source).Name] += event.Value
			}
		}
		if well.Phase == components.Control || well.Phase == components.Idle {
			break
		}
	}
	points := p.Score() - before
	lines := board.Ghost.Lines
	if points != 0 && (len(lines) == 0 || lines[len(lines)-1] != board.Count(points, "%d point", "%d points")) ||
		points != forecast.Points || forecast.Board != systems.Snapshot(w) {
		p.t.Fatalf("with %v the ghost said %q, and the drop earned %d", p.run().held, lines, points)
	}
	for i, badge := range board.Badges {
		shown, _ := strconv.Atoi(strings.Replace(board.Ghost.Shares[i], "−", "-", 1))
		isShare := strings.HasPrefix(board.Ghost.Shares[i], "+") || earned[badge.Name] != 0
		if isShare && shown != earned[badge.Name] {
			p.t.Fatalf("%s showed %q, and earned %d", badge.Name, board.Ghost.Shares[i], earned[badge.Name])
		}
	}
}

func TestAfterADropEachTwistThatActedIsCheeredInTurn(t *testing.T) {
	p := newPlayer(t, Mode(), engine.Setup{Seed: 2, Pool: []string{"patience", "snowball"}}, bot.Preview)
	last := func() *recapData { return engine.The(p.World(), recap) }
	if !p.playUntil(func() bool { return last().isOn() && len(last().last.effects) >= 2 }) {
		t.Fatal("no two twists ever acted together")
	}
	var want, cheered []string
	for _, effect := range last().last.effects {
		want = append(want, p.World().Plugin(effect.Plugin).Name)
	}
	for ; last().isOn(); p.Step() {
		if p.World().Happened(engine.Boosted) {
			cheered = append(cheered, p.look().Cheer.Words)
		}
	}
	if !slices.Equal(cheered, append(want, "")) {
		t.Errorf("%q were cheered, not %q and then the drop", cheered, want)
	}
}

func TestAStrangersPluginJoinsTheOffersAndChangesNoEarlierRun(t *testing.T) {
	earlier := newPlayer(t, easy(), engine.Setup{Seed: 4}, bot.Greedy)
	earlier.playOut()
	wider := easy().Stocking(engine.Plugin{ID: "aaa", Name: "Stranger", Summary: "It does nothing."})
	again := enginetest.Start(t, wider, earlier.Setup())
	again.PlayTo(earlier.Tick(), earlier.Presses())
	if again.Hash() != earlier.Hash() {
		t.Error("a plugin that was stocked later changed a run")
	}
	for seed := range uint64(8) {
		p := newPlayer(t, wider, engine.Setup{Seed: seed}, bot.Greedy)
		if p.playUntil(func() bool { return p.Trace().Met.Has("aaa") }) {
			return
		}
	}
	t.Error("the plugin was never offered")
}

func TestARunWhosePoolHasAnUnknownTwistNamesIt(t *testing.T) {
	_, err := engine.NewSession(Mode(), engine.Setup{Pool: []string{"bomb", "comet"}})
	if err == nil || !strings.Contains(err.Error(), `"comet"`) {
		t.Errorf("got %v", err)
	}
}

func TestTwoPlayersOfOneSeedGetTheSameSecondRound(t *testing.T) {
	secondRound := func(b bot.Bot) string {
		p := newPlayer(t, Mode(), engine.Setup{Seed: 9}, b)
		p.playUntil(func() bool { return p.World().Happened(engine.Advanced) })
		return fmt.Sprint(p.run().round, p.run().held, *engine.The(p.World(), components.Queue))
	}
	if a, b := secondRound(bot.Greedy), secondRound(bot.Preview); a != b || a[0] != '1' {
		t.Errorf("one has %s, and the other %s", a, b)
	}
}

func TestEveryTargetCanBeMadeFromTwoOfItsNumbers(t *testing.T) {
	for _, s := range append(slices.Concat(slopes[:]...), summit) {
		config, ways := s.config(), 0
		for _, share := range config.Shares(s.signs) {
			for _, a := range s.numbers {
				for _, b := range s.numbers {
					result, ok := config.Evaluate([]rules.Cell{a, share.Operator, b})
					if ok && result == s.target {
						ways++
					}
				}
			}
		}
		if ways < 2 || slices.Contains(s.numbers, rules.Cell(s.target)) {
			t.Errorf("%d from %s has %d ways, or is dealt", s.target, s.spell(), ways)
		}
	}
}

func TestEveryTwistHasAPictureASentenceAndCompanionsThatExist(t *testing.T) {
	mode := Mode()
	plugins := slices.DeleteFunc(mode.Plugins(), func(p *engine.Plugin) bool { return p.Quiet })
	hazards := 0
	for _, plugin := range plugins {
		if len(plugin.Picture.Tiles) != 1 || !strings.HasSuffix(plugin.Summary, ".") {
			t.Errorf("%s lacks a picture or a sentence", plugin.ID)
		}
		if plugin.Hazard {
			hazards++
		}
		for _, hook := range plugin.Hooks {
			rating, _ := hook.(bot.Rating)
			for _, id := range rating.Suits {
				if !slices.ContainsFunc(plugins, func(p *engine.Plugin) bool { return p.ID == id }) {
					t.Errorf("%s suits %s, which is no twist", plugin.ID, id)
				}
			}
		}
	}
	if hazards < 6 || len(plugins)-hazards < 24 {
		t.Errorf("there are %d twists and %d hazards", len(plugins)-hazards, hazards)
	}
}

func BenchmarkHint(b *testing.B) {
	mode := Mode()
	s := enginetest.Start(b, mode, engine.Setup{Seed: 1})
	for _, id := range []string{"supplies", "diagonal", "twins", "joker", "wild"} {
		addPlugin(s.World(), id)
	}
	play(s, engine.Drop, engine.Right, engine.Drop, engine.Left, engine.Drop)
	for b.Loop() {
		mode.Hint(s.World(), 1)
	}
}

func TestSparePairsAddToTheRunsScoreAndToNoGoal(t *testing.T) {
	p := newPlayer(t, Mode(), engine.Setup{Seed: 1}, bot.Preview)
	p.playUntil(func() bool { return p.Status() == components.Cleared })
	before, spare, goal := p.Score(), PairsLeft(p.World()), thisRound(p.World()).goal
	p.Step(engine.Continue)
	if gained := p.Score() - before; spare == 0 || gained != spare*(goal/20) || roundScore(p.World()) != 0 {
		t.Errorf("%d spare pairs gave %d, and the next round begins at %d", spare, gained, roundScore(p.World()))
	}
}
