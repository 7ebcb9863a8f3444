package versus_test

import (
	"maps"
	"slices"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/systems"
	"puyo64/variants/junk"
	"puyo64/variants/versus"
)

type match struct {
	*engine.Session
	t    *testing.T
	sums [2]map[engine.EventKind]int // of each player's events: their values, or else their number
}

func begin(t *testing.T, seed uint64) *match { return beginFarApart(t, seed, 1) }

func (m *match) step(actions ...engine.Action) {
	m.Step(actions...)
	for event := range m.Events() {
		m.sums[event.Player][event.Kind] += max(event.Value, 1)
	}
}

// land drops a player's pair on an empty board, adds these blocks to it, and waits for the next pair.
func (m *match) land(player int, rows ...string) {
	w, actions := m.Worlds()[player], [2]engine.Action{}
	actions[player] = engine.Drop
	m.step(actions[:]...)
	for block := range w.All(components.Position) {
		block.Remove()
	}
	m.place(w, rows)
	for !w.Happened(engine.Dealt) && m.Status() == components.Playing {
		m.step()
	}
}

func (m *match) place(w *engine.World, rows []string) {
	board, err := engine.The(w, systems.Rules).ParseBoard(rows)
	if err != nil {
		m.t.Fatal(err)
	}
	systems.Place(w, &board)
}

func (m *match) topOut(player int) { m.land(player, slices.Repeat([]string{"* . . . ."}, 8)...) }

func (m *match) banner() string { return enginetest.Look(versus.Mode(), m.World()).Banner.Title }

func TestA64SendsJunkThatFallsTwoPairsLater(t *testing.T) {
	m := begin(t, 1)
	m.land(0, "* * . . .", "60 + 4 . .")
	if m.sums[0][engine.Sent] != 4 || m.sums[1][engine.Warned] != 4 {
		t.Fatalf("got %v", m.sums)
	}
	if m.land(1); m.sums[1][engine.Hurt] != 0 {
		t.Error("it fell after one pair")
	}
	if m.land(1); m.sums[1][engine.Hurt] != 4 || m.sums[0][engine.Hurt] != 0 {
		t.Errorf("got %v", m.sums)
	}
}

func TestA64CancelsBeforeItSends(t *testing.T) {
	for announced, want := range map[int]struct{ sent, fallen int }{1: {2, 0}, 3: {0, 0}, 9: {0, 6}} {
		m := begin(t, 1)
		junk.Announce(m.World(), announced)
		m.land(0, "60 + 4 . .")
		if m.land(0); m.sums[0][engine.Sent] != want.sent || m.sums[0][engine.Hurt] != want.fallen {
			t.Errorf("against %d: got %v, want %+v", announced, m.sums[0], want)
		}
	}
}

func TestBestOfThree(t *testing.T) {
	for _, c := range []struct {
		losers []int
		banner string
		status [2]components.Status
	}{
		{[]int{1}, "Player 1 won round 1", [2]components.Status{components.Cleared, components.Cleared}},
		{[]int{1, 0}, "Player 2 won round 2", [2]components.Status{components.Cleared, components.Cleared}},
		{[]int{1, 1}, "Player 1 won the match", [2]components.Status{components.Won, components.Lost}},
		{[]int{0, 1, 0}, "Player 2 won the match", [2]components.Status{components.Lost, components.Won}},
	} {
		m := begin(t, 1)
		for _, loser := range c.losers {
			m.step(engine.Continue, engine.Continue)
			m.topOut(loser)
		}
		if status := [2]components.Status{m.Status(), m.Worlds()[1].Progress().Status}; status != c.status || m.banner() != c.banner {
			t.Errorf("%v: got %v and %q", c.losers, status, m.banner())
		}
	}
}

func TestBothGetTheSamePairsInEveryRound(t *testing.T) {
	m := begin(t, 7)
	for round := range 3 {
		var dealt [2][]components.Deal
		junk.Announce(m.World(), 3)
		for player, w := range m.Worlds() {
			for range 8 + 3*player {
				dealt[player] = append(dealt[player], (*engine.The(w, components.Queue))[0])
				m.land(player)
			}
		}
		if !slices.Equal(dealt[0], dealt[1][:8]) {
			t.Errorf("round %d: %v", round+1, dealt)
		}
		m.topOut(round % 2)
		m.step(engine.Continue, engine.Continue)
	}
}

func TestMirroredInputEndsInADraw(t *testing.T) {
	for seed := range uint64(3) {
		m, pilot := begin(t, seed), bot.Bot(bot.Greedy).Pilot(bot.Pace{Press: 10, Pair: 120})
		for !m.Status().Over() {
			action := pilot(m.World())
			if m.Status() == components.Cleared {
				action = engine.Continue
			}
			m.step(action, action)
		}
		if m.Status() != components.Drawn || m.Worlds()[1].Progress().Status != components.Drawn || m.sums[0][engine.Sent] == 0 {
			t.Errorf("seed %d: %v, after %v", seed, m.Status(), m.sums)
		}
	}
}

func TestOvertimeBringsEverMoreJunkToBoth(t *testing.T) {
	m := begin(t, 1)
	for _, c := range []struct{ second, warned int }{{119, 0}, {121, 1}, {131, 3}, {141, 6}} {
		for m.Tick() < c.second*engine.TicksPerSecond {
			m.land(0)
			m.land(1)
		}
		if m.sums[0][engine.Warned] != c.warned || m.sums[1][engine.Warned] != c.warned {
			t.Errorf("after %d s: got %v, want %d each", c.second, m.sums, c.warned)
		}
	}
}

func TestABlastSendsNoJunk(t *testing.T) {
	blast := func(w *engine.World) {
		if w.Happened(engine.Landed) {
			for block := range w.All(components.Position) {
				systems.RemoveBlock(w, block)
			}
		}
	}
	mode := versus.Mode()
	mode.Schedule = mode.Schedule.InsertAfter("Input", engine.System{Name: "Blast", Run: blast})
	m := beginWith(t, mode, engine.Setup{})
	m.land(0)
	if m.sums[0][engine.Removed] != 2 || m.sums[0][engine.Sent] != 0 {
		t.Errorf("got %v", m.sums[0])
	}
}

func TestUnderCascadeScoringJunkGoesByTheWaves(t *testing.T) {
	m := beginWith(t, versus.Mode(), engine.Setup{Options: map[string]string{"scoring": "cascade"}})
	m.land(0, "32 . . . .", "+ . . . .", "16 . . . .", "+ . . . .", "8 + 8 . .")
	m.land(0)
	if m.sums[0][engine.Sent] != 2 || m.Score() != 400 {
		t.Errorf("two waves sent %d and paid %d", m.sums[0][engine.Sent], m.Score())
	}
}

func TestThePlainScoringLeavesAMatchsOptionsAsTheyWereReleased(t *testing.T) {
	for _, chosen := range []map[string]string{nil, {"scoring": "plain"}} {
		options := enginetest.Start(t, versus.Mode(), engine.Setup{Options: chosen}).Setup().Options
		if !maps.Equal(options, map[string]string{"rival": "easy"}) {
			t.Errorf("%v became %v", chosen, options)
		}
	}
}
