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

func TestVerifyPrintsATableAndStillNamesALineThatItCannotOpen(t *testing.T) {
	got := try(verifyCommand, "", "../intake/testdata/class-lost-link.txt", "--csv")
	rows := strings.Split(got.out, "\r\n")
	if got.status != 1 || !strings.Contains(got.err, "line 2, Pupil2") || len(rows) != 5 ||
		!strings.HasPrefix(rows[0], "\ufeffName,#1") || !strings.HasPrefix(rows[1], "Pupil1,solved,") {
		t.Errorf("got %+v", got)
	}
	got = try(verifyCommand, "", samples+"classic.json", "--csv")
	if got.status != 1 || got.out != "" || !strings.Contains(got.err, "holds no hand-in") {
		t.Errorf("got %+v", got)
	}
}

func TestVerifyExpandsAPattern(t *testing.T) {
	got := try(verifyCommand, "", samples+"s*.json")
	if got.status != 0 || strings.Count(got.out, ", ok\n") != 2 {
		t.Errorf("got %+v", got)
	}
}
