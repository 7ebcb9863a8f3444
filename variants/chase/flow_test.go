package chase

import (
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/view"
)

func (g game) lives() int { return engine.The(g.w, campaign).lives }

func (g game) eatTheLastBean() {
	engine.The(g.w, life).phase, engine.The(g.w, maze).beans = loop, 1
	g.feed()
}

func TestOneLifeAndOneMazeByDefault(t *testing.T) {
	for want, end := range map[components.Status]func(game){components.Lost: game.beCaught, components.Won: game.eatTheLastBean} {
		session := enginetest.Start(t, Mode(), engine.Setup{})
		end(game{session, t, session.World()})
		equal(t, "status", session.Status(), want)
	}
}

func TestLosingALifeResetsAllButTheBeans(t *testing.T) {
	g := begin(t, "3", "1")
	fresh := g.shown(view.Monster)
	g.Step(engine.Left)
	g.wait(2 * second)
	for lives := 2; lives > 0; lives-- {
		g.beCaught()
		equal(t, "caption", g.look().Caption, "Caught by Pinch!")
		equal(t, "hurt", g.w.Happened(engine.Hurt), true)
		g.wait(caughtTicks)
		equal(t, "lives", g.lives(), lives)
		equal(t, "life", *engine.The(g.w, life), lifeData{phase: ready, wait: readyTicks})
		equal(t, "the player", *motion.Get(g.player()), motionData{from: runnerStart})
		for i, tile := range g.shown(view.Monster) {
			equal(t, "a monster", tile.At, fresh[i].At)
		}
		equal(t, "beans", g.w.Count(bean), allBeans-6)
	}
	g.beCaught()
	equal(t, "status", g.Status(), components.Lost)
}

func TestOneExtraLifeAtTenThousand(t *testing.T) {
	for lives, want := range map[string][3]int{"3": {3, 4, 4}, "1": {1, 1, 1}} {
		g := begin(t, lives, "1")
		for i, score := range []int{9990, 10000, 20000} {
			g.w.Progress().Score = score
			g.Step()
			equal(t, "lives", g.lives(), want[i])
		}
	}
}

func TestRoundsFollowOnAFreshMaze(t *testing.T) {
	g := begin(t, "1", "3")
	entities := g.w.Count(components.Position)
	for round := 2; round <= 3; round++ {
		g.eatTheLastBean()
		g.wait(10 * second)
		equal(t, "status", g.Status(), components.Cleared)
		equal(t, "waits for a key", g.Awaiting(), true)
		g.Step(engine.Continue)
		equal(t, "announced", g.w.Events()[0], engine.Event{Kind: engine.Advanced, Value: round})
		equal(t, "figures", *engine.The(g.w, inForce), figuresOf(round))
		equal(t, "entities", g.w.Count(components.Position), entities)
		equal(t, "score", g.Score(), (round-1)*beanPoints)
	}
	g.eatTheLastBean()
	equal(t, "status", g.Status(), components.Won)
}

func TestRoundsAndLivesAreShownWithoutTakingMorePanels(t *testing.T) {
	for options, want := range map[[2]string]string{
		{"1", "1"}:     "Score 0, Beans left 244, Gold time 0 s, ",
		{"3", "5"}:     "Score 0, Beans left 244 round 1 of 5, Lives 3, ",
		{"1", endless}: "Score 0, Beans left 244 round 1, Gold time 0 s, ",
	} {
		b := begin(t, options[0], options[1]).look()
		got := ""
		for _, panel := range append(b.Left, b.Right...) {
			got += strings.TrimSpace(panel.Label+" "+panel.Value+" "+panel.Note) + ", "
		}
		equal(t, "panels", got, want)
	}
}
