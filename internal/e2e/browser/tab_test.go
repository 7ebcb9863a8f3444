//go:build e2e

package browser

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"puyo64/internal/e2e/built"
	"puyo64/internal/e2e/chromium"
)

const patience = 90 * time.Second

// insecureHost is another name for loopback, under which a page is not a secure context, as on a home network.
const insecureHost = "game.test"

func TestMain(m *testing.M) { built.Main(m) }

// serve runs the real cmd/web, which compiles a page of its own, and returns the address that it prints.
func serve(t *testing.T) (address string) {
	program := built.Program(t, "puyo64/cmd/web")
	server := exec.CommandContext(t.Context(), program, "--out", t.TempDir(), "--serve", "--port", "0")
	server.Stderr = os.Stderr
	said, _ := server.StdoutPipe() // it fails only if Stdout is set
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	for lines := bufio.NewScanner(said); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(lines.Text())
	}
	if address == "" {
		t.Fatal("the command served nothing on loopback")
	}
	return address
}

func launch(t *testing.T) context.Context { return chromium.Launch(t, insecureHost) }

// tab is a person at the page.
type tab struct {
	*testing.T
	browser context.Context
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.browser, steps...); err != nil {
		b.Fatal(err)
	}
}

func (b tab) value(expression string) string {
	b.Helper()
	text, err := chromedp.Run(b.browser, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		b.Fatal(err)
	}
	return text
}

// await waits until the value of an expression holds a text, doing the steps before each look.
func (b tab) await(expression, text string, steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	deadline := time.Now().Add(patience)
	for {
		// A look fails if the page changes under it, and the next is then at the new one.
		value, err := chromedp.Run(b.browser, chromedp.Evaluate[string]("String("+expression+")"))
		if err == nil && strings.Contains(value, text) {
			return
		}
		if time.Now().After(deadline) {
			b.keepPicture()
			b.Fatalf("waited in vain for %q in %q (%v)", text, value, err)
		}
		b.do(steps...)
		time.Sleep(150 * time.Millisecond)
	}
}

// keepPicture saves what is on show, to be found after a run with the flag -artifacts.
func (b tab) keepPicture() {
	picture, err := chromedp.Run(b.browser, chromedp.CaptureScreenshot())
	if err == nil {
		_ = os.WriteFile(filepath.Join(b.ArtifactDir(), "page.png"), picture, 0o600) // the test has failed already
	}
}

// label is what the game tells a screen reader, with a mark after its last part as well.
const label = `document.querySelector("canvas")?.getAttribute("aria-label") + ";"`

// then does a step, and waits for the game to say a text.
func (b tab) then(step chromedp.Action[chromedp.Void], text string) {
	b.Helper()
	b.do(step)
	b.await(label, text)
}
