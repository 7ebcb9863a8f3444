//go:build e2e

package browser

import (
	"image"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"puyo64/engine"
	"puyo64/internal/catalog"
	"puyo64/internal/replay"
)

const (
	loading  = `document.getElementById("loading")`
	mainMenu = "64 PuyoPuyo;"
)

// The subtests share a build and a browser, which are slow to make, and each tries all it can on one page.
func TestInABrowser(t *testing.T) {
	browser := launch(t)
	address := serve(t)
	for _, visit := range []struct {
		name string
		try  func(b tab, address string)
	}{
		{"keys", keysAreTheGamesOrTheBrowsers},
		{"fingers", fingersPlayOnlyWhatTheyMean},
		{"phone", aPhoneIsTurnedPutAwayAndReloaded},
		{"two tabs", twoTabsShareOneGameAndLoseNothing},
		{"plain HTTP", aPageOnPlainHTTPPlaysCopiesAndPastes},
		{"text", textIsTypedAndDropped},
		{"twists", theAddressGivesTwists},
	} {
		t.Run(visit.name, func(t *testing.T) { visit.try(tab{t, browser}.newcomer(address), address) })
	}
}

func keysAreTheGamesOrTheBrowsers(b tab, address string) {
	b.then(chromedp.Navigate(address+"?seed=7&mute"), mainMenu+" Classic;")
	b.await(loading+".hidden", "true")
	b.then(chromedp.KeyEvent(kb.Enter), "Score 0;")
	b.then(chromedp.KeyEvent(" "), "Score 5;")
	b.then(chromedp.KeyEvent("p"), "Paused")
	b.await("document.title", "Classic – Paused")

	const swallowed = `[["F5"], ["F12"], ["Tab"], ["KeyR", true], ["KeyL", true], ["Equal", true], ["ArrowLeft"]]
		.map(([code, ctrlKey]) => new KeyboardEvent("keydown", { code, ctrlKey, bubbles: true, cancelable: true }))
		.filter(event => !document.querySelector("canvas").dispatchEvent(event)).map(event => event.code)`
	got := b.value(swallowed)
	if got != "ArrowLeft" {
		b.Errorf("the page keeps %s from the browser", got)
	}

	b.value("history.back()")
	b.await(label, mainMenu+" Continue")
	b.await("history.state", "inner")
	b.value("history.back()")
	b.await("location.href", "about:blank")
}

func fingersPlayOnlyWhatTheyMean(b tab, address string) {
	b.then(chromedp.Navigate(address+"?mode=zen&seed=7&mute"), "Score 0;") // it has no clock to race
	b.do(touch(input.DispatchTouchEventTypeTouchStart, well), touch(input.DispatchTouchEventTypeTouchCancel))
	b.do(touch(input.DispatchTouchEventTypeTouchStart, leftButton), touch(input.DispatchTouchEventTypeTouchCancel))
	b.look()
	b.do(tap(dropButton))
	b.look()
	b.doubleTap(well)
	b.then(tap(pauseButton), "Paused")
	b.look()
	b.doubleTap(b.highlight())
	b.expectNo("Paused")
	b.then(chromedp.KeyEvent(kb.Escape), "Continue")
	b.look()
	b.doubleTap(b.highlight())
	b.expect("Zen; ")
	b.then(chromedp.KeyEvent(kb.Escape), "Continue")

	played := map[engine.Action]int{}
	for _, press := range b.kept("saves/").Presses {
		played[press.Action]++
	}
	if played[engine.Drop] != 2 || played[engine.Flip] != 0 || played[engine.Left] > 2 {
		b.Errorf("%v was played", played)
	}
}

func storedIn(folder string) string {
	return `Object.entries(localStorage).find(([key]) => key.includes("` + folder + `"))?.[1]`
}

// kept returns a game from a folder of the browser's storage, once it has been played again outside and found true.
func (b tab) kept(folder string) replay.Game {
	b.Helper()
	game, err := replay.Verify([]byte(b.value(storedIn(folder))), catalog.Modes())
	if err != nil {
		b.Fatal(err)
	}
	return game
}

func aPhoneIsTurnedPutAwayAndReloaded(b tab, address string) {
	const canvasSize = `((canvas) => canvas.width + "x" + canvas.height)(document.querySelector("canvas"))`
	b.then(chromedp.Navigate(address+"?mode=classic&seed=7&mute"), "Score 0;")
	b.then(tap(dropButton), "Score 5;")

	b.do(asPhone(phone.Sub(image.Pt(0, 56)), 1)) // the toolbar comes out
	b.await(canvasSize, "320x504")
	b.waitTicks(5)
	b.expectNo("Paused")
	b.then(asPhone(image.Pt(phone.Y, phone.X), 1), "Paused")
	b.do(chromedp.KeyEvent("p"))
	b.await(`document.title + "."`, "Classic.")

	b.value(`(Object.defineProperty(document, "hidden", { value: true, configurable: true }),
		document.dispatchEvent(new Event("visibilitychange")))`)
	b.await(label, "Paused")

	b.do(asPhone(image.Pt(200, 350), 3))
	b.then(chromedp.Reload(), "Paused")
	b.expect("Score 5;")
	b.await(canvasSize, "600x1050")
}

func twoTabsShareOneGameAndLoseNothing(first tab, address string) {
	const saves = `Object.keys(localStorage).filter(key => key.includes("saves/")).length`
	game, save := address+"?mode=classic&seed=7&mute", storedIn("saves/")
	first.then(chromedp.Navigate(game), "Score 0;")
	first.then(chromedp.KeyEvent(" "), "Score 5;")
	first.then(chromedp.KeyEvent("p"), "Paused")

	second := first.anotherTab()
	second.then(chromedp.Navigate(game), "Paused")
	second.do(chromedp.KeyEvent("p"))
	second.await(label, "Score 10;", chromedp.KeyEvent(" "))
	second.then(chromedp.KeyEvent(kb.Escape), "Continue")
	second.look()
	left, leftAsText := second.kept("saves/"), strconv.Quote(second.value(save))

	// The first tab takes up where the second has left off, so there is still one game.
	first.do(command(page.BringToFront, cdp.Empty{}))
	first.await(save+" == "+leftAsText, "true")
	first.then(chromedp.KeyEvent("p"), "This game went on in another window")
	first.expect("Score " + strconv.Itoa(left.Score) + ";")
	first.do(chromedp.KeyEvent("p"))
	first.await(`document.title + "."`, "Classic.")
	first.await(save+" == "+leftAsText, "false", chromedp.KeyEvent(kb.ArrowUp))
	presses := first.kept("saves/").Presses
	if first.value(saves) != "1" || !slices.Equal(presses[:len(left.Presses)], left.Presses) {
		first.Fatalf("there are %s saves, and %v does not go on from %v", first.value(saves), presses, left.Presses)
	}

	// A running game cannot take up another's, so if its save changes under it, both are kept.
	first.value(`localStorage[Object.keys(localStorage).find(key => key.includes("saves/"))] = ` + leftAsText)
	first.await(saves, "2", chromedp.KeyEvent(kb.ArrowUp))
	first.await("Object.values(localStorage).includes("+leftAsText+")", "true")
}

func aPageOnPlainHTTPPlaysCopiesAndPastes(b tab, address string) {
	b.then(chromedp.Navigate(strings.Replace(address, "127.0.0.1", insecureHost, 1)+"?mode=zen&seed=7"), "Score 0;")
	b.await("isSecureContext", "false")
	b.await(storedIn("replays/"), "checksum", chromedp.KeyEvent("1 "))
	if !b.kept("replays/").Status.Over() {
		b.Error("the game that is kept is not over")
	}

	b.look()
	b.then(chromedp.KeyEvent("c"), "Share")
	b.then(chromedp.KeyEvent(kb.Enter), "Copied")
	b.value(`addEventListener("paste", event => window.pasted = event.clipboardData.getData("text"))`)
	b.do(shortcut("v", "paste"))
	b.await("window.pasted", "p64v1-")
	b.await(label, "Beat a friend")
}

func textIsTypedAndDropped(b tab, address string) {
	b.then(chromedp.Navigate(address+"?mute"), mainMenu)
	b.pick("Puzzles", "Open a link")
	b.await("document.activeElement.tagName", "INPUT")
	b.do(chromedp.KeyEvent("a px" + kb.Backspace))
	b.do(command(input.ImeSetComposition, input.ImeSetCompositionParams{Text: "하", SelectionStart: 1, SelectionEnd: 1}))
	b.then(command(input.InsertText, input.InsertTextParams{Text: "한"}), "; a p한;")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.await("document.activeElement.tagName", "CANVAS")

	file := b.TempDir() + "/levels.sok"
	if err := os.WriteFile(file, []byte("#####\n#@$.#\n#####\nTitle: 창고\n"), 0o600); err != nil {
		b.Fatal(err)
	}
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{file}, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		b.do(command(input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 100, Y: 100, Data: data}))
	}
	b.await(label, "Moves 0;")
	b.then(chromedp.KeyEvent(kb.ArrowRight), "Solved")
}

func theAddressGivesTwists(b tab, address string) {
	b.then(chromedp.Navigate(address+"?mode=endless&with=bomb,ice&seed=7&mute"), "Score 0;")
	b.await(storedIn("saves/"), "checksum", chromedp.KeyEvent(" "))
	twists := b.kept("saves/").Setup.Twists
	if !slices.Equal(twists, []string{"bomb", "ice"}) {
		b.Errorf("the game has the twists %v", twists)
	}
}
