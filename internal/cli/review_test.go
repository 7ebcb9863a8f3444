package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func TestReviewJudgesAReplay(t *testing.T) {
	dir := t.TempDir()
	figures := simulated(t, "", "--mode daily --bot random --games 1 --replays "+dir)
	file := filepath.Join(dir, "daily-1.json")
	got := try(reviewCommand, "", file, "--json")
	var report struct {
		Moves, Accuracy float64
		Mistakes        []struct {
			Move                   int
			Played, Better, Reason string
		}
	}
	err := json.Unmarshal([]byte(got.out), &report)
	if err != nil || report.Moves != figures["drops"] || report.Accuracy > 70 || len(report.Mistakes) == 0 {
		t.Fatalf("%v in %+v", err, got)
	}
	worst := report.Mistakes[0]
	text := try(reviewCommand, "", file).out
	if worst.Move < 1 || !strings.Contains(text, worst.Played+", better "+worst.Better+". "+worst.Reason) {
		t.Errorf("no %+v in:\n%s", worst, text)
	}
}

func TestReviewSaysWhyItCannot(t *testing.T) {
	const samples = "../replay/testdata/v1/"
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{samples + "sokoban.json", 1, "sokoban.json: Sokoban has no review"},
		{samples + "zen.json --player 2", 1, "has no player 2"},
		{"--player 3", 2, "--player must be"},
		{"-", 1, "standard input: "},
	} {
		got := try(reviewCommand, "not a replay", strings.Fields(c.args)...)
		if got.status != c.status || got.out != "" || !strings.Contains(got.err, c.says) {
			t.Errorf("%s: got %+v, want %d and %q", c.args, got, c.status, c.says)
		}
	}
}
