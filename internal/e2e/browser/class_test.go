//go:build e2e

package browser

import (
	"image"
	"os"
	"strconv"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/internal/gradebook/classtest"
	"puyo64/internal/links"
	"puyo64/variants/puzzle"
)

// answer drops a puzzle's pair in the right place or in a wrong one, and goes on from the result.
func (b tab) answer(level engine.Level, isRight bool) {
	b.Helper()
	session := enginetest.Start(b, puzzle.Mode(), engine.Setup{Text: level.Text, Level: 1})
	for !session.Awaiting() {
		session.Step()
	}
	column, flipped := classtest.Answer(session.World())
	result := "Solved!"
	if !isRight {
		column, result = (column+2)%4, "You needed"
	}
	b.look()
	if flipped {
		b.do(chromedp.KeyEvent(kb.ArrowUp))
	}
	b.then(chromedp.KeyEvent(strconv.Itoa(column+1)+" "), result)
	b.waitTicks(60)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.await("("+label+").includes('"+result+"')", "false")
}

// giveName types into the field on show, as an input method does.
func (b tab) giveName(name string) {
	b.Helper()
	b.await("document.activeElement.tagName", "INPUT")
	b.then(command(input.InsertText, input.InsertTextParams{Text: name}), name)
	b.do(chromedp.KeyEvent(kb.Enter))
}

// handIn leaves a puzzle for the set's list, has confirm deal with the name, and returns the line.
func (b tab) handIn(name string, confirm func()) string {
	b.Helper()
	b.then(chromedp.KeyEvent(kb.Escape), " #")
	b.pick("Hand in")
	confirm()
	b.await(label, "Your line")
	return b.clipboard(name+" · ") + "\n"
}

func TestATeacherGoesFromASkillToATable(t *testing.T) {
	address, downloads := hostSite(t).address+"?mute", t.TempDir()
	teacher := tab{t, launch(t)}
	teacher.do(asPhone(image.Pt(360, 640), 1))
	_, err := chromedp.Call(teacher.browser, cdpbrowser.SetDownloadBehavior,
		cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	if err != nil {
		t.Fatal(err)
	}
	teacher.then(chromedp.Navigate(address), mainMenu)
	teacher.allowReadingTheClipboard()
	teacher.pick("Teachers", "Times 7", "Make the set")
	teacher.await(label, "Link and QR code")
	teacher.pick("Link and QR code")
	link := teacher.clipboard("#p64v")
	set, _ := links.Decode(link, catalog.Modes()) // Its levels cannot be read if it has failed.
	levels, err := set.ReadLevels(puzzle.Mode())
	if err != nil || len(levels) != 10 {
		t.Fatal(link, err)
	}

	pupil := tab{t, launch(t)}
	pupil.do(asPhone(phone, 1))
	pupil.then(chromedp.Navigate(link), "Times 7;")
	pupil.allowReadingTheClipboard()
	pupil.answer(levels[0], true)
	pupil.answer(levels[1], false)
	lines := pupil.handIn("민아", func() { pupil.giveName("민아") })
	for name, tries := range map[string][]bool{"=Jun": {false, true}, "Tom": {true}} {
		pupil.do(chromedp.Navigate("about:blank"))
		pupil.then(chromedp.Navigate(link), "Who is playing?")
		pupil.pick("Someone new")
		pupil.giveName(name)
		pupil.await(label, "Times 7;")
		for _, isRight := range tries {
			pupil.answer(levels[0], isRight)
		}
		lines += pupil.handIn(name, func() { pupil.do(chromedp.KeyEvent(kb.Enter)) })
	}

	teacher.then(chromedp.KeyEvent(kb.Escape), "Link and QR code")
	teacher.value(`(open => window.open = address => window.printable = open(address))(window.open)`)
	teacher.then(chromedp.KeyEvent(kb.ArrowDown), "ready")
	teacher.do(chromedp.KeyEvent(kb.Enter))
	teacher.await("printable.document.body.innerText", "Answers: Times 7")
	teacher.value("printable.close()")

	teacher.pick("Check hand-ins")
	teacher.await("document.hasFocus()", "true")
	teacher.value("navigator.clipboard.writeText(" + strconv.Quote(lines) + ")")
	teacher.clipboard("Tom")
	teacher.then(shortcut("v", "paste"), "p64v")
	teacher.then(chromedp.KeyEvent(kb.Enter), "Missed most")
	teacher.pick("Save as CSV")
	file, err := os.ReadFile(awaitDownload(t, downloads, "Times 7*.csv"))
	for _, want := range []string{
		"\ufeffName,#1 ", "\n민아,first try,missed,not tried,", "\n'=Jun,later try,not tried,", "\nTom,first try,not tried,",
		",1,first tried under another name",
	} {
		if err != nil || !strings.Contains(string(file), want) {
			t.Errorf("%q is not in %q (%v)", want, file, err)
		}
	}
}
