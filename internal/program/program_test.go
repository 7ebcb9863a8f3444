package program_test

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"puyo64/internal/program"
)

// parse reads a command line, and returns its --level, what it says on standard error, and its exit status.
func parse(stdout io.Writer, args ...string) (level int, says string, status int) {
	flags := program.NewFlags()
	flags.IntVar(&level, "level", 0, "level `N`")
	flags.String("rules", "", "rules `FILE`")
	var stderr strings.Builder
	status = program.Exit("game", program.Parse(flags, args, "Usage", stdout), &stderr)
	return level, stderr.String(), status
}

func TestNumbersAreDecimal(t *testing.T) {
	for written, want := range map[string]int{"010": 10, "08": 8, "000": 0, "-010": -10, "100": 100, "0x10": 16} {
		level, says, _ := parse(io.Discard, "--level", written)
		if level != want || says != "" {
			t.Errorf("--level %s is %d, want %d; it says %q", written, level, want, says)
		}
	}
}

func TestWrongUsageNamesTheRemedy(t *testing.T) {
	for args, want := range map[string]string{
		"-help":       "-help needs two dashes: write --help",
		"-level=3":    "-level needs two dashes: write --level",
		"--rules=":    "--rules was given an empty name",
		"--level ten": `--level cannot be "ten"`,
		"--fast":      "unknown flag: --fast",
	} {
		_, says, status := parse(io.Discard, strings.Fields(args)...)
		if says != "game: "+want+" (see --help)\n" || status != 2 {
			t.Errorf("%s: status %d and %q", args, status, says)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestHelpThatCannotBeWrittenIsAFailure(t *testing.T) {
	for _, flag := range []string{"--help", "--version"} {
		_, says, status := parse(fullDisk{}, flag)
		if status != 1 || !strings.Contains(says, "no space left") {
			t.Errorf("%s: status %d and %q", flag, status, says)
		}
	}
}

func TestPatternsAreExpanded(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.json", "b.json", "[a].json"} {
		err := os.WriteFile(name, nil, 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	got := program.Expand([]string{"?.json", "[a].json", "*.txt", "-"})
	if !slices.Equal(got, []string{"a.json", "b.json", "[a].json", "*.txt", "-"}) {
		t.Errorf("got %q", got)
	}
}
