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
