package cli

import (
	"strings"
	"testing"
)

func TestResolveShowsEachWave(t *testing.T) {
	got := try(resolveCommand, "\ufeff# a cascade\r\n.\t+ 58 . .\r\n\r\n8 − 2 . .\r\n")
	want := `Start
. + 58 . .
8 - 2 . .

Wave 1, rows
  8 - 2 = 6
6 + 58 . .

Wave 2, rows
  6 + 58 = 64, vanishes
(empty)

1 vanished, 0 points
`
	if got != (outcome{out: want}) {
		t.Errorf("got %+v, want %s", got, want)
	}
}

func TestResolveNamesTheLineOfAMistake(t *testing.T) {
	got := try(resolveCommand, "2 . . . .\n\n2 \x1b[2J . . .\n")
	if got.status != 1 || !strings.Contains(got.err, `standard input: line 3: "\x1b[2J" is not a block`) {
		t.Errorf("got %+v", got)
	}
}
