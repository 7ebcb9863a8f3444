package chase

import (
	"testing"

	"puyo64/engine"
)

// releases returns the tick in which each monster left the queue, as each runs one tick after another.
func (g game) releases(each func()) (ticks [roles]int) {
	g.loose(pursuer, recovering, cast[pursuer].seat, up)
	g.stayIn(0)
	for ticks[drifter] == 0 && !g.Status().Over() && g.Tick() < 60*second {
		each()
		for r := ambusher; r < roles; r++ {
			if ticks[r] == 0 && monster.Get(monsters(g.w)[r]).state != queued {
				ticks[r] = g.Tick()
			}
		}
	}
	return ticks
}

func TestBeansLetTheMonstersOut(t *testing.T) {
	for round, want := range map[int][roles]int{1: {0, 0, 30, 90}, 2: {0, 0, 0, 50}, 3: {}} {
		g := inRoundNumber(t, round)
		got := g.releases(func() {
			if g.Tick() == 0 {
				g.Step()
			} else {
				g.feed()
			}
		})
		for r := ambusher; r < roles; r++ {
			equal(t, "beans before "+cast[r].name, got[r]-1, want[r])
		}
	}
}

func TestMonstersComeOutAnywayWhenNoBeanIsEaten(t *testing.T) {
	g := inRoundNumber(t, 1)
	g.put(g.player(), outOfTheWay, nowhere, 0)
	equal(t, "ticks", g.releases(func() { g.Step() }), [roles]int{0, 1, 1 + 4*second, 1 + 8*second})
	equal(t, "idleTimeout in round 5", figuresOf(5).idleTimeout, 3*second)
}

func TestAWaitingMonsterMindsOnlyTheWalls(t *testing.T) {
	here, there, visited := quiet(t, 1), quiet(t, 1), map[tile]bool{}
	there.put(there.player(), doorstep, nowhere, 0)
	for range 5 * second {
		here.Step()
		there.Step(engine.Left)
		equal(t, "place", placeOf(monsters(there.w)[flanker]), placeOf(monsters(here.w)[flanker]))
		visited[tileOf(monsters(here.w)[ambusher])] = true
	}
	equal(t, "tiles paced under the gate", len(visited), 3)
}
