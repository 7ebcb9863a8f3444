package task

import (
	"testing"

	"puyo64/systems"
)

func TestAWorkingKeepsTheDeadBlockOfAResultBelowZero(t *testing.T) {
	puzzle, err := ParseOne("goal: make 48\narithmetic: school\npairs: 10+ 30+\n18 + - . .\n* * 11 . .\n")
	if err != nil {
		t.Fatal(err)
	}
	// 10 − 11 dies, and so holds the 30 up beside the plus.
	term := puzzle.WorkingOf([]systems.Placement{{Column: 2}, {Column: 2}}, 48)
	if term == nil || term.String() != "18 + 30" {
		t.Errorf("got %v", term)
	}
}
