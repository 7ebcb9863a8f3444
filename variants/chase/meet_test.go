package chase

import (
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

func TestTheMonstersStateDecidesAMeeting(t *testing.T) {
	type outcome struct {
		status components.Status
		score  int
	}
	for as, want := range map[state]outcome{
		chasing: {components.Lost, 0}, escaping: {components.Playing, 200},
		returning: {}, recovering: {}, queued: {}, leaving: {},
	} {
		g := quiet(t, 1)
		g.loose(drifter, as, runnerStart, left)
		g.Step()
		equal(t, "outcome", outcome{g.Status(), g.Score()}, want)
	}
}

func TestNobodySlipsThroughHeadOn(t *testing.T) {
	swaps := 0
	for along := -tileLength / 2; along < tileLength/2; along += 100 {
		g := quiet(t, 1).sweep()
		g.stayIn(1)
		g.put(g.player(), at(10, 19), right, along)
		e := g.loose(pursuer, chasing, at(13, 19), left)
		g.wait(20)
		equal(t, "banner", g.look().Banner.Title, "Caught by Snap!")
		if tileOf(e) != tileOf(g.player()) {
			swaps++
		}
	}
	equal(t, "some of these meetings were swaps", swaps > 0, true)
}

func TestThePlayerMovesBeforeTheMeetingAndTheMonstersAfter(t *testing.T) {
	g := quiet(t, 1).sweep()
	g.put(g.player(), at(10, 19), right, tileLength/2)
	g.loose(pursuer, chasing, at(10, 19), right)
	g.Step()
	equal(t, "after stepping out of its tile", g.Status(), components.Playing)

	g = quiet(t, 1)
	e := g.loose(pursuer, chasing, right.step(runnerStart), left)
	g.until(func() bool { return tileOf(e) == runnerStart })
	equal(t, "as it arrives", g.Status(), components.Playing)
	g.Step()
	equal(t, "a tick later", g.Status(), components.Lost)
}

func TestMonstersOnOneGoldBeanPayDoubleEachTime(t *testing.T) {
	g := quiet(t, 1)
	catch := func(r role) int {
		before := g.Score()
		g.loose(r, escaping, runnerStart, left)
		g.Step()
		return g.Score() - before
	}
	g.feed(gold)
	equal(t, "ladder", [4]int{catch(0), catch(1), catch(2), catch(3)}, [4]int{200, 400, 800, 1600})
	g.feed(gold)
	equal(t, "after another gold bean", catch(0), 200)
}

func TestAnEatenMonsterWaitsThreeSecondsInThePenAndComesOutChasing(t *testing.T) {
	for i, from := range quiet(t, 1).corridors() {
		g, r := quiet(t, 1), role(i)%roles
		g.put(g.player(), from, nowhere, 0)
		e := g.loose(r, escaping, from, left)
		engine.The(g.w, escape).left = forever
		g.Step()
		g.put(g.player(), runnerStart, nowhere, 0)
		equal(t, "style", monsterTile(g.w, *monster.Get(e)).Style, view.Faint)
		equal(t, "home within four seconds", g.untilState(e, recovering) < 4*second, true)
		equal(t, "seat", tileOf(e), cast[r].seat)
		equal(t, "wait", g.untilState(e, leaving), 3*second)
		g.untilState(e, chasing)
		equal(t, "out", tileOf(e), doorstep)
	}
}
