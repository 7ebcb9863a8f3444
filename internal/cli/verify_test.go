package cli

import (
	"strings"
	"testing"
)

func TestVerifyGoesOnPastABadFile(t *testing.T) {
	got := try(verifyCommand, `{"format": "puyo`, "../replay/testdata/v1/classic.json", "-", "../replay/testdata/v1/sokoban.json", "--share")
	lines := strings.Split(got.out, "\n")
	if got.status != 1 || got.err != "puyo64: standard input: is cut short\n" || len(lines) != 4 ||
		!strings.HasSuffix(lines[0], ", ok") || !strings.Contains(lines[0], ": classic, score 8") || lines[2] != "UrdrddrUUU" {
		t.Errorf("got %+v", got)
	}
}
