//go:build e2e

package browser

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"puyo64/internal/site"
)

const (
	ourRecords = `localStorage["puyo64/records.json"]`
	ourReplays = `Object.keys(localStorage).filter(key => key.startsWith("puyo64/replays/")).length`
	// recordedReplays counts those that the records name.
	recordedReplays = `Object.keys(localStorage).map(key => key.match(/^puyo64\/replays\/(.*)\.json$/)?.[1])
		.filter(name => name && ` + ourRecords + `.includes(name)).length`
	// finishedSave is true while a finished game waits in its save for its turn at the records.
	finishedSave = `Object.entries(localStorage).some(([key, text]) => key.includes("saves/") && /"lost"/.test(text))`
)

func (b tab) loseZen() {
	b.Helper()
	b.await("document.title", "Game over", chromedp.KeyEvent("1 "))
}

func TestTabsTakeTurnsAtTheRecords(t *testing.T) {
	browser := launch(t)
	address := hostSite(t).address + "?mute&mode=zen&seed=7"

	t.Run("by a Web Lock", func(t *testing.T) {
		b := tab{t, browser}.anotherTab()
		b.then(chromedp.Navigate(address), "Score 0;")
		b.value(`navigator.locks.request("puyo64/", () => new Promise(resolve => window.free = resolve))`)
		b.await("!!window.free", "true")
		b.loseZen()
		b.await(finishedSave, "true")
		if b.value(ourRecords) != "undefined" {
			t.Error("the records were written under another's lock")
		}
		b.value("free()")
		b.await(ourRecords, "zen")
	})

	t.Run("on plain HTTP, by which was used last", func(t *testing.T) {
		address := strings.Replace(address, "127.0.0.1", insecureHost, 1)
		first := tab{t, browser}.anotherTab()
		first.then(chromedp.Navigate(address), "Score 0;")
		second := first.anotherTab()
		second.then(chromedp.Navigate(strings.Replace(address, "seed=7", "seed=8", 1)), "Score 0;")
		second.loseZen()
		second.await(label, "This browser may erase your progress")
		second.await(ourReplays, "1")
		first.do(command(page.BringToFront, cdp.Empty{}))
		first.loseZen()
		first.await(ourReplays, "2")
		first.await(recordedReplays, "2")
	})
}

func TestAVariantOnTheSameOriginHasItsOwnStore(t *testing.T) {
	b := tab{t, launch(t)}.anotherTab()
	host := hostSite(t)
	t.Chdir(filepath.Join("..", "..", "..", "examples", "hail"))
	err := site.Build(filepath.Join(host.folder, "games", "hail"), "./cmd/gui")
	if err != nil {
		t.Fatal(err)
	}
	variant := host.address + "../hail/?mute"
	const ownSaves = `Object.keys(localStorage).filter(key => /^puyo64\/variants\/.*\/saves\//.test(key)).length`

	b.then(chromedp.Navigate(variant), "Hail")
	b.then(chromedp.KeyEvent(kb.Enter), "Score 0;")
	b.await(ownSaves, "1", chromedp.KeyEvent(" "))
	b.then(chromedp.KeyEvent(kb.Escape), "Continue")
	if got := b.value(`Object.keys(localStorage).filter(key => !key.startsWith("puyo64/variants/"))`); got != "" {
		t.Errorf("it has written %s in our store", got)
	}

	// Its files are put where an earlier version kept them, from a page that runs no game.
	b.do(chromedp.Navigate(host.address + "manifest.json"))
	b.value(`Object.entries(localStorage).forEach(([key, text]) => {
		localStorage.removeItem(key);
		if (key.includes("/saves/")) localStorage[key.replace(/variants\/[^/]+\//, "")] = text;
	})`)
	b.then(chromedp.Navigate(variant), "Continue")
	b.await(ownSaves, "1")
}
