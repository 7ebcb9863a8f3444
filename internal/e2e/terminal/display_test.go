//go:build e2e && linux

package terminal

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestOutputSuitsTheTerminal(t *testing.T) {
	t.Parallel()
	const indexed, direct, basic, beyondASCII = `\[38;5;`, `\[38;2;`, `\[[39]\d;(4|10)\dm`, `[^\x00-\x7f]`
	for env, want := range map[string]struct{ has, lacks string }{
		"TERM=xterm-256color": {indexed, direct},
		"COLORTERM=truecolor": {direct, indexed},
		"TERM=xterm":          {basic, `\[38;`},
		"TERM=nonesuch":       {basic, `\[38;`},
		"NO_COLOR=1":          {`\[7m`, `\[[349]\d[;\d]*m`},
		"LANG=ja_JP.UTF-8":    {indexed, beyondASCII},
		"LANG=C":              {indexed, beyondASCII},
	} {
		g := playClassic(t, env)
		g.send("1")
		g.expectRow(0, "2+...")
		out := g.raw()
		if !regexp.MustCompile(want.has).MatchString(out) || regexp.MustCompile(want.lacks).MatchString(out) {
			t.Errorf("%s: the output should have %s and lack %s:\n%.600q", env, want.has, want.lacks, out)
		}
	}
}

func TestTheASCIIFlag(t *testing.T) {
	t.Parallel()
	g := launch(t, nil, program(t), "--ascii", "--mode", "sokoban")
	g.expect(`## +@ +##`, `Esc menu`)
	if regexp.MustCompile(`[^\x00-\x7f]`).MatchString(g.raw()) {
		t.Errorf("not all ASCII:\n%s", g.text())
	}
}

func TestSymbolsOfDoubtfulWidthAreAddressedOneByOne(t *testing.T) {
	t.Parallel()
	g := launch(t, nil, program(t), "--mode", "sokoban", "--levels", writeFile(t, "######\n#@$.*#\n######\n"))
	g.expect(`██♀ ● ☆ ★ ██`)
	runOn := regexp.MustCompile(`[♀●☆★](\x1b\(B|\x1b\[[\d;]*m)*[^\x1b]`).FindString(g.raw())
	if runOn != "" {
		t.Errorf("%q would be sheared if its symbol were wide", runOn)
	}
}

func TestTooSmallPausesAndGrowingRedraws(t *testing.T) {
	t.Parallel()
	g := playClassic(t)
	g.resize(24, 8)
	g.expect(`too small`)
	g.resize(0, 0)
	g.resize(1, 1)
	g.resize(160, 60)
	g.expect(`Paused`, `(?m)^ {10,}Goal`)
	g.resize(80, 24)
	g.expect(`(?m)^ {1,4}Goal +10`)
	g.send("p1")
	g.expectRow(0, "2+...")
}

// activity changes whenever the game writes, or any of its threads runs.
func (g *game) activity() string {
	tasks, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/status", g.cmd.Process.Pid))
	must(g.t, err)
	activity := fmt.Sprint(len(g.raw()))
	for _, task := range tasks {
		status, err := os.ReadFile(task)
		must(g.t, err)
		activity += fmt.Sprintf("%s", regexp.MustCompile(`ctxt_switches:.*`).FindAll(status, -1))
	}
	return activity
}

func TestLosingFocusPausesAndAPausedGameSleeps(t *testing.T) {
	t.Parallel()
	g := launch(t, nil, program(t), "--mode", "classic")
	g.expect(`Score`)
	g.send("\x1b[O")
	g.expect(`Paused`)
	last, since := "", time.Now()
	g.until("two seconds of sleep", func() bool {
		now := g.activity()
		if now != last {
			last, since = now, time.Now()
		}
		return time.Since(since) > 2*time.Second
	})
}

func TestHangulShowsBetweenPlainBorders(t *testing.T) {
	t.Parallel()
	levels := writeFile(t, "######\n#@$ .#\n######\nTitle: 倉庫 창고 Склад café\n")
	g := launch(t, []string{"LANG=ko_KR.UTF-8"}, program(t), "--mode", "sokoban", "--levels", levels)
	g.expect(`倉庫 창고 Склад café`, `##@ \$   \. ##`)
}

func TestMarksReachTheTerminalWithTheirLetters(t *testing.T) {
	t.Parallel()
	levels := writeFile(t, "######\n#@$ .#\n######\nTitle: ที่นี่ end\n")
	g := launch(t, nil, program(t), "--mode", "sokoban", "--levels", levels)
	g.expect(`ที่นี่ end`)
	g.send(esc)
	g.until("the title to go", func() bool { return g.shows(`Esc exit`) && !g.shows(`ที่นี่ end`) })
}

func TestTheLinuxConsoleHearsNoBell(t *testing.T) {
	t.Parallel()
	g := playClassic(t, "TERM=linux")
	g.send(ctrlC)
	g.expectExit(0)
	g.until("the last of the output", func() bool { return strings.Contains(g.raw(), "[?1049l") })
	if strings.Contains(g.raw(), "\a") {
		t.Errorf("a bell in %.300q", g.raw())
	}
}

func TestATerminalWithNoSizeIsPlayable(t *testing.T) {
	t.Parallel()
	g := launch(t, nil, "/bin/sh", "-c", `/bin/stty rows 0 columns 0; exec "$0" --mode classic`, program(t))
	g.expect(`Score +0`)
	g.send(space)
	g.expect(`Best +5\b`)
}

func TestAMoveSendsAtMost700Bytes(t *testing.T) {
	t.Parallel()
	g := playClassic(t)
	g.expectRow(7, "...2+")
	for move := range 10 {
		before := len(g.raw())
		g.send([]string{"\x1b[D", "\x1b[C"}[move%2])
		row := []string{"..2+.", "...2+"}[move%2]
		g.expectRow(0, row)
		g.expectRow(7, row) // the ghost, which is sent last
		if sent := g.raw()[before:]; len(sent) > 700 {
			t.Errorf("move %d sent %d bytes: %q", move, len(sent), sent)
		}
	}
}
