//go:build e2e && linux

package terminal

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"puyo64/internal/e2e/built"
)

const (
	timeout = 30 * time.Second

	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	esc, enter, space     = "\x1b", "\r", " "
	ctrlC, ctrlZ          = "\x03", "\x1a"
)

func program(t *testing.T) string { return built.Program(t, "puyo64/cmd/term") }

func server(t *testing.T) string { return built.Program(t, "puyo64/cmd/server") }

// faulty returns a game with a system that panics.
func faulty(t *testing.T) string { return built.Program(t, "./testdata/faulty") }

func TestMain(m *testing.M) { built.Main(m) }

// game is a process on a terminal of its own.
type game struct {
	t             *testing.T
	cmd           *exec.Cmd
	master, slave *os.File
	modes         unix.Termios // as they were before it started
	exited        chan struct{}

	mu     sync.Mutex
	screen *vt.Emulator
	output bytes.Buffer
}

func command(t *testing.T, env []string, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append([]string{"TERM=xterm-256color", "LANG=C.UTF-8", "PUYO64_HOME=" + t.TempDir()}, env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// launch starts a program at 80 by 24, with more variables in its environment.
func launch(t *testing.T, env []string, name string, args ...string) *game {
	g := &game{t: t, cmd: command(t, env, name, args...), screen: vt.NewEmulator(80, 24), exited: make(chan struct{})}
	g.openTerminal()
	g.resize(80, 24)
	g.modes = g.termios()
	g.cmd.Stdin = g.slave
	g.cmd.Stdout = g.slave
	g.cmd.Stderr = g.slave
	g.cmd.SysProcAttr.Setctty = true
	must(t, g.cmd.Start())
	go io.Copy(g, g.master)          //nolint:errcheck // ends when the terminal is closed
	go io.Copy(io.Discard, g.screen) //nolint:errcheck // the emulator blocks unless its replies are read
	go func() {
		_ = g.cmd.Wait()
		close(g.exited)
	}()
	t.Cleanup(func() {
		_ = g.cmd.Process.Kill()
		<-g.exited
		g.hangUp()
	})
	return g
}

// openTerminal makes the master non-blocking, for otherwise a pending read would keep it from closing.
func (g *game) openTerminal() {
	master, slave, err := pty.Open()
	must(g.t, err)
	defer master.Close()
	fd, err := unix.FcntlInt(master.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	must(g.t, errors.Join(err, unix.SetNonblock(fd, true)))
	g.master, g.slave = os.NewFile(uintptr(fd), "master"), slave
}

func writeFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// playClassic starts a game whose pairs are always "2 +", and fall too slowly to matter.
func playClassic(t *testing.T, env ...string) *game {
	const rules = "numbers = { 2 = 1 }\n[[stage]]\ngoal = 10\nspeed = 0.01\n[[stage]]\ngoal = 9000\nspeed = 0.01"
	g := launch(t, env, program(t), "--mode", "classic", "--seed", "1", "--rules", writeFile(t, rules))
	g.expect(`Score +0`, `Esc`)
	return g
}

func (g *game) Write(data []byte) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.output.Write(data)
	return g.screen.Write(data)
}

func (g *game) text() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.screen.String()
}

// raw returns every byte that has been written to the terminal.
func (g *game) raw() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.output.String()
}

func (g *game) send(keys ...string) {
	_, err := g.master.WriteString(strings.Join(keys, ""))
	must(g.t, err)
}

func (g *game) resize(columns, rows int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.screen.Resize(max(columns, 1), max(rows, 1))
	must(g.t, pty.Setsize(g.slave, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}))
}

func (g *game) signal(s syscall.Signal) { must(g.t, g.cmd.Process.Signal(s)) }

// hangUp closes the terminal, as closing its window does.
func (g *game) hangUp() {
	g.master.Close()
	g.slave.Close()
}

func (g *game) termios() unix.Termios {
	modes, err := unix.IoctlGetTermios(int(g.slave.Fd()), unix.TCGETS)
	must(g.t, err)
	return *modes
}

func (g *game) until(what string, done func() bool) {
	g.t.Helper()
	for deadline := time.Now().Add(timeout); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			g.t.Fatalf("waited in vain for %s:\n%s", what, g.text())
		}
	}
}

func (g *game) shows(pattern string) bool { return regexp.MustCompile(pattern).MatchString(g.text()) }

// expect waits until the screen matches each pattern in turn.
func (g *game) expect(patterns ...string) {
	g.t.Helper()
	for _, pattern := range patterns {
		g.until(pattern, func() bool { return g.shows(pattern) })
	}
}

// tapUntil presses a key, at a pace that is not taken for holding it, until the screen matches.
func (g *game) tapUntil(key, pattern string) {
	g.t.Helper()
	var last time.Time
	g.until(pattern, func() bool {
		done := g.shows(pattern)
		if !done && time.Since(last) > 250*time.Millisecond {
			g.send(key)
			last = time.Now()
		}
		return done
	})
}

func (g *game) expectExit(status int) {
	g.t.Helper()
	select {
	case <-g.exited:
	case <-time.After(timeout):
		g.t.Fatalf("still running:\n%s", g.text())
	}
	got := g.cmd.ProcessState.ExitCode()
	if got != status {
		g.t.Fatalf("exit status %d, want %d:\n%s", got, status, g.text())
	}
}

// expectRestored waits until the terminal has the modes, cursor, colours and screen it began with.
func (g *game) expectRestored() {
	g.t.Helper()
	g.until("the terminal to be restored", func() bool {
		out := g.raw()
		undone := func(do, undo string) bool { return strings.LastIndex(out, undo) > strings.LastIndex(out, do) }
		return g.termios() == g.modes && undone("[?1049h", "[?1049l") && undone("[?25l", "25h") &&
			undone("[?1h", "[?1l") && undone("[?1004h", "[?1004l") && undone("[?2004h", "[?2004l") &&
			undone("[48;5;", "[m")
	})
}
