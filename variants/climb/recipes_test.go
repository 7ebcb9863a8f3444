package climb

import (
	"testing"

	"puyo64/bot"
	"puyo64/engine"
)

// blind does no arithmetic: it keeps a number at the foot of the first column, and feeds it from the side.
func blind(s *bot.Situation) bot.Placement {
	if !s.Board.At(0, s.Board.Laws().Rows-1).IsNumber() {
		return bot.Placement{}
	}
	return bot.Placement{Column: 1, Flipped: true}
}

// tower stacks flipped pairs in the second and third columns, fires from the first when that makes
// the target, and dumps on the right what would spoil the stack.
func tower(s *bot.Situation) bot.Placement {
	for _, fire := range []bot.Placement{{}, {Flipped: true}} {
		if s.Imagine(fire)[0].Vanished > 0 {
			return fire
		}
	}
	stack := bot.Placement{Column: 1, Flipped: true}
	stacked := s.Imagine(stack)[0]
	if stacked.Board.ToppedOut() || stacked.Waves > 0 && stacked.Vanished == 0 {
		return bot.Placement{Column: 3, Flipped: s.Board.Height(3)%2 == 1}
	}
	return stack
}

func TestNoRecipeWinsARunWithoutLookingAtTheSums(t *testing.T) {
	for name, recipe := range map[string]bot.Bot{"blind": blind, "tower": tower, "random": bot.Random(1)} {
		furthest := 0
		for seed := range uint64(10 * *runs) {
			p := newPlayer(t, Mode(), engine.Setup{Seed: seed}, recipe)
			p.playOut()
			furthest = max(furthest, p.run().cleared)
		}
		t.Logf("%s clears %d rounds at most", name, furthest)
		if furthest == rounds {
			t.Errorf("%s wins a run", name)
		}
	}
}
