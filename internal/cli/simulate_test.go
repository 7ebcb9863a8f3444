package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func simulated(t *testing.T, stdin, args string) (figures map[string]any) {
	t.Helper()
	got := try(simulateCommand, stdin, strings.Fields(args+" --json")...)
	if err := json.Unmarshal([]byte(got.out), &figures); err != nil || got.status != 0 || got.err != "" {
		t.Fatalf("%s: %v in %+v", args, err, got)
	}
	return figures
}

func TestSimulateGivesItsFiguresAsJSON(t *testing.T) {
	figures := simulated(t, "", "--mode sprint --bot greedy --games 3")
	for _, key := range []string{"games", "wins", "drops", "vanished", "median_score", "seconds"} {
		if value, _ := figures[key].(float64); value <= 0 {
			t.Errorf("%s is %v", key, figures[key])
		}
	}
	if other := simulated(t, "", "--mode sprint --bot greedy --games 3 --seed 9"); other["drops"] == figures["drops"] {
		t.Error("another seed gave the same games")
	}
}

func TestSimulateTriesARulesFile(t *testing.T) {
	figures := simulated(t, "[[stage]]\ngoal = 15\n", "--bot random --games 4 --rules -")
	if figures["wins"] != 4.0 || figures["drops"] != 12.0 {
		t.Errorf("got %v", figures)
	}
}

func TestSimulateSlipsAndCountsCascades(t *testing.T) {
	steady := simulated(t, "", "--mode daily --bot greedy --games 3")
	slipping := simulated(t, "", "--mode daily --bot greedy --games 3 --slips 50")
	if slipping["vanished"].(float64) >= steady["vanished"].(float64) {
		t.Errorf("made %v with slips, and %v without", slipping["vanished"], steady["vanished"])
	}
	if steady["cascades"].(map[string]any)["1"] == nil {
		t.Errorf("no drops of one wave in %v", steady["cascades"])
	}
}

func TestSimulateKeepsReplaysThatVerify(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	simulated(t, "", "--mode versus --bot greedy --against random --games 2 --seed 7 --replays "+dir)
	got := try(verifyCommand, "", filepath.Join(dir, "versus-7.json"), filepath.Join(dir, "versus-8.json"))
	if got.status != 0 || strings.Count(got.out, ", ok") != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestSimulateRefusesWhatItCannotPlay(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"--mode sokoban", 2, "--mode must be one of classic, "},
		{"--bot hard", 2, `one of random, greedy, preview, strong, not "hard"`},
		{"--mode versus --against human", 2, "--against in versus must be one of"},
		{"--against easy", 2, "classic has no rival"},
		{"--mode daily --rules -", 2, "daily takes no --rules"},
		{"--slips 101", 2, "--slips must be"},
		{"--mode versus --bot easy --slips 5", 2, "takes no --slips"},
		{"--option rival=easy", 2, "has no option"},
		{"--games 0", 2, "--games must be"},
		{"--max-pairs 0", 2, "--max-pairs must be"},
		{"rules.toml", 2, "follows --rules"},
		{"--rules missing.toml", 1, "missing.toml: "},
		{"--rules -", 1, "standard input: line 2: rows"},
	} {
		got := try(simulateCommand, "\nrows = 99\n", strings.Fields(c.args)...)
		if got.status != c.status || got.out != "" || !strings.Contains(got.err, c.says) {
			t.Errorf("%s: got %+v, want %d and %q", c.args, got, c.status, c.says)
		}
	}
}
