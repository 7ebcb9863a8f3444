//go:build e2e && linux

package browser

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/chromedp/chromedp"
	"github.com/creack/pty"

	"puyo64/internal/e2e/built"
)

// openOnAPhone visits an address in a browser with a profile of its own, which ends with the test.
func openOnAPhone(t *testing.T, address, says string) tab {
	b := tab{t, launch(t)}
	b.do(chromedp.EmulateViewport(390, 720, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.then(chromedp.Navigate(address), says)
	return b
}

// editorCell taps a cell of the editor's board, as it is laid out on that phone.
func editorCell(column, row float64) chromedp.Action[chromedp.Void] {
	return chromedp.TapXY(45+43*column, 203+43*row)
}

// tapOnce is for a tap that must not be repeated. It first waits out the time for which a new screen ignores taps.
func (b tab) tapOnce(tap chromedp.Action[chromedp.Void], says string) {
	b.Helper()
	b.look()
	b.then(tap, says)
}

func TestAPuzzleMadeByTouchIsSolvedFromItsLink(t *testing.T) {
	host := hostSite(t)
	var link string

	t.Run("it is made and copied on a phone", func(t *testing.T) {
		b := openOnAPhone(t, host.address+"?mute", "PuyoPuyo; Classic;")
		b.allowReadingTheClipboard()
		b.tapOnce(chromedp.TapXY(288, 325), "Puzzles; 01")
		b.tapOnce(chromedp.TapXY(70, 681), "Solver Empty")
		b.tapOnce(editorCell(4, 3), "Solver Par 1") // a 60 lands in the last column, for the 4+ in the queue
		b.tapOnce(editorCell(4, 9), "Solver No solution")
		b.do(editorCell(0, 10)) // and is now 56
		b.tapOnce(editorCell(6, 0), "Solver No solution")
		b.tapOnce(editorCell(2, 10), "Solver Par 1") // the pair is 8+
		b.tapOnce(chromedp.TapXY(291, 85), "Your link")
		link = b.clipboard(host.address + "#")
	})
	if t.Failed() {
		return
	}

	t.Run("it is solved in a fresh profile", func(t *testing.T) {
		b := openOnAPhone(t, link, "Pairs used 0 of 1")
		b.tapOnce(chromedp.TapXY(178, 480), "Solved!") // between the third and fourth columns
	})

	t.Run("it is solved in the terminal", func(t *testing.T) {
		terminal, screen := openInTheTerminal(t, link)
		awaitText(t, screen, "56")
		_, err := terminal.WriteString("3 ")
		if err != nil {
			t.Fatal(err)
		}
		awaitText(t, screen, "Solved!")
	})
}

func openInTheTerminal(t *testing.T, link string) (*os.File, *vt.SafeEmulator) {
	game := exec.CommandContext(t.Context(), built.Program(t, "puyo64/cmd/term"), "--open", link)
	game.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "PUYO64_HOME=" + filepath.Join(t.TempDir(), "home")}
	terminal, err := pty.StartWithSize(game, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = game.Wait() // the test's context has ended it
		terminal.Close()
	})
	screen := vt.NewSafeEmulator(80, 24)
	go io.Copy(screen, terminal)   //nolint:errcheck // ends when the terminal is closed
	go io.Copy(io.Discard, screen) //nolint:errcheck // the emulator blocks unless its replies are read
	return terminal, screen
}

func awaitText(t *testing.T, screen *vt.SafeEmulator, text string) {
	t.Helper()
	for deadline := time.Now().Add(patience); !strings.Contains(screen.Render(), text); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %q in\n%s", text, screen.Render())
		}
	}
}
