package versus_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/variants/versus"
)

const delay = 60

func beginFarApart(t *testing.T, seed uint64, delay int) *match {
	setup := engine.Setup{Seed: seed, Options: map[string]string{"rival": "human"}, RivalDelay: delay}
	return beginWith(t, versus.Mode(), setup)
}

func beginWith(t *testing.T, mode engine.Mode, setup engine.Setup) *match {
	m := &match{enginetest.Start(t, mode, setup), t, [2]map[engine.EventKind]int{{}, {}}}
	m.step()
	return m
}

// overflow fills a column of a player's well, and has it judged in the next tick.
func (m *match) overflow(player int) {
	w := m.Worlds()[player]
	for block := range w.All(components.Position) {
		block.Remove()
	}
	m.place(w, slices.Repeat([]string{"* . . . ."}, 8))
	engine.The(w, components.Well).Phase = components.Ready
}

func (m *match) wait(ticks int) {
	for range ticks {
		m.step()
	}
}

func TestWhoeverTopsOutFirstLosesThoughTheNewsComesLater(t *testing.T) {
	for _, c := range []struct {
		first, gap int
		banner     string
	}{
		{0, 1, "Player 2 won round 1"},
		{1, 1, "Player 1 won round 1"},
		{1, delay - 1, "Player 1 won round 1"},
		{0, 0, "Round 1 is a draw"},
	} {
		m := beginFarApart(t, 1, delay)
		m.overflow(c.first)
		m.wait(c.gap)
		m.overflow(1 - c.first)
		m.wait(delay + 1 - c.gap)
		second := enginetest.Look(versus.Mode(), m.Worlds()[1]).Banner.Title
		if m.banner() != c.banner || second != c.banner {
			t.Errorf("%+v: the worlds say %q and %q", c, m.banner(), second)
		}
	}
}

func TestNewsFromTheRoundBeforeIsIgnored(t *testing.T) {
	const long = 5 * engine.TicksPerSecond // longer than the interval between rounds
	m := beginFarApart(t, 1, long)
	m.overflow(0)
	m.wait(long - 80)
	m.land(1, "60 + 4 . .")
	m.overflow(1)
	m.wait(2 * long)
	round := engine.The(m.World(), components.Well).Stage
	if m.sums[1][engine.Sent] == 0 || m.sums[0][engine.Warned] != 0 || round != 2 || m.Status() != components.Playing {
		t.Errorf("round %d is %v, after %v", round, m.Status(), m.sums)
	}
}

func TestBothWorldsStayInStepAtAnyDelay(t *testing.T) {
	rival := map[components.Status]components.Status{components.Won: components.Lost, components.Lost: components.Won}
	rapid.Check(t, func(rt *rapid.T) {
		seed := rapid.Uint64().Draw(rt, "seed")
		m := beginFarApart(t, seed, rapid.IntRange(2, 240).Draw(rt, "delay"))
		pilots := [2]engine.Pilot{bot.Random(seed).Pilot(bot.Pace{}), bot.Random(^seed).Pilot(bot.Pace{})}
		for !m.Status().Over() {
			first, second := m.Worlds()[0], m.Worlds()[1]
			impatient := pilots[0](first)
			if m.Status() == components.Cleared {
				impatient = engine.Continue
			}
			m.step(impatient, pilots[1](second))
			want, decided := rival[m.Status()]
			if !decided {
				want = m.Status()
			}
			if second.Progress().Status != want || m.Awaiting() && !m.Status().Over() {
				rt.Fatalf("tick %d: %v and %v", m.Tick(), m.Status(), second.Progress().Status)
			}
		}
	})
}
