package cli

import (
	"errors"
	"io"
	"strings"
	"testing"

	"puyo64/internal/catalog"
)

// outcome is all that a user sees of a run.
type outcome struct {
	out, err string
	status   int
}

// try runs one command with the given standard input.
func try(c command, stdin string, args ...string) outcome {
	var out, errOut strings.Builder
	status := Main(append([]string{c.name}, args...), testEnv(stdin, &out, &errOut))
	return outcome{out.String(), errOut.String(), status}
}

func testEnv(stdin string, stdout, stderr io.Writer) Env {
	return Env{Program: "puyo64", Modes: catalog.Modes(), In: strings.NewReader(stdin), Out: stdout, Err: stderr}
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
		status := Main(strings.Fields(c.args), testEnv("", &out, &out))
		if status != c.status || !strings.Contains(out.String(), c.says) {
			t.Errorf("puyo64 %s: status %d and %q, want %d and %q", c.args, status, out.String(), c.status, c.says)
		}
	}
}

// fullDisk refuses every write, and counts them.
type fullDisk struct{ writes int }

func (d *fullDisk) Write([]byte) (int, error) {
	d.writes++
	return 0, errors.New("no space left")
}

func TestWorkStopsWhenTheOutputCannotBeWritten(t *testing.T) {
	for args, stdin := range map[string]string{
		"--help":                                 "",
		"solve --builtin":                        "",
		"simulate --games 1 --bot random --json": "",
		"simulate --games 1 --bot random":        "",
		"levels":                                 firstLevel + lastLevel,
		"resolve":                                "2 + 2 . .",
		"run":                                    "{}\n{}\n",
		"verify " + samples + "*.json":           "",
	} {
		var disk fullDisk
		var stderr strings.Builder
		status := Main(strings.Fields(args), testEnv(stdin, &disk, &stderr))
		if status != 1 || disk.writes != 1 || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("%s: status %d and %q after %d writes", args, status, &stderr, disk.writes)
		}
	}
}

func TestAFileThatIsNotUnicodeReadsWithOneNotice(t *testing.T) {
	got := try(levelsCommand, strings.Replace(firstLevel, "One", "Caf\xe9", 1)+lastLevel)
	noticed := strings.Count(got.err, "\n") == 1 && strings.Contains(got.err, "save it as UTF-8")
	if got.status != 0 || !strings.Contains(got.out, "Café") || !noticed {
		t.Errorf("got %+v", got)
	}
}
