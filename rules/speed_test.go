package rules_test

import (
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/variants/classic"
	"puyo64/variants/endless"
)

// move is a drop from a real game.
type move struct {
	column      int
	left, right rules.Cell
	// The board in both forms, if it does not follow from the move before: in a new game or
	// stage, or after junk.
	fast *rules.Board
	slow *plain
}

// movesFrom has a bot play a mode until it has made so many.
func movesFrom(t testing.TB, mode engine.Mode, count int) (moves []move) {
	var expected rules.Board
	watcher := bot.Bot(func(s *bot.Situation) bot.Placement {
		p := bot.Greedy(s)
		m := move{column: p.Column}
		if m.left, m.right = p.Blocks(s.Pairs[0]); s.Board != expected {
			m.fast, m.slow, expected = new(s.Board), new(plainOf(&s.Board)), s.Board
		}
		expected.Drop(m.column, m.left, m.right)
		moves = append(moves, m)
		return p
	})
	for seed := uint64(1); len(moves) < count; seed++ {
		session, pilot := enginetest.Start(t, mode, engine.Setup{Seed: seed}), watcher.Pilot(bot.Pace{})
		for !session.Status().Over() {
			if session.Status() == components.Cleared {
				session.Step(engine.Continue)
			}
			session.Step(pilot(session.World()))
		}
	}
	return moves[:count]
}

func (m *move) onFast(board *rules.Board) {
	if m.fast != nil {
		*board = *m.fast
	}
	board.Drop(m.column, m.left, m.right)
}

func (m *move) onSlow(board *plain) {
	if m.slow != nil {
		*board = *m.slow
	}
	board.drop(m.column, m.left, m.right)
}

func TestADropAllocatesNothing(t *testing.T) {
	moves := movesFrom(t, endless.Mode(), 200)
	var fast rules.Board
	var slow plain
	allocations := testing.AllocsPerRun(3, func() {
		for _, m := range moves {
			m.onFast(&fast)
			m.onSlow(&slow)
		}
	})
	if allocations != 0 || plainOf(&fast) != slow {
		t.Errorf("%v allocations, and the boards end as %q and %v", allocations, fast.Lines(), slow.cells)
	}
}

func BenchmarkDrop(b *testing.B) {
	const count = 4096
	for _, mode := range []engine.Mode{classic.Mode(), endless.Mode()} {
		moves := movesFrom(b, mode, count)
		b.Run(mode.ID+"/fast", func(b *testing.B) {
			var board rules.Board
			for i := uint(0); b.Loop(); i++ {
				moves[i%count].onFast(&board)
			}
		})
		b.Run(mode.ID+"/plain", func(b *testing.B) {
			var board plain
			for i := uint(0); b.Loop(); i++ {
				moves[i%count].onSlow(&board)
			}
		})
	}
}
