package chase

import (
	"slices"
	"testing"

	"puyo64/engine"
	"puyo64/view"
)

// corridors returns the tiles that the player can reach.
func (g game) corridors() []tile {
	reached := []tile{runnerStart}
	for i := 0; i < len(reached); i++ {
		for _, d := range directions {
			if next := d.step(reached[i]); open(g.w, reached[i], d) && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return reached
}

func TestPlayBeginsWithEverythingInPlace(t *testing.T) {
	g := begin(t, "1", "1")
	for shape, want := range map[view.Shape]int{view.Dot: 240, view.Gem: 4, view.Gate: 1, view.Runner: 1, view.Monster: 4, view.Prize: 0} {
		equal(t, "tiles of a shape", len(g.shown(shape)), want)
	}
	equal(t, "walls", len(g.shown(view.Barrier)), g.w.Count(wall))
	equal(t, "beans", engine.The(g.w, maze).beans, g.w.Count(bean))
	for e := range g.w.All(gold) {
		c := tileOf(e)
		equal(t, "gold is near a corner", min(c.Column, columns-1-c.Column)+min(c.Row, rows-1-c.Row) <= 4, true)
	}
}

func TestEveryBeanIsReachableAndThePenIsNot(t *testing.T) {
	g := begin(t, "1", "1")
	corridors := g.corridors()
	for e := range g.w.All(bean) {
		equal(t, "a bean is reachable", slices.Contains(corridors, tileOf(e)), true)
	}
	for _, member := range cast {
		equal(t, "a seat is reachable", slices.Contains(corridors, member.seat), false)
	}
}

func TestCorridorsAreNarrowAndHaveNoDeadEnds(t *testing.T) {
	g := begin(t, "1", "1")
	for _, c := range g.corridors() {
		exits := slices.DeleteFunc(slices.Clone(directions[:]), func(d direction) bool { return !open(g.w, c, d) })
		if len(exits) < 2 {
			t.Errorf("%v is a dead end", c)
		}
		if open(g.w, c, right) && open(g.w, c, down) && open(g.w, right.step(c), down) {
			t.Errorf("%v is the corner of an open square", c)
		}
	}
}

func TestTheTunnelWrapsBothWays(t *testing.T) {
	for heading, ends := range map[direction][2]tile{left: {at(0, 11), at(26, 11)}, right: {at(26, 11), at(0, 11)}} {
		g := quiet(t, 1)
		g.put(g.player(), ends[0], heading, 0)
		g.wait(4)
		equal(t, "tile", tileOf(g.player()), ends[1])
		halves := g.shown(view.Runner)
		equal(t, "halves on show", len(halves), 2)
		equal(t, "their distance", max(halves[0].At.X-halves[1].At.X, halves[1].At.X-halves[0].At.X), columns*view.Unit)
	}
}
