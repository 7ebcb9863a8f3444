//go:build e2e

package browser

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// fickleHost serves the site, or else what its fault says to. It lets browsers keep every answer for an hour.
type fickleHost struct {
	*plainHost
	fault atomic.Pointer[http.HandlerFunc] // answers for the game's file
}

func hostFickly(t *testing.T) *fickleHost {
	host := &fickleHost{plainHost: newPlainHost(t)}
	server := httptest.NewServer(host)
	t.Cleanup(server.Close)
	// On plain HTTP there is no service worker, so the browser's own cache is all that matters.
	host.address = strings.Replace(server.URL, "127.0.0.1", insecureHost, 1) + "/games/64/"
	return host
}

func (h *fickleHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "max-age=3600")
	r.Header.Del("If-Modified-Since") // two versions may be published within a second
	fault := h.fault.Load()
	if fault != nil && strings.HasSuffix(r.URL.Path, ".bin") {
		(*fault)(w, r)
		return
	}
	h.plainHost.ServeHTTP(w, r)
}

func answerWith(status int) *http.HandlerFunc {
	answer := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = w.Write([]byte("<h1>Please log in to the hotel's network</h1>"))
	})
	return &answer
}

func TestThePageOutlivesItsHostsFaults(t *testing.T) {
	browser := launch(t)
	const playing = "?mute&mode=zen"

	for _, status := range []int{http.StatusNotFound, http.StatusBadGateway, http.StatusOK} {
		t.Run("the browser has kept a wrong answer: "+http.StatusText(status), func(t *testing.T) {
			b, host := tab{t, browser}.anotherTab(), hostFickly(t)
			host.fault.Store(answerWith(status))
			b.do(chromedp.Navigate(host.address + playing))
			b.await(loading+".innerText", "Try again")
			host.fault.Store(nil)
			b.value(`document.getElementById("again").click()`)
			b.await(label, "Score 0;")
		})
	}

	t.Run("the browser has kept a page whose game is gone", func(t *testing.T) {
		b, host := tab{t, browser}.anotherTab(), hostFickly(t)
		host.fault.Store(answerWith(http.StatusBadGateway))
		b.do(chromedp.Navigate(host.address + playing))
		b.await(loading+".innerText", "Try again")
		b.do(chromedp.Navigate("about:blank"))
		host.publishUpdate(t)
		host.fault.Store(nil)
		_ = chromedp.Do(b.browser, chromedp.Navigate(host.address+playing)) // the page may reload under it
		b.await(label, "Score 0;")
	})

	t.Run("a host that adds to the page still lets it play offline", func(t *testing.T) {
		b, host := tab{t, browser}.anotherTab(), hostSite(t)
		index := filepath.Join(host.folder, "games", "64", "index.html")
		page, err := os.ReadFile(index)
		if err == nil {
			err = os.WriteFile(index, append(page, "<!-- served by a free host -->"...), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		b.then(chromedp.Navigate(host.address+playing), "Score 0;")
		b.awaitOffline()
		host.down.Store(true)
		forgetDownloads(b)
		b.then(chromedp.Navigate(host.address+"?mute"), mainMenu)
	})

	t.Run("the loading screen speaks the browser's language", func(t *testing.T) {
		b, host := tab{t, browser}.anotherTab(), hostFickly(t)
		var fetched atomic.Bool
		slow := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			for !fetched.Load() && r.Context().Err() == nil {
				time.Sleep(10 * time.Millisecond)
			}
			http.NotFound(w, r)
		})
		host.fault.Store(&slow)
		defer fetched.Store(true)
		korean := emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: "ko-KR"}
		b.do(command(emulation.SetUserAgentOverride, korean), chromedp.Navigate(host.address))
		b.await(loading+".innerText", "불러오는 중")
		fetched.Store(true)
		b.await(loading+".innerText", "다시 시도")
	})
}
