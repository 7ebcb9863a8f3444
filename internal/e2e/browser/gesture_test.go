//go:build e2e

package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// refuseCopies notes the DOM event inside which the page tries to copy or share, and refuses.
const refuseCopies = `navigator.share = navigator.clipboard.writeText = () => {
	window.copiedIn = window.event?.type;
	return Promise.reject(new DOMException("", "NotAllowedError"));
}`

func TestCopyIsTriedInsideTheEventAndFallsBackOnTextToSelect(t *testing.T) {
	b := tab{t, launch(t)}.anotherTab()
	b.then(chromedp.Navigate(hostSite(t).address+"?mute&mode=zen&seed=7"), "Score 0;")
	b.value(refuseCopies)
	b.loseZen()
	const selected = `(area => area?.value.slice(area.selectionStart, area.selectionEnd))` +
		`(document.querySelector("dialog[open] textarea"))`

	for event, choose := range map[string]func(){
		"keydown":  func() { b.do(chromedp.KeyEvent(kb.Enter)) },
		"touchend": func() { b.do(tap(b.highlight())) },
		"mouseup": func() {
			at := b.highlight()
			b.do(chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
		},
	} {
		b.look()
		if b.value(`document.title.includes("Game over")`) == "true" {
			b.then(chromedp.KeyEvent("c"), "Share")
			b.look()
		}
		choose()
		b.await("window.copiedIn", event)
		b.await(selected, "p64v1-")
		b.do(chromedp.KeyEvent(kb.Escape))
		b.await("document.activeElement.tagName", "CANVAS")
	}
}

func TestTheEnterThatEndsASyllableInSafariDoesNotSendTheText(t *testing.T) {
	b := tab{t, launch(t)}.anotherTab()
	b.then(chromedp.Navigate(hostSite(t).address+"?mute"), mainMenu)
	b.pick("Puzzles", "Open a link")
	b.await("document.activeElement.tagName", "INPUT")
	b.then(chromedp.KeyEvent("abc"), "; abc;")
	before := b.value(label)
	b.value(`document.activeElement.dispatchEvent(
		new KeyboardEvent("keydown", { key: "Enter", code: "Enter", keyCode: 229, bubbles: true }))`)
	b.waitTicks(5)
	if after := b.value(label); after != before {
		t.Errorf("%q has become %q", before, after)
	}
}
