package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"puyo64/internal/catalog"
	"puyo64/internal/replay"
)

const loading = `document.getElementById("loading")`

// The subtests share a build and a browser, which are slow to make.
func TestInABrowser(t *testing.T) {
	browser := launch(t)
	address, _ := serve(t)

	t.Run("keys play, and the best score survives a reload", func(t *testing.T) {
		b := tab{t, browser}
		b.do(chromedp.EmulateViewport(640, 480))
		b.then(chromedp.Navigate(address+"?seed=7"), "64 PuyoPuyo; Classic;")
		b.await(loading+".hidden", "true")
		b.then(chromedp.KeyEvent(kb.Enter), "Score 0;")
		b.then(chromedp.KeyEvent(" "), "Score 5;")
		b.then(chromedp.KeyEvent("p"), "Paused")
		b.await("document.title", "Classic – Paused")
		b.then(chromedp.KeyEvent(kb.Escape), "Continue Classic")

		b.then(chromedp.Reload(), "Continue Classic")
		b.then(chromedp.KeyEvent(kb.ArrowDown), "PuyoPuyo; Classic;")
		b.then(chromedp.KeyEvent(kb.Enter), "Score 0; Best 5;")
	})

	t.Run("fingers play on a phone", func(t *testing.T) {
		b := tab{t, browser}
		b.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateScale(1.25), chromedp.EmulateMobile, chromedp.EmulateTouch))
		b.then(chromedp.Navigate(address+"?mode=classic&seed=7&mute"), "Score 0;")
		b.await(`document.querySelector("canvas").width`, "450") // a pixel for each of the device's

		board, dropButton, pauseButton, backButton := chromedp.TapXY(130, 330), chromedp.TapXY(225, 600), chromedp.TapXY(325, 32), chromedp.TapXY(32, 32)
		b.then(board, "Score 5;")
		b.await(label, "Score 10;", dropButton)
		b.then(pauseButton, "Paused")
		b.do(chromedp.TapXY(100, 345))
		b.await(`document.title + "."`, "Classic.")
		b.then(backButton, "Continue")
	})

	t.Run("a game that is played here verifies outside", func(t *testing.T) {
		b := tab{t, browser}
		b.then(chromedp.Navigate(address+"?mode=zen&seed=7&mute"), "Score 0;")
		const replays = `Object.keys(localStorage).filter(k => k.includes("replays/")).map(k => localStorage[k])`
		const zen = replays + `.find(text => text.includes('"zen"'))`
		b.await(zen, "checksum", chromedp.KeyEvent("1"), chromedp.KeyEvent(" "))
		game, err := replay.Verify([]byte(b.value(zen)), catalog.Modes())
		if err != nil || !game.Status.Over() {
			t.Errorf("the game is %v: %v", game.Status, err)
		}
	})
}
