package cli

import (
	"strings"
	"testing"
)

const samples = "../replay/testdata/v1/"

func TestVerifyGoesOnPastABadFile(t *testing.T) {
	got := try(verifyCommand, `{"format": "puyo`, samples+"classic.json", "-", samples+"sokoban.json", "--share")
	lines := strings.Split(got.out, "\n")
	if got.status != 1 || got.err != "puyo64: standard input: it is cut short\n" || len(lines) != 4 {
		t.Fatalf("got %+v", got)
	}
	if !strings.Contains(lines[0], ": classic, score 8") || !strings.HasSuffix(lines[0], ", ok") {
		t.Errorf("the first game's line is %q", lines[0])
	}
	if lines[2] != "UrdrddrUUU" {
		t.Errorf("the shared line is %q", lines[2])
	}
}

func TestVerifyExpandsAPattern(t *testing.T) {
	got := try(verifyCommand, "", samples+"s*.json")
	if got.status != 0 || strings.Count(got.out, ", ok\n") != 2 {
		t.Errorf("got %+v", got)
	}
}
