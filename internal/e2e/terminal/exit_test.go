//go:build e2e && linux

package terminal

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"puyo64/internal/e2e/need"
)

func TestEveryEndingKeepsTheGameAndTheBestScore(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*game){
		"Ctrl-C":          func(g *game) { g.send(ctrlC); g.expectRestored() },
		"SIGTERM":         func(g *game) { g.signal(syscall.SIGTERM); g.expectRestored() },
		"SIGINT":          func(g *game) { g.signal(syscall.SIGINT); g.expectRestored() },
		"SIGHUP":          func(g *game) { g.signal(syscall.SIGHUP); g.expectRestored() },
		"closed terminal": (*game).hangUp,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := "PUYO64_HOME=" + t.TempDir()
			g := playClassic(t, home)
			g.send(space)
			g.expect(`Best +5\b`)
			g.tapUntil("4", `(?m)\A.*\n.{45}2 +\+`)
			g.send(up) // later than the save that comes with each pair
			g.expectRow(0, "...+2")
			end(g)
			g.expectExit(0)

			g = launch(t, []string{home}, program(t))
			g.expect(`► Continue .* Classic`)
			g.send(enter)
			g.expect(`Paused`, `Score +5\b`, `Best +5\b`)
			g.send("p")
			g.expectRow(0, "...+2")
			g.send("r")
			g.expect(`Start again\?`)
			g.send("r")
			g.expect(`Score +0\b`, `Best +5\b`)
		})
	}
}

func TestAPanicInASystemRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	g := launch(t, []string{"GOTRACEBACK=none"}, faulty(t), "--mode", "classic")
	g.expect(`Score`)
	g.send(space)
	g.expectExit(2)
	g.expectRestored()
	g.expect(`panic: a fault in a system`)
}

func TestCtrlZGivesTheShellItsTerminalUntilFg(t *testing.T) {
	t.Parallel()
	g := launch(t, nil, "/bin/sh", "-c", `set -m; "$0" --mode classic; echo the shell is back; read line; fg`, program(t))
	g.expect(`Score`)
	g.send(ctrlZ)
	g.expect(`the shell is back`)
	g.expectRestored()
	g.send(enter)
	g.expect(`Paused`, `Score`)
	g.send(ctrlC)
	g.expectExit(0)
	g.expectRestored()
}

func TestWithoutATerminalItSaysWhyOnOneLine(t *testing.T) {
	t.Parallel()
	cmd := command(t, nil, program(t))
	out, _ := cmd.CombinedOutput()
	text := string(out)
	isOneLine := strings.Count(text, "\n") == 1
	if cmd.ProcessState.ExitCode() != 1 || !isOneLine || !strings.Contains(text, "no terminal") {
		t.Errorf("%v: %q", cmd.ProcessState, out)
	}
}

func TestADumbTerminalIsRefused(t *testing.T) {
	t.Parallel()
	for _, env := range []string{"TERM=dumb", "TERM="} {
		g := launch(t, []string{env}, program(t))
		g.expectExit(1)
		g.until("the reason", func() bool { return strings.HasSuffix(g.raw(), "\n") })
		out := g.raw()
		if !strings.Contains(out, "TERM") || strings.Contains(out, esc) || strings.Count(out, "\n") != 1 {
			t.Errorf("%s: %q", env, out)
		}
	}
}

func TestASuspendedGameCanBeKilled(t *testing.T) {
	t.Parallel()
	const script = `set -m; "$0" --mode classic; echo the shell is back; read line; kill %1; kill -CONT %1; ` +
		`while kill -0 %1 2>/dev/null; do sleep 0.1; jobs >/dev/null; done; echo it has gone`
	g := launch(t, nil, need.Program(t, "bash"), "-c", script, program(t))
	g.expect(`Score`)
	g.send(ctrlZ)
	g.expect(`the shell is back`)
	g.send(enter)
	g.expect(`it has gone`)
	g.expectRestored()
}

func TestAStopFromOutsidePauses(t *testing.T) {
	t.Parallel()
	g := playClassic(t)
	g.signal(syscall.SIGSTOP)
	g.signal(syscall.SIGCONT)
	g.expect(`Paused`, `Score`)
	g.send(ctrlC)
	g.expectExit(0)
	g.expectRestored()
}

func TestSIGTERMEndsAGameWhoseOutputIsStopped(t *testing.T) {
	t.Parallel()
	home := "PUYO64_HOME=" + t.TempDir()
	g := playClassic(t, home)
	must(t, unix.IoctlSetInt(int(g.slave.Fd()), unix.TCXONC, unix.TCOOFF))
	g.send("1", space)
	g.until("the keys to be read", func() bool {
		unread, err := unix.IoctlGetInt(int(g.slave.Fd()), unix.TIOCINQ)
		time.Sleep(50 * time.Millisecond)
		return err == nil && unread == 0
	})
	g.signal(syscall.SIGTERM)
	g.expectExit(0)
	if g.termios() != g.modes {
		t.Error("the terminal is still raw")
	}
	launch(t, []string{home}, program(t)).expect(`Continue .* Classic`)
}
