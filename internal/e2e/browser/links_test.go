//go:build e2e

package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"puyo64/internal/catalog"
	"puyo64/internal/links"
)

// clipboard waits until the clipboard holds a text, and returns all that it holds.
func (b tab) clipboard(text string) string {
	b.Helper()
	const read = `(navigator.clipboard.readText().then(text => window.copied = text), window.copied)`
	b.await(read, text)
	return b.value("window.copied")
}

func (b tab) allowReadingTheClipboard() {
	b.Helper()
	_, err := chromedp.CallBrowser(b.browser, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"},
		Setting:    browser.PermissionSettingGranted,
	})
	if err != nil {
		b.Fatal(err)
	}
}

func linkTo(t *testing.T, address, title, puzzles string) string {
	link, err := links.Content{Kind: links.Levels, Mode: "puzzle", Title: title, Text: puzzles}.Link(address)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func TestLinksInThePage(t *testing.T) {
	chromium := launch(t)
	host := hostSite(t)

	t.Run("a static host mends a link whose # was escaped", func(t *testing.T) {
		b := tab{t, chromium}
		b.do(chromedp.EmulateViewport(400, 400))
		link := linkTo(t, host.address, "Homework", "name: Split it\ngoal: make 64\npairs: 2+ 2+\n60 . . . .\n")
		b.then(chromedp.Navigate(strings.Replace(link, "#", "%23", 1)), "Homework; ")
	})

	t.Run("Daily's line and its challenge reach the clipboard", func(t *testing.T) {
		b := tab{t, chromium}
		b.do(chromedp.EmulateViewport(400, 400))
		b.then(chromedp.Navigate(host.address+"?mode=daily&mute"), "Score 0;")
		b.allowReadingTheClipboard()
		b.await(label, "Game over", chromedp.KeyEvent("1"), chromedp.KeyEvent(" "))
		b.await(label, "Copy the result", chromedp.KeyEvent("c"))
		b.then(chromedp.KeyEvent(kb.Enter), "Copied")
		if line := b.clipboard("64 PuyoPuyo 20"); !strings.Contains(line, "⬜") {
			t.Errorf("the line is %q", line)
		}

		b.then(chromedp.KeyEvent(kb.ArrowDown), "Challenge a friend")
		b.then(chromedp.KeyEvent(kb.Enter), "Your link")
		link := b.clipboard(host.address + "#")
		content, err := links.Decode(link, catalog.Modes())
		if err != nil || content.Kind != links.Challenge {
			t.Errorf("%s: %v", link, err)
		}
		b.then(chromedp.Navigate(link), "Beat a friend")
	})

	t.Run("a link opens from the address, is kept, and says if it is cut", func(t *testing.T) {
		b := tab{t, chromium}
		first := linkTo(t, host.address, "Monday", "name: One\ngoal: make 64\npairs: 2+\n62 . . . .")
		second := linkTo(t, host.address, "Tuesday", "name: Two\ngoal: make 64\npairs: 4+\n60 . . . .")
		b.do(chromedp.Navigate("about:blank"))
		b.then(chromedp.Navigate(first+"."), "Monday; Goal")
		b.value(`location.href = "` + second + `"`)
		b.await(label, "Tuesday; ")
		b.value(`location.href = "` + first[:len(first)-9] + `"`)
		b.await(label, "Cannot open the link: it is cut short")
		b.await(`Object.keys(localStorage)`, "Monday.txt")
	})

	t.Run("a field is edited, a followed link passes it, and the link is left behind", func(t *testing.T) {
		b := tab{t, launch(t)} // in which nothing has been opened
		link := linkTo(t, host.address, "What is 3/4?", "name: One\ngoal: make 64\npairs: 2+\n62 . . . .")
		b.do(chromedp.EmulateViewport(390, 720))
		b.then(chromedp.Navigate(host.address+"?mute"), mainMenu)
		b.pick("Puzzles", "Open a link")
		b.await("document.activeElement.tagName", "INPUT")
		b.then(chromedp.KeyEvent("abc"+kb.Home+kb.Delete+"x"+kb.End+"y"), "; xbcy;")
		b.do(shortcut("a", "selectAll"))
		b.then(chromedp.KeyEvent("z"), "; z;")
		b.do(shortcut("u", ""))
		b.then(chromedp.KeyEvent("w"), "; w;")
		b.value(`location.href = "` + strings.Replace(link, "#p", "#P", 1) + `"`)
		b.await(label, "What is 3/4?; ")
		b.await("location.hash", "#P64v1")
		b.await("location.hash == ''", "true", chromedp.KeyEvent(kb.Escape))
		b.then(chromedp.Reload(), mainMenu)
	})
}
