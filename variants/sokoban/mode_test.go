package sokoban

import (
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/view"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, Mode())
}

// play starts a level and makes the moves of a LURD string.
func play(t *testing.T, level, moves string) *engine.Session {
	t.Helper()
	s := enginetest.Start(t, Mode(), engine.Setup{Text: level})
	for _, letter := range strings.ToLower(moves) {
		s.Play(actions[strings.IndexRune(walkLetters, letter)])
	}
	return s
}

func seen(s *engine.Session) view.Board { return enginetest.Look(Mode(), s.World()) }

// sketch spells what the look shows, with bars between the rows and - for floor.
func sketch(s *engine.Session) string {
	b := seen(s)
	things := map[view.Shape]board.Cell{
		view.Wall: board.Wall, view.Floor: board.Inside, view.Goal: board.Goal, view.Crate: board.Box, view.Walker: board.Player,
	}
	cells := map[view.Point]board.Cell{}
	for _, tile := range b.Tiles {
		cells[tile.At] |= things[tile.Shape]
	}
	rows := make([]string, b.Rows)
	for row := range rows {
		for column := range b.Columns {
			if cell := cells[view.Cell(column, row)]; cell == board.Inside {
				rows[row] += "-"
			} else {
				rows[row] += string(board.Symbol(cell))
			}
		}
	}
	return strings.Join(rows, "|")
}

// corridor puts walls round one row.
func corridor(row string) string {
	wall := strings.Repeat("#", len(row)+2)
	return wall + "|#" + row + "#|" + wall
}

func TestALevelIsIdentifiedByItsBoardAlone(t *testing.T) {
	identify := Mode().Identify
	const want = "######\n#@$ .#\n######\n"
	if got := identify(corridor("@$-.") + "\nTitle: Hall\nAuthor: Ann\nPar: 2"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := identify("no level"); got != "no level" {
		t.Errorf("an unreadable level is identified as %q", got)
	}
}

// A step should cost the same among few crates as among many.
func BenchmarkStep(b *testing.B) {
	for name, rows := range map[string]string{"50 crates": "1", "500 crates": "10"} {
		b.Run(name, func(b *testing.B) {
			s := enginetest.Start(b, Mode(), engine.Setup{Text: "52#|#@49-#|" + rows + "(#50$#|#50.#|)52#"})
			for b.Loop() {
				s.Step(engine.Right)
				s.Step(engine.Left)
			}
		})
	}
}
