package cli

import (
	"encoding/json"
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

func TestSimulateRefusesWhatItCannotPlay(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"--mode sokoban", 2, "--mode must be one of classic, endless"},
		{"--bot hard", 2, `one of random, greedy, preview, strong, not "hard"`},
		{"--mode versus --against human", 2, "--against in versus must be one of"},
		{"--against easy", 2, "classic has no rival"},
		{"--mode zen --rules -", 2, "zen takes no --rules"},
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
