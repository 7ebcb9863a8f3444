package chase

import (
	"slices"
	"testing"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

func TestBeansScoreAndStallThePlayer(t *testing.T) {
	for _, c := range []struct {
		on            tile
		points, stall int
	}{{at(1, 4), 10, 1}, {at(1, 3), 50, 3}} {
		g := quiet(t, 1)
		g.put(g.player(), c.on, up, 0)
		g.Step()
		equal(t, "score", g.Score(), c.points)
		equal(t, "beans left", g.w.Count(bean), allBeans-1)
		equal(t, "collected", g.w.Happened(engine.Collected), true)
		before := placeOf(g.player())
		equal(t, "stall", g.until(func() bool { return placeOf(g.player()) != before })-1, c.stall)
	}
}

func TestAPlayerWhoDidNotMoveEatsNothing(t *testing.T) {
	g := quiet(t, 1)
	g.put(g.player(), at(1, 1), up, 0)
	g.wait(10)
	equal(t, "score", g.Score(), 0)
}

func TestTheLastBeanOfEitherKindWinsEvenWithAMonsterThere(t *testing.T) {
	for _, tags := range [][]donburi.IComponentType{nil, {gold}} {
		g := quiet(t, 1)
		engine.The(g.w, campaign).rounds = 1
		engine.The(g.w, maze).beans = 2
		g.feed()
		equal(t, "with one left", g.Status(), components.Playing)
		g.loose(pursuer, chasing, runnerStart, left)
		g.feed(tags...)
		equal(t, "with none left", g.Status(), components.Won)
	}
}

func TestMonstersLeaveNoTrail(t *testing.T) {
	g := inRoundNumber(t, 3)
	before := slices.Concat(g.shown(view.Dot), g.shown(view.Gem), g.shown(view.Gate))
	g.wait(7 * second)
	equal(t, "unchanged", slices.Equal(slices.Concat(g.shown(view.Dot), g.shown(view.Gem), g.shown(view.Gate)), before), true)
	equal(t, "monsters", len(g.shown(view.Monster)), 4)
}

func TestAPrizeAppearsTwiceForNineOrTenSeconds(t *testing.T) {
	g, offers := quiet(t, 1), []int{}
	for eaten := 1; eaten < allBeans; eaten++ {
		if g.feed(); len(g.shown(view.Prize)) == 1 {
			offers = append(offers, eaten)
			stay := g.until(func() bool { return g.w.Count(prize) == 0 })
			equal(t, "stays long enough and no longer", stay >= 9*second && stay <= 10*second, true)
		}
	}
	equal(t, "offered after 70 and 170", slices.Equal(offers, []int{70, 170}), true)
}

func TestThePrizeIsWorthMoreInLaterRounds(t *testing.T) {
	for i, want := range []int{100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000} {
		g := quiet(t, i+1).sweep()
		engine.The(g.w, maze).beans = allBeans - 69
		g.feed()
		g.Step(engine.Up)
		g.wait(second)
		equal(t, "score", g.Score(), beanPoints+want)
		equal(t, "prizes", g.w.Count(prize), 0)
	}
}
