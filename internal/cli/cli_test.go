package cli

import (
	"strings"
	"testing"

	"puyo64/internal/program"
)

// outcome is all that a user sees of a run.
type outcome struct {
	out, err string
	status   int
}

// try runs one command with the given standard input.
func try(c command, stdin string, args ...string) outcome {
	var out, errOut strings.Builder
	err := c.run(args, Streams{strings.NewReader(stdin), &out, &errOut})
	status := program.Exit("puyo64", err, &errOut)
	return outcome{out.String(), errOut.String(), status}
}

func TestExitStatusAndMessage(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"--help", 0, "resolve"},
		{"--version", 0, "64 PuyoPuyo"},
		{"run --help", 0, "Usage: puyo64 run"},
		{"", 2, "name a command"},
		{"dance", 2, `no command "dance"`},
		{"run --fast", 2, "--fast"},
		{"run a b", 2, "one file"},
		{"run missing.jsonl", 1, "missing.jsonl: "},
		{"resolve .", 1, "is a folder"},
	} {
		var out strings.Builder
		status := Main(strings.Fields(c.args), Streams{strings.NewReader(""), &out, &out})
		if status != c.status || !strings.Contains(out.String(), c.says) {
			t.Errorf("puyo64 %s: status %d and %q, want %d and %q", c.args, status, out.String(), c.status, c.says)
		}
	}
}
