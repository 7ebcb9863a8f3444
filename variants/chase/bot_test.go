package chase

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
)

// visit is a tile, with the number of steps to it and the first of them.
type visit struct {
	tile
	first direction
	steps int
}

// spread lists the tiles that can be reached by allowed steps, the nearest first.
func spread(from tile, allowed func(visit) bool) []visit {
	visits, seen := []visit{{tile: from}}, [rows][columns]bool{}
	seen[from.Row][from.Column] = true
	for i := 0; i < len(visits); i++ {
		for _, d := range directions {
			next := visit{d.step(visits[i].tile), cmp.Or(visits[i].first, d), visits[i].steps + 1}
			if !seen[next.Row][next.Column] && !strings.ContainsRune("#-", rune(layout[next.Row][next.Column])) && allowed(next) {
				visits, seen[next.Row][next.Column] = append(visits, next), true
			}
		}
	}
	return visits
}

// threats returns in how many steps a dangerous monster, which never turns back, can be on each tile.
// It has 0 where none can.
func (g game) threats() (soonest distances) {
	for _, e := range monsters(g.w) {
		from, behind := tileOf(e), motion.Get(e).heading.opposite()
		switch s := monster.Get(e).state; {
		case s == leaving:
			from = doorstep
		case s == escaping && engine.The(g.w, escape).left < second:
			behind = nowhere
		case s != chasing:
			continue
		}
		for _, v := range spread(from, func(v visit) bool { return v.first != behind }) {
			if steps := soonest.at(v.tile); *steps == 0 || v.steps < int(*steps) {
				*steps = uint8(v.steps + 1)
			}
		}
	}
	return soonest
}

// botWay heads for the nearest bean that it can reach before any monster, unless that way is a
// trap. Otherwise it takes the way with the most room. It is slow to turn back.
func (g game) botWay() direction {
	const margin, roomEnough, reluctance = 2, 5, 2500
	threats, room := g.threats(), [right + 1]int{}
	visits := spread(tileOf(g.player()), func(v visit) bool {
		steps := int(*threats.at(v.tile))
		return steps == 0 || steps > v.steps+margin
	})
	for _, v := range visits {
		room[v.first]++
		if thingAt(g.w, v.tile, gold) != nil {
			room[v.first] += roomEnough
		}
	}
	worth := func(v visit) int {
		worth := min(room[v.first], roomEnough) * 1000
		if thingAt(g.w, v.tile, bean) != nil {
			worth += 100 - v.steps
		}
		if v.first == motion.Get(g.player()).heading.opposite() {
			worth -= reluctance
		}
		return worth
	}
	return slices.MaxFunc(visits, func(a, b visit) int { return worth(a) - worth(b) }).first
}

// playOut lets the bot press a key on each new tile, and whenever it stands still.
func (g game) playOut() {
	for last := (tile{}); !g.Status().Over() && g.Tick() < 200*second; {
		action := engine.None
		if me := runner.Get(g.player()); tileOf(g.player()) != last || !me.moved && me.stall == 0 {
			action, last = actionFor[g.botWay()], tileOf(g.player())
		}
		g.Step(action)
	}
}

// The bot is simple and has one life, so it gets several games, each begun a little later.
func TestABotWinsTheMaze(t *testing.T) {
	const games = 8
	wins := 0
	for i := range games {
		g := begin(t, "1", "1")
		g.wait(170 + 13*i)
		if g.playOut(); g.Status() == components.Won {
			wins++
			equal(t, "beans", g.w.Count(bean), 0)
			equal(t, "every bean paid", g.Score() >= 240*10+4*50, true)
		}
	}
	t.Logf("won %d of %d", wins, games)
	equal(t, "won a game", wins > 0, true)
}
