package chase

import (
	"testing"

	"puyo64/engine"
	"puyo64/view"
)

func TestAGoldBeanTurnsAndSlowsAllButTheWaiting(t *testing.T) {
	g := quiet(t, 1)
	out := []role{pursuer, ambusher, flanker}
	for _, r := range out {
		motion.Get(g.loose(r, chasing, at(10+2*int(r), 1), left)).along = 3000
	}
	g.feed(gold)
	for _, r := range out {
		e := monsters(g.w)[r]
		equal(t, "state", monster.Get(e).state, escaping)
		equal(t, "heading", motion.Get(e).heading, right)
		equal(t, "speed", g.percent(e), 50)
	}
	equal(t, "the one in the pen", monster.Get(monsters(g.w)[drifter]).state, recovering)
}

func TestEscapeTimeAndWarningFlashesByRound(t *testing.T) {
	for i, seconds := range []int{6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0} {
		g := quiet(t, i+1)
		e := g.loose(pursuer, chasing, at(11, 1), left)
		motion.Get(e).along = 3000
		g.feed(gold)
		equal(t, "reversed", motion.Get(e).heading, right)
		flashes, last := 0, view.Style(0)
		ticks := g.until(func() bool {
			style := monsterTile(g.w, *monster.Get(e)).Style
			if style&view.Lit != 0 && last == view.Scared {
				flashes++
			}
			last = style
			return monster.Get(e).state == chasing
		})
		equal(t, "ticks", ticks, seconds*second)
		equal(t, "flashes", flashes, []int{0, 3, 5}[min(seconds, 2)])
	}
}

func TestAnotherGoldBeanRestartsTheTime(t *testing.T) {
	g := quiet(t, 1)
	e := g.loose(pursuer, chasing, at(11, 1), left)
	g.feed(gold)
	g.wait(5 * second)
	g.feed(gold)
	equal(t, "ticks", g.untilState(e, chasing), 6*second)
}

func TestAnEscapingMonsterGoesTheOppositeWay(t *testing.T) {
	for name, c := range map[string]struct {
		player, monster tile
		heading, want   direction
	}{
		"at a crossing":                 {at(9, 5), at(5, 5), up, left},
		"turning back":                  {at(9, 19), at(11, 19), left, right},
		"on along a corridor":           {at(9, 19), at(11, 19), right, right},
		"farthest, if that is a wall":   {at(5, 9), at(7, 17), left, right},
		"the farther way from a corner": {at(5, 1), at(1, 1), left, down},
	} {
		g := quiet(t, 1)
		engine.The(g.w, escape).left = second
		g.put(g.player(), c.player, nowhere, 0)
		e := g.loose(ambusher, escaping, c.monster, c.heading)
		g.Step()
		equal(t, name, motion.Get(e).heading, c.want)
	}
}
