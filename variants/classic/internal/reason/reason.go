// Package reason says why a drop is good, or better than another. Each reason is a fact about the
// boards that the drops leave, which can be checked.
package reason

import (
	"puyo64/bot"
	"puyo64/lang"
)

// Reason is a fact with its figures.
type Reason struct {
	Kind   Kind
	Target int
	A, B   int // as the Kind says
	Ahead  int // how many pairs after the one in play it speaks of
}

// Kind is a sort of fact. "It" is the good or the better drop, and "yours" the one that was played.
type Kind uint8

// The kinds, about in the order in which they matter.
const (
	None        Kind = iota
	TopsOut          // yours tops out, and it does not
	MakesNow         // it makes the target, in a drop of A waves, and yours does not
	MoreWaves        // both make the target, it in A waves and yours in B
	WaitsFor         // yours makes the target in B waves; it leads to a target in A waves soon after
	SweepsMore       // both make the target; it sweeps A blocks and yours B
	Kills            // yours turns A more results into dead blocks than it does
	MakesSoon        // it leads to the target in A more pairs, and yours cannot
	Buries           // yours buries the number A, where no pair in sight can get at it, and it does not
	ChainsSoon       // it sets off A waves with a target in B more pairs, and yours cannot
	KeepsChain       // after it a number in sight, with a plus, can set off A waves, and after yours only B
	Builds           // its greatest open number is A, and yours is B
	FewerBlocks      // it leaves A blocks, and yours B
	Lower            // its stack is A rows high, and yours B
	MoreMerges       // the next pair merges in A placements after it, and in B after yours
	MoreOpen         // it leaves A numbers open, and yours B
	BuildsLater      // in B more pairs it can have the number A open, and yours none so great
	ClearsLater      // in B more pairs it can be down to A blocks, and yours cannot

	// These are of a drop by itself.
	LeadsTo   // it leads to the target in A more pairs
	KeepsOpen // it leaves the number A open
)

// Phrase returns the reason as a sentence.
func (r Reason) Phrase() lang.Phrase {
	switch r.Kind {
	case TopsOut:
		return lang.Phrasef("Your drop tops out.")
	case MakesNow:
		return lang.Phrasef("There is a %d to be made at once.", r.Target)
	case MoreWaves:
		return lang.Phrasef("The same pair makes %d in %d waves, not %d.", r.Target, r.A, r.B)
	case WaitsFor:
		return lang.Phrasef("Waiting makes %d in %d waves, not %d.", r.Target, r.A, r.B)
	case SweepsMore:
		return lang.Countf(r.A, "This %[2]d can sweep %[1]d block, not %[3]d.",
			"This %[2]d can sweep %[1]d blocks, not %[3]d.", r.Target, r.B)
	case Kills:
		return lang.Phrasef("Your drop turns a result into a dead block.")
	case MakesSoon:
		return lang.Countf(r.A, "The better drop makes %[2]d in %[1]d more pair; yours cannot.",
			"The better drop makes %[2]d in %[1]d more pairs; yours cannot.", r.Target)
	case Buries:
		return lang.Phrasef("Your drop buries your %d.", r.A)
	case ChainsSoon:
		return lang.Countf(r.B, "The better drop sets off %[2]d waves in %[1]d more pair; yours cannot.",
			"The better drop sets off %[2]d waves in %[1]d more pairs; yours cannot.", r.A)
	case KeepsChain:
		return lang.Phrasef("The better drop readies a cascade of %d waves; yours, of %d.", r.A, r.B)
	case Builds:
		return lang.Phrasef("The better drop leaves %d to build on; yours, %d.", r.A, r.B)
	case FewerBlocks:
		return lang.Countf(r.A, "The better drop leaves %d block, not %d.",
			"The better drop leaves %d blocks, not %d.", r.B)
	case Lower:
		return lang.Phrasef("Your drop stacks %d high, where %d would do.", r.B, r.A)
	case MoreMerges:
		return lang.Countf(r.A, "The better drop leaves the next pair %d way to merge, not %d.",
			"The better drop leaves the next pair %d ways to merge, not %d.", r.B)
	case MoreOpen:
		return lang.Countf(r.A, "The better drop leaves %d number open, not %d.",
			"The better drop leaves %d numbers open, not %d.", r.B)
	case BuildsLater:
		return lang.Countf(r.B, "The better drop builds %[2]d in %[1]d more pair; yours cannot.",
			"The better drop builds %[2]d in %[1]d more pairs; yours cannot.", r.A)
	case ClearsLater:
		return lang.Countf(r.B, "The better drop gets the blocks down to %[2]d in %[1]d more pair; yours cannot.",
			"The better drop gets the blocks down to %[2]d in %[1]d more pairs; yours cannot.", r.A)
	}
	return lang.Phrase{}
}

// Hint returns a reason from [For] as a sentence of advice.
func (r Reason) Hint() lang.Phrase {
	switch {
	case r.Kind == MakesNow && r.A > 1:
		return lang.Phrasef("It makes %d, in %d waves.", r.Target, r.A)
	case r.Kind == MakesNow:
		return lang.Phrasef("It makes %d.", r.Target)
	case r.Kind == LeadsTo:
		return lang.Countf(r.A, "%[2]d in %[1]d more pair.", "%[2]d in %[1]d more pairs.", r.Target)
	case r.Kind == KeepsOpen:
		return lang.Phrasef("It leaves %d to build on.", r.A)
	case r.Kind == Lower:
		return lang.Phrasef("It keeps the stack %d high.", r.A)
	}
	return lang.Phrase{}
}

// For returns what is good about the first of some drops. It is [None] if there are none, or if the
// first tops out.
func For(results []bot.Result) Reason {
	if len(results) == 0 || results[0].Board.ToppedOut() {
		return Reason{}
	}
	now := results[0]
	r := Reason{Target: now.Board.Laws().Target}
	pairs, _, makes := firstTarget(results)
	open := greatestOpen(&now.Board)
	switch {
	case now.Vanished > 0:
		return r.of(MakesNow, now.Waves, 0)
	case makes:
		return r.of(LeadsTo, pairs, 0)
	case open > 0:
		return r.of(KeepsOpen, open, 0)
	}
	return r.of(Lower, height(&now.Board), 0)
}

func (r Reason) of(kind Kind, a, b int) Reason {
	return Reason{Kind: kind, Target: r.Target, A: a, B: b}
}

func (r Reason) after(pairs int) Reason {
	r.Ahead = pairs
	return r
}

// firstTarget finds the first drop that makes the target, and returns how many came before it.
func firstTarget(results []bot.Result) (pairs, waves int, ok bool) {
	for i, result := range results {
		if result.Vanished > 0 {
			return i, result.Waves, true
		}
	}
	return 0, 0, false
}
