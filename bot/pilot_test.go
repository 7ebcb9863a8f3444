package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/endless"
)

// Whatever the speed and the pace, and wherever the pair is when a pilot takes over, the
// systems leave the board that the bot's choice leaves on a flat one.
func TestAPilotGetsWhereItsBotChose(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		seed := rapid.Uint64().Draw(rt, "seed")
		pace := bot.Pace{Press: rapid.IntRange(0, 20).Draw(rt, "press"), Pair: rapid.IntRange(0, 60).Draw(rt, "pair")}
		text := fmt.Sprintf("columns = %d\n[[stage]]\ngoal = 9999\nminus_percent = 30\nspeed = %d",
			rapid.IntRange(4, 8).Draw(rt, "columns"), rapid.IntRange(1, 30).Draw(rt, "speed"))
		session := enginetest.Start(t, classic.Mode(), engine.Setup{Seed: seed, Text: text})
		session.PlayTo(rapid.IntRange(0, 60).Draw(rt, "take over at"), nil)

		var expected *rules.Board
		random, w := bot.Random(seed), session.World()
		pilot := bot.Bot(func(s *bot.Situation) bot.Placement {
			p := random(s)
			left, right := p.Blocks(s.Pairs[0])
			expected = new(s.Board)
			expected.Drop(p.Column, left, right)
			return p
		}).Pilot(pace)
		for !session.Status().Over() {
			session.Step(pilot(w))
			if got := systems.Snapshot(w); expected != nil && w.Happened(engine.Dealt) && got != *expected {
				rt.Fatalf("got %q, want %q", got.Lines(), expected.Lines())
			}
		}
	})
}

func TestAPilotKeepsItsPace(t *testing.T) {
	session := enginetest.Start(t, endless.Mode(), engine.Setup{Seed: 1})
	pilot, dealt := bot.Bot(bot.Greedy).Pilot(bot.Pace{Press: 10, Pair: 90}), 0
	for engine.The(session.World(), components.Tally).Landed < 10 {
		action := pilot(session.World())
		if session.Step(action); action == engine.Drop && session.Tick()-dealt != 90 {
			t.Fatalf("dropped after %d ticks", session.Tick()-dealt)
		}
		if session.World().Happened(engine.Dealt) {
			dealt = session.Tick()
		}
	}
	for i, press := range session.Presses()[1:] {
		if gap := press.Tick - session.Presses()[i].Tick; gap < 10 {
			t.Fatalf("two keys %d ticks apart", gap)
		}
	}
}

func TestASuggestionIsNotBehindAWall(t *testing.T) {
	session := enginetest.Start(t, endless.Mode(), engine.Setup{})
	w := session.World()
	systems.Place(w, &situation(t, "", ". . * . .", ". . * . .", ". . * . .", ". . * + .", ". . * 48 .").Board)
	*engine.The(w, components.Queue) = []components.Deal{{Number: 16, Sign: components.Plus}}
	if _, _, ok := suggest(w); ok {
		t.Error("a suggestion with no pair in play")
	}
	session.Step()
	if column, blocks, _ := suggest(w); column+slices.Index(blocks[:], 16) != 3 {
		t.Errorf("from the top: %v at %d, want the 16 on the 48", blocks, column)
	}
	for range 3 {
		session.Step(engine.Down)
	}
	if column, _, _ := suggest(w); column != 0 {
		t.Errorf("from below the top of the wall: column %d", column)
	}
}

func BenchmarkHint(b *testing.B) {
	for _, mode := range []engine.Mode{classic.Mode(), endless.Mode()} {
		session, pilot := enginetest.Start(b, mode, engine.Setup{Seed: 1}), bot.Bot(bot.Greedy).Pilot(bot.Pace{})
		for w := session.World(); engine.The(w, components.Tally).Landed < 15 || !w.Happened(engine.Dealt); {
			session.Step(pilot(w))
		}
		b.Run(mode.ID, func(b *testing.B) {
			for b.Loop() {
				mode.Hint(session.World(), 1)
			}
		})
	}
}

// suggest returns the column of the left block and the two blocks, as Greedy would land the pair in play.
func suggest(w *engine.World) (column int, blocks [2]rules.Cell, ok bool) {
	s, ok := bot.Observe(w)
	if !ok {
		return 0, blocks, false
	}
	p := bot.Greedy(s)
	blocks[0], blocks[1] = p.Blocks(s.Pairs[0])
	return p.Column, blocks, true
}
