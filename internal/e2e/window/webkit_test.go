//go:build e2e && linux && slow

package window

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"puyo64/internal/catalog"
	"puyo64/internal/e2e/built"
	"puyo64/internal/site"
	"puyo64/internal/store"
)

// reporter tells the host what the game says to a screen reader. WebDriver could ask, but its scripts count as the
// player's gestures, and so would allow just what this test is about.
const reporter = `<script>(async function report() {
	const said = document.querySelector("canvas")?.getAttribute("aria-label") ?? document.body.innerText;
	await fetch("/said", { method: "POST", body: said + ";" }).catch(() => {});
	setTimeout(report, 100);
})()</script>`

// webKitUser is a person at the page in WebKitGTK, which has Safari's engine.
type webKitUser struct {
	*player
	said atomic.Pointer[string]
}

func openInWebKit(t *testing.T, query string) *webKitUser {
	u := &webKitUser{player: &player{desktop: newDesktop(t)}}
	u.said.Store(new(string))
	folder := built.Site(t)
	page, err := os.ReadFile(filepath.Join(folder, "index.html"))
	u.must(err)
	host := http.NewServeMux()
	host.Handle("/", site.Handler(folder))
	host.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, string(page)+reporter) })
	host.HandleFunc("/said", func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		u.said.Store(new(string(body)))
	})
	server := httptest.NewServer(host)
	t.Cleanup(server.Close)

	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
	if len(browsers) == 0 {
		t.Fatal("this test needs the MiniBrowser of Debian's webkit2gtk-driver")
	}
	env := []string{"HOME=" + t.TempDir(), "DISPLAY=:" + u.number, "PATH=" + os.Getenv("PATH"), "NO_AT_BRIDGE=1"}
	u.background(env, browsers[0], "--geometry=480x480", server.URL+"/"+query)
	return u
}

func (u *webKitUser) hears(text string) bool { return strings.Contains(*u.said.Load(), text) }

// await presses the keys, if there are any, until the game says a text.
func (u *webKitUser) await(text string, keys ...string) {
	u.Helper()
	defer func() { u.Logf("it says %q", *u.said.Load()) }()
	u.until(text, func() bool {
		if len(keys) > 0 && !u.hears(text) {
			before := *u.said.Load()
			u.try("xdotool", append([]string{"key"}, keys...)...)
			for wait := 0; wait < 10 && *u.said.Load() == before; wait++ {
				u.try("xdotool", "sleep", "0.2")
			}
		}
		return u.hears(text)
	})
}

// focus gives the keys to the window that has a title, once there is one.
func (u *webKitUser) focus(title string) {
	u.Helper()
	u.until("the window "+title, func() bool {
		for _, u.window = range strings.Fields(u.try("xdotool", "search", "--onlyvisible", "--name", ".")) {
			if strings.Contains(u.title(), title) {
				return true
			}
		}
		return false
	})
	u.try("xdotool", "windowfocus", "--sync", u.window)
}

func exportWithName(t *testing.T, name string) string {
	progress := store.InMemory(catalog.Modes()...)
	progress.ChangeSettings(func(settings *store.Settings) { settings.Name = name })
	data, err := progress.Export()
	file := filepath.Join(t.TempDir(), "progress.json")
	if err == nil {
		err = os.WriteFile(file, data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAWholeGameCopyAndImportWorkInWebKit(t *testing.T) {
	u := openInWebKit(t, "?mode=zen&seed=7&mute")
	u.await("Score 0;")
	u.focus("Zen")
	u.await("Game over", "1", "space")

	u.await("Share", "c")
	u.await("Copied", "Return")
	u.try("xdotool", "key", "ctrl+v") // what was copied is a challenge, and the clipboard really has it
	u.await("Beat a friend")

	u.await("64 PuyoPuyo; ", "Escape")
	u.await("; Settings;", "Down")
	u.await("Theme", "Return")
	u.await("; Import;", "Up")
	u.try("xdotool", "key", "Return")
	u.focus("Select File")
	u.try("xdotool", "key", "ctrl+l", "sleep", "1", "type", exportWithName(t, "Ann"))
	u.try("xdotool", "sleep", "1", "key", "Return")
	u.await("Imported")
}
