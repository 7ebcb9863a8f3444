package rules_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"puyo64/rules"
)

func TestABoardIsWrittenWithoutItsEmptyRows(t *testing.T) {
	board := parse(t, classicLaws, ". . . . ./ 2\t−  . . */08 + — . 72")
	if got, want := written(&board), "2 - . . */8 + - . 72"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if board.At(0, 7) != 8 || board.Height(0) != 2 || board.Height(3) != 0 {
		t.Error("the rows given are not the bottom ones")
	}
}

func TestAMistakeInABoardNamesItsRow(t *testing.T) {
	for rows, says := range map[string]string{
		"2 + 4":                              "row 1: a row has 5 cells",
		". . . . ./2+4 . . . .":              `row 2: "2+4" is not a block`,
		"-2 . . . .":                         "not a block",
		"0 . . . .":                          "cannot be 0",
		"64 . . . .":                         "cannot be 64",
		"10000001 . . . .":                   "over the limit",
		strings.Repeat("./", 8):              "row 9: a board has at most 8 rows",
		strings.Repeat("9", 99) + " . . . .": "over the limit",
	} {
		if _, err := classicLaws.ParseBoard(strings.Split(rows, "/")); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %q", rows, err, says)
		}
	}
}

func TestParsePair(t *testing.T) {
	for word, want := range map[string]string{"4+": "4+", "16−": "16-"} {
		if pair, err := classicLaws.ParsePair(word); err != nil || pair.String() != want {
			t.Errorf("%q: got %v, %v", word, pair, err)
		}
	}
	for _, word := range []string{"", "4", "+", "+4", "4*", "4++", "0+", "64-"} {
		if pair, err := classicLaws.ParsePair(word); err == nil {
			t.Errorf("%q was read as %v", word, pair)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, seed := range []string{"2 + 4 . .", ". + 58 . .\n8 − 2 . *", "10000000 + 10000000 - 1", "0 64 x", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, err := sweeping.ParseBoard(strings.Split(text, "\n"))
		if err != nil {
			if _, ok := errors.AsType[*rules.RowError](err); !ok || strings.ContainsFunc(err.Error(), func(r rune) bool { return r < ' ' }) {
				t.Fatalf("%q names no row, or holds a control code", err)
			}
			return
		}
		if again, err := sweeping.ParseBoard(board.Lines()); err != nil || again != board || !slices.Equal(again.Lines(), board.Lines()) {
			t.Fatalf("%q is not read back: %v", board.Lines(), err)
		}
		slow := plainOf(&board)
		if board.Resolve() != slow.resolve() || plainOf(&board) != slow {
			t.Fatalf("resolves to %q, and plainly to %v", board.Lines(), slow.cells)
		}
	})
}
