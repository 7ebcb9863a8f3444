package reason

import (
	"slices"

	"puyo64/bot"
	"puyo64/rules"
)

// Choice is a drop that was played, and a better plan for the same situation.
type Choice struct {
	*bot.Situation
	Played bot.Placement
	Better []bot.Placement // as far ahead as a reason may promise
}

// comparison is a choice with what its drops do.
type comparison struct {
	Choice
	Reason
	yours, its bot.Result   // of the pair in play alone, before anything else falls
	ahead      []bot.Result // of the whole better plan
}

// Against returns the weightiest fact that speaks for the better drop. Its kind is [None] if nothing
// simple tells the drops apart.
func Against(choice Choice) Reason {
	c := comparison{
		Choice: choice,
		Reason: Reason{Target: choice.Board.Laws().Target},
		yours:  dropped(choice.Board, choice.Pairs[0], choice.Played),
		its:    dropped(choice.Board, choice.Pairs[0], choice.Better[0]),
		ahead:  choice.Imagine(choice.Better...),
	}
	finders := []func() Reason{
		c.ofLosing, c.ofTargets, c.ofWaste, c.ofCascades, c.ofWhatFollows, c.ofTheBoards, c.ofLaterBoards,
	}
	for _, find := range finders {
		reason := find()
		if reason.Kind != None {
			return reason
		}
	}
	return Reason{}
}

func (c *comparison) ofLosing() Reason {
	afterYours := c.Imagine(c.Played)[0].Board
	if afterYours.ToppedOut() && !c.ahead[0].Board.ToppedOut() {
		return c.of(TopsOut, 0, 0)
	}
	return Reason{}
}

func (c *comparison) ofTargets() Reason {
	later, laterWaves, makesLater := firstTarget(c.ahead)
	both := c.its.Vanished > 0 && c.yours.Vanished > 0
	switch {
	case c.its.Vanished > 0 && c.yours.Vanished == 0:
		return c.of(MakesNow, c.its.Waves, 0)
	case both && c.its.Waves > c.yours.Waves && c.paysForWaves():
		return c.of(MoreWaves, c.its.Waves, c.yours.Waves)
	case both && c.its.Swept > c.yours.Swept:
		return c.of(SweepsMore, c.its.Swept, c.yours.Swept)
	case !both && c.yours.Vanished > 0 && makesLater && laterWaves > c.yours.Waves && c.paysForWaves():
		return c.of(WaitsFor, laterWaves, c.yours.Waves).after(later)
	}
	return Reason{}
}

// paysForWaves reports whether a long cascade earns more in this game than a short one.
func (c *comparison) paysForWaves() bool {
	earn := c.Evaluation.Earn
	inWaves := func(waves int) bot.Drop { return bot.Drop{Outcome: rules.Outcome{Waves: waves, Vanished: 1}} }
	return earn != nil && earn(inWaves(2)) > earn(inWaves(1))
}

// ofWaste looks for a result that dies. A sweep could hide one, so it looks only at drops without.
func (c *comparison) ofWaste() Reason {
	deaths := count(&c.yours.Board, isDead) - count(&c.its.Board, isDead)
	if deaths > 0 && c.yours.Swept == 0 && c.its.Swept == 0 {
		return c.of(Kills, deaths, 0)
	}
	return Reason{}
}

func (c *comparison) ofCascades() Reason {
	if !c.paysForWaves() {
		return Reason{}
	}
	pairs, waves, makes := firstTarget(c.ahead)
	asLong := func(r bot.Result) bool { return makesTarget(r) && r.Waves >= waves }
	if makes && pairs > 0 && waves > 1 && !c.canReach([]bot.Placement{c.Played}, pairs, asLong) {
		return c.of(ChainsSoon, waves, pairs).after(pairs)
	}
	its, yours := c.longestCascade(c.its.Board), c.longestCascade(c.yours.Board)
	if its > max(yours, 1) {
		return c.of(KeepsChain, its, yours)
	}
	return Reason{}
}

func (c *comparison) ofWhatFollows() Reason {
	pairs, _, makes := firstTarget(c.ahead)
	if makes && !c.canReach([]bot.Placement{c.Played}, pairs, makesTarget) {
		return c.of(MakesSoon, pairs, 0).after(pairs)
	}
	return Reason{}
}

func makesTarget(result bot.Result) bool { return result.Vanished > 0 }

// canReach reports whether a plan's last drop, or one of at most so many more, can have some result.
func (c *comparison) canReach(plan []bot.Placement, pairs int, wanted func(bot.Result) bool) bool {
	results := c.Imagine(plan...)
	last := results[len(results)-1]
	if wanted(last) || pairs == 0 || last.Board.ToppedOut() {
		return wanted(last)
	}
	return slices.ContainsFunc(c.Placements(), func(next bot.Placement) bool {
		return c.canReach(append(slices.Clip(plan), next), pairs-1, wanted)
	})
}

// ofLaterBoards looks along the better plan for a board that is out of the played drop's reach.
func (c *comparison) ofLaterBoards() Reason {
	played := []bot.Placement{c.Played}
	for pairs := 1; pairs < len(c.ahead); pairs++ {
		greatest := greatestOpen(&c.ahead[pairs].Board)
		blocks := count(&c.ahead[pairs].Board, isBlock)
		asGreat := func(r bot.Result) bool { return greatestOpen(&r.Board) >= greatest || makesTarget(r) }
		asFew := func(r bot.Result) bool { return count(&r.Board, isBlock) <= blocks }
		switch {
		case !c.canReach(played, pairs, asGreat):
			return c.of(BuildsLater, greatest, pairs).after(pairs)
		case !c.canReach(played, pairs, asFew):
			return c.of(ClearsLater, blocks, pairs).after(pairs)
		}
	}
	return Reason{}
}

// longestCascade returns the most waves that one of the numbers in sight, with a plus, would set off.
func (c *comparison) longestCascade(board rules.Board) (waves int) {
	if board.ToppedOut() {
		return 0
	}
	for _, pair := range c.Pairs {
		pair.Operator = rules.Plus
		for _, p := range c.Placements() {
			waves = max(waves, dropped(board, pair, p).Waves)
		}
	}
	return waves
}

func (c *comparison) ofTheBoards() Reason {
	its, yours := &c.its.Board, &c.yours.Board
	greatest := greatestOpen(&c.Board)
	buried := func(board *rules.Board) bool { return buriedCopies(board, greatest) > buriedCopies(&c.Board, greatest) }
	dugOut := func(r bot.Result) bool { return !buried(&r.Board) }
	staysBuried := func() bool { return !c.canReach([]bot.Placement{c.Played}, len(c.Better)-1, dugOut) }
	switch {
	case greatest*4 >= c.Target && buried(yours) && !buried(its) && staysBuried():
		return c.of(Buries, greatest, 0)
	case greatestOpen(its) > greatestOpen(yours) && greatestOpen(yours) > 0 && c.yours.Vanished == 0:
		return c.of(Builds, greatestOpen(its), greatestOpen(yours))
	case count(its, isBlock) < count(yours, isBlock):
		return c.of(FewerBlocks, count(its, isBlock), count(yours, isBlock))
	case height(its) < height(yours):
		return c.of(Lower, height(its), height(yours))
	case len(openNumbers(its)) > len(openNumbers(yours)):
		return c.of(MoreOpen, len(openNumbers(its)), len(openNumbers(yours)))
	case c.waysToMerge(c.Better[0]) > c.waysToMerge(c.Played):
		return c.of(MoreMerges, c.waysToMerge(c.Better[0]), c.waysToMerge(c.Played))
	}
	return Reason{}
}

// waysToMerge counts the placements in which the next pair would merge after a drop.
func (c *comparison) waysToMerge(first bot.Placement) (ways int) {
	if len(c.Pairs) < 2 {
		return 0
	}
	for _, next := range c.Placements() {
		results := c.Imagine(first, next)
		if len(results) == 2 && results[1].Waves > 0 {
			ways++
		}
	}
	return ways
}
