package classic_test

import (
	"slices"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/view"
)

// dealtOnto returns Classic with a pair in play at a column, above the rows.
func dealtOnto(t *testing.T, pair string, column int, rows ...string) *engine.Session {
	t.Helper()
	s, laws := enginetest.Start(t, classic.Mode(), engine.Setup{}), rules.Classic().Laws
	board, boardErr := laws.ParseBoard(rows)
	blocks, pairErr := laws.ParsePair(pair)
	if boardErr != nil || pairErr != nil {
		t.Fatal(boardErr, pairErr)
	}
	systems.Place(s.World(), &board)
	*engine.The(s.World(), components.Queue) = []components.Deal{systems.DealOf(blocks, column)}
	s.Step()
	return s
}

func TestGhostShowsTheArithmetic(t *testing.T) {
	for _, c := range []struct {
		row, pair string
		column    int
		mark      view.Mark
		lines     []string
	}{
		{"70 - . . 2", "4+", 2, view.Hit, []string{"70 − (4 + 2) = 64"}},
		{". . 62 . .", "4+", 0, view.Over, []string{"4 + 62 = 66"}},
		{". . 4 . .", "4-", 0, view.Zero, []string{"4 − 4 = 0"}},
		{". . 4 . .", "2+", 0, view.Under, []string{"2 + 4 = 6"}},
		{". . . . 4", "2+", 0, view.NoResult, nil},
	} {
		ghost := enginetest.Look(classic.Mode(), dealtOnto(t, c.pair, c.column, c.row).World()).Ghost
		if ghost.Mark != c.mark || !slices.Equal(ghost.Lines, c.lines) || ghost.Tiles[1].At != view.Cell(c.column+1, 7) {
			t.Errorf("%s onto %q: %+v", c.pair, c.row, ghost)
		}
	}
}

func TestGhostForetellsWhatTheSystemsThenDo(t *testing.T) {
	mode, merges := classic.Mode(), 0
	for seed := range uint64(40) {
		s, random := enginetest.Start(t, mode, engine.Setup{Seed: seed}), engine.NewRand(seed)
		var foretold []string
		for s.Status() == components.Playing {
			action := []engine.Action{engine.Left, engine.Right, engine.Flip, engine.Drop}[random.Intn(4)]
			if _, inPlay := systems.PairOf(s.World()); inPlay {
				if len(foretold) > 0 {
					t.Fatalf("seed %d: %q never came", seed, foretold)
				}
				if action == engine.Drop {
					foretold = enginetest.Look(mode, s.World()).Ghost.Lines
				}
			}
			s.Step(action)
			for event := range s.Events() {
				if event.Kind != engine.Merged {
					continue
				}
				if len(foretold) == 0 || foretold[0] != event.Text {
					t.Fatalf("seed %d: merged %q, foretold %q", seed, event.Text, foretold)
				}
				foretold, merges = foretold[1:], merges+1
			}
		}
	}
	if merges < 100 {
		t.Errorf("only %d merges were seen", merges)
	}
}

func TestBigTilesShowWhatTheyNeed(t *testing.T) {
	for value, want := range map[rules.Cell]string{8: "", 32: "+32", 58: "+6", 70: "−6"} {
		if got := classic.Tile(rules.Classic().Laws, value, view.Point{}).Note; got != want {
			t.Errorf("%d needs %q, want %q", value, got, want)
		}
	}
}

func TestPointingDropsOnlyWhereThePairCanGo(t *testing.T) {
	s := dealtOnto(t, "2+", 0, slices.Repeat([]string{". . * . ."}, 7)...)
	want := []engine.Action{engine.Right, engine.Right, engine.Right, engine.Drop}
	if got := classic.Point(s.World(), view.Cell(4, 7), true); !slices.Equal(got, want) {
		t.Errorf("over the stack: %v", got)
	}
	s.Step(engine.Down)
	if got := classic.Point(s.World(), view.Cell(4, 7), true); slices.Contains(got, engine.Drop) {
		t.Errorf("behind the stack: %v", got)
	}
}
