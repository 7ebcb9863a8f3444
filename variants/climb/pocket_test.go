package climb

import (
	"strings"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/systems"
	"puyo64/twists"
)

func TestThePocketCostsNoPairAndShowsNoneUnderFog(t *testing.T) {
	few := engine.Plugin{ID: "few", Name: "Few", Hooks: []engine.Hook{MorePairs(3 - foothills.ration())}}
	p := newPlayer(t, Mode().With(twists.Pocket(), twists.Fog(), few), engine.Setup{Seed: 1}, bot.Greedy)
	p.Play(engine.None)
	for left := 3; left > 0; left-- {
		p.Play(engine.Hold)
		_, inPlay := systems.PairOf(p.World())
		shown := len(*engine.The(p.World(), components.Queue))
		if !inPlay || shown > 0 || PairsLeft(p.World()) != left {
			t.Fatalf("with %d pairs left, a swap leaves %d and shows %d", left, PairsLeft(p.World()), shown)
		}
		p.Play(engine.Drop)
	}
	if p.Status() != components.Lost {
		t.Errorf("after the last pair the run is %v", p.Status())
	}
}

func TestAHintSuggestsThePocketWhenTheBotWouldUseIt(t *testing.T) {
	p := newPlayer(t, Mode().With(twists.Pocket()), engine.Setup{Seed: 1}, bot.Greedy)
	hint := func() string { return lang.Language{}.Word(p.mode.Hint(p.World(), 1).Phrase) }
	if !p.playUntil(func() bool { return p.World().Happened(engine.Dealt) && bot.BetterSwap(p.World()) == engine.Hold }) {
		t.Fatal("the pocket was never of use")
	}
	before := hint()
	p.Play(engine.Hold)
	if !strings.Contains(before, "pocket") || !strings.Contains(hint(), "marked place") {
		t.Errorf("the hints are %q and, after the swap, %q", before, hint())
	}
}
