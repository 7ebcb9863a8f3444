//go:build e2e

package browser

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"puyo64/internal/e2e/built"
)

// The most that a host may have to send, in bytes.
const (
	firstVisitLimit  = 5_500_000
	secondVisitLimit = 50_000
)

// plainHost is the least of static hosts: it compresses nothing and says nothing of caching.
type plainHost struct {
	folder  string
	address string
	sent    atomic.Int64
	down    atomic.Bool
}

// newPlainHost copies the site that is built already, since packing the game again would take seconds.
func newPlainHost(t *testing.T) *plainHost {
	host := &plainHost{folder: t.TempDir()}
	err := os.CopyFS(filepath.Join(host.folder, "games", "64"), os.DirFS(built.Site(t)))
	if err != nil {
		t.Fatal(err)
	}
	return host
}

func hostSite(t *testing.T) *plainHost {
	host := newPlainHost(t)
	server := httptest.NewServer(host)
	t.Cleanup(server.Close)
	host.address = server.URL + "/games/64/"
	return host
}

// publishUpdate puts a new version of the game in the place of the old.
func (h *plainHost) publishUpdate(t *testing.T) {
	update := built.Page(t)
	update.Wasm = append(update.Wasm, "\x00\x04\x03new"...) // an empty section, named "new"
	err := update.Write(filepath.Join(h.folder, "games", "64"))
	if err != nil {
		t.Fatal(err)
	}
}

func (h *plainHost) removeGame() {
	games, _ := filepath.Glob(filepath.Join(h.folder, "games", "64", "game-*"))
	os.Remove(games[0])
}

func (h *plainHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.down.Load() {
		panic(http.ErrAbortHandler)
	}
	_, err := os.Stat(filepath.Join(h.folder, filepath.FromSlash(r.URL.Path)))
	if err != nil { // Static hosts answer with the site's own page for a missing file.
		page, _ := os.ReadFile(filepath.Join(h.folder, "games", "64", "404.html"))
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(page)
		return
	}
	http.FileServer(http.Dir(h.folder)).ServeHTTP(countingWriter{w, &h.sent}, r)
}

type countingWriter struct {
	http.ResponseWriter
	count *atomic.Int64
}

func (w countingWriter) Write(data []byte) (int, error) {
	w.count.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}

// awaitOffline waits until the browser keeps the version on show, and no other.
func (b tab) awaitOffline() {
	b.Helper()
	const ask = `(caches.keys().then(names => window.kept = names.map(name => name.split(" ")[1]).join()), `
	b.await(ask+`window.kept == `+loading+`.dataset.version && navigator.serviceWorker.controller?.state)`, "activated")
}

// forgetDownloads leaves the browser only what the site's worker keeps.
func forgetDownloads(b tab) {
	_, err := chromedp.Call(b.browser, network.ClearBrowserCache, cdp.Empty{})
	if err != nil {
		b.Fatal(err)
	}
}

func TestTheSite(t *testing.T) {
	browser := launch(t)

	t.Run("one small visit, and it installs, updates and plays offline", func(t *testing.T) {
		b := tab{t, browser}
		host := hostSite(t)
		b.do(chromedp.EmulateViewport(400, 400))
		b.then(chromedp.Navigate(host.address+"?mute"), "PuyoPuyo")
		b.awaitOffline()
		first := host.sent.Swap(0)
		b.then(chromedp.Navigate(host.address+"?mute&mode=zen"), "Score 0;")
		second := host.sent.Load()
		t.Logf("the first visit took %d bytes, and the second %d", first, second)
		if first > firstVisitLimit || second > secondVisitLimit {
			t.Error("that is over the limit")
		}
		expectInstallable(browser, t)

		old := b.value(loading + ".dataset.game")
		host.publishUpdate(t)
		b.then(chromedp.Navigate(host.address+"?mute"), "PuyoPuyo")
		b.awaitOffline()

		host.down.Store(true)
		forgetDownloads(b)
		b.then(chromedp.Navigate(host.address+"?mute&mode=classic&seed=7"), "Score 0;")
		b.await(label, "Score 5;", chromedp.KeyEvent(" "))
		b.then(chromedp.KeyEvent(kb.Escape), "Continue")
		if b.value(loading+".dataset.game") == old {
			t.Error("the old version is played offline")
		}
	})

	t.Run("the page says why the game cannot run", func(t *testing.T) {
		b := tab{t, browser}
		host := hostSite(t)
		b.do(chromedp.Navigate(host.address + "?mode=endles"))
		b.await(loading+".innerText", "Open the game's menu")
		says := b.value(loading + ".innerText")
		if !strings.Contains(says, `there is no mode "endles"`) || strings.Contains(says, "--help") {
			t.Errorf("it says %q", says)
		}
		host = hostSite(t)
		host.removeGame()
		b.do(chromedp.Navigate(host.address))
		b.await(loading+".innerText", ".bin: 404")
	})
}

func expectInstallable(browser context.Context, t *testing.T) {
	answer, err := chromedp.Call(browser, page.GetInstallabilityErrors, cdp.Empty{})
	if err != nil {
		t.Fatal(err)
	}
	for _, obstacle := range answer.InstallabilityErrors {
		t.Errorf("the page cannot be installed: %s", obstacle.ErrorID)
	}
}
