package chase

import (
	"testing"

	"puyo64/engine"
)

func TestAChasingMonsterTakesTheExitNearestItsTarget(t *testing.T) {
	for name, c := range map[string]struct {
		player, monster tile
		heading, want   direction
	}{
		"toward the player":         {at(5, 13), at(5, 5), right, down},
		"round a wall":              {at(7, 3), at(5, 5), right, right},
		"never back":                {at(1, 5), at(4, 5), right, right},
		"by distance, not by path":  {at(13, 13), at(13, 5), left, down},
		"not through the gate":      {at(13, 13), doorstep, left, left},
		"a tie goes up before left": {at(1, 3), at(3, 5), left, up},
		"left before down":          {at(1, 9), at(5, 5), left, left},
		"down before right":         {at(9, 9), at(5, 5), right, down},
	} {
		g := quiet(t, 1)
		g.stayIn(1)
		g.put(g.player(), c.player, nowhere, 0)
		e := g.loose(pursuer, chasing, c.monster, c.heading)
		g.Step()
		equal(t, name, motion.Get(e).heading, c.want)
	}
}

func TestTheFourPersonalities(t *testing.T) {
	g := quiet(t, 1)
	g.put(g.player(), at(5, 9), up, 0)
	g.loose(pursuer, chasing, at(9, 5), left)
	g.loose(drifter, chasing, at(5, 17), left)
	targets := func() (all [roles]tile) {
		for r, e := range monsters(g.w) {
			all[r] = target(g.w, e)
		}
		return all
	}
	equal(t, "scattering", targets(), [roles]tile{at(26, -1), at(0, -1), at(26, 21), at(0, 21)})
	g.stayIn(1)
	equal(t, "chasing", targets(), [roles]tile{at(5, 9), at(5, 5), at(1, 9), at(5, 9)})
	g.put(g.player(), at(5, 10), left, 0)
	equal(t, "nearer the drifter", targets(), [roles]tile{at(5, 10), at(1, 10), at(-3, 15), at(0, 21)})
}

func TestScatteringMonstersReachTheirCorners(t *testing.T) {
	g := inRoundNumber(t, 3)
	g.stayIn(0)
	g.put(g.player(), outOfTheWay, nowhere, 0)
	g.wait(7 * second)
	for r, e := range monsters(g.w) {
		equal(t, cast[r].name+" is near its corner", squaredDistance(tileOf(e), cast[r].corner) < 10*10, true)
	}
}

func TestThereIsNoSafePlaceToStand(t *testing.T) {
	for _, spot := range quiet(t, 1).corridors() {
		g := inRoundNumber(t, 1)
		g.put(g.player(), spot, nowhere, 0)
		if g.wait(60 * second); !g.Status().Over() {
			t.Errorf("%v is safe for a minute", spot)
		}
	}
}

func TestWavesAlternateAndTurnTheMonstersRound(t *testing.T) {
	for round, want := range map[int][7]int{
		1: {420, 1200, 420, 1200, 300, 1200, 300},
		4: {420, 1200, 420, 1200, 300, 1033 * 60, 1},
		5: {300, 1200, 300, 1200, 300, 1037 * 60, 1},
	} {
		g := quiet(t, round)
		g.Step()
		for wave, ticks := range want {
			equal(t, "scattering", scattering(g.w), wave%2 == 0)
			g.wait(ticks - 1)
			e := g.loose(pursuer, chasing, at(11, 1), left)
			motion.Get(e).along = 3000
			g.Step()
			equal(t, "turned round", motion.Get(e).heading, right)
			g.loose(pursuer, recovering, cast[pursuer].seat, up)
		}
		g.wait(100 * second)
		equal(t, "scattering at last", scattering(g.w), false)
	}
}

func TestTheWaveClockStopsDuringEscape(t *testing.T) {
	g := quiet(t, 1)
	g.feed(gold)
	equal(t, "ticks", g.until(func() bool { return !scattering(g.w) }), (6+7)*second)
}

func TestSpeedsByRound(t *testing.T) {
	for round, want := range map[int]speeds{
		1: {80, 90, 75, 50, 40}, 2: {90, 95, 85, 55, 45}, 4: {90, 95, 85, 55, 45},
		5: {100, 100, 95, 60, 50}, 20: {100, 100, 95, 60, 50}, 21: {90, 100, 95, 60, 50},
	} {
		g, got := quiet(t, round).sweep(), speeds{}
		g.put(g.player(), at(8, 19), right, 0)
		got.runner = g.percent(g.player())
		got.chasing = g.percent(g.loose(pursuer, chasing, at(11, 1), left))
		got.tunnels = g.percent(g.loose(pursuer, chasing, at(2, 11), left))
		engine.The(g.w, escape).left = second
		got.runnerInEscape = g.percent(g.player())
		got.escaping = g.percent(g.loose(pursuer, escaping, at(11, 1), left))
		equal(t, "speeds", got, want)
	}
}

func TestOnlyThePursuerHurriesNearTheEnd(t *testing.T) {
	for beans, want := range map[int]int{21: 75, 20: 80, 11: 80, 10: 85} {
		g := quiet(t, 1)
		engine.The(g.w, maze).beans = beans
		equal(t, "the pursuer", g.percent(g.loose(pursuer, chasing, at(11, 1), left)), want)
		equal(t, "the ambusher", g.percent(g.loose(ambusher, chasing, at(11, 1), left)), 75)
	}
}
