package share_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/links"
	"puyo64/internal/store"
	"puyo64/view"
)

func readFile(tb testing.TB, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

const (
	classFile = "../../../../internal/intake/testdata/class-lost-link.txt"
	bondsFile = "../../../../examples/rules/bonds.toml"
)

// ways are all the ways in which a text can come in.
var ways = map[string]func(t *testing.T, text string) *screentest.Player{
	"paste": func(t *testing.T, text string) *screentest.Player {
		p := screentest.Start(t, app.Config{})
		p.Paste(text)
		return p
	},
	"drop": func(t *testing.T, text string) *screentest.Player {
		p := screentest.Start(t, app.Config{})
		p.Drop("sent.txt", []byte(text))
		return p
	},
	"field": func(t *testing.T, text string) *screentest.Player {
		p := screentest.Start(t, app.Config{})
		p.Pick("Open a link")
		p.Paste(text)
		p.Tap(engine.KeyEnter)
		return p
	},
	"--open": func(t *testing.T, text string) *screentest.Player {
		return screentest.Start(t, app.Config{Open: screentest.WriteFile(t, t.TempDir(), "sent.txt", text)})
	},
}

func TestEveryKindOpensByEveryWay(t *testing.T) {
	export, _ := store.InMemory().Export()
	for _, kind := range []struct{ text, shows string }{
		{"Here:\r\n```\r\n" + homework + "```", "Two more"},
		{"target = 10\nrows = 9", "Rules for Classic"},
		{strings.Replace(homeworkLink(t), "#p", "%23P", 1), "Two more"},
		{readFile(t, classFile), "Line 2: Pupil2 |  | cannot be opened | line 2, Pupil2: it has lost its link"},
		{readFile(t, "../../../../internal/replay/testdata/v1/sokoban.json"), "replay"},
		{string(export), "Imported"},
	} {
		for way, open := range ways {
			t.Run(way, func(t *testing.T) { open(t, kind.text).Await(kind.shows) })
		}
	}
}

func TestARoomInASentenceIsOfferedAndItsLinkAloneIsJoined(t *testing.T) {
	const room = "http://game.test/r/BCDF34"
	for _, way := range []string{"paste", "drop", "--open"} {
		field := ways[way](t, "Come to "+room+"/, now.").Screen().Field
		if field == nil || field.Text != room {
			t.Errorf("%s offers %+v", way, field)
		}
	}
	named := screentest.Start(t, app.Config{Open: room + ".", Name: "Mina"})
	named.Expect("Connecting", "game.test")
	named.Paste(homeworkLink(t))
	named.Expect("It waits under Opened")
	named = named.Again(t, app.Config{})
	named.Pick("Opened")
	named.Expect("Homework")
}

func TestAClassIsKeptAsOneListAndEachHandInOpensFromIt(t *testing.T) {
	teacher := ways["paste"](t, readFile(t, classFile))
	teacher.Await("2 pupils")
	teacher = teacher.Again(t, app.Config{})
	teacher.Pick("Opened")
	teacher.Pick("Homework (3 links)")
	teacher.Await("2 pupils")
	teacher.Pick("Pupil3")
	teacher.Expect("10 of 10 solved")
	teacher.Tap(engine.KeyEsc)
	teacher.Expect("Pupil1")
}

func TestTheSampleOfAKeptClassOpens(t *testing.T) {
	teacher := screentest.Start(t, app.Config{})
	err := os.CopyFS(teacher.Config.Home, os.DirFS("testdata/kept-class"))
	if err != nil {
		t.Fatal(err)
	}
	teacher = teacher.Again(t, app.Config{})
	teacher.Pick("Opened")
	teacher.Pick("Homework (3 links)")
	teacher.Await("2 pupils")
}

func TestLinkedRulesArePlayedUnderTheirTitleInAnyMode(t *testing.T) {
	link := linkTo(t, links.Content{Kind: links.Rules, Mode: "classic", Title: "Bonds: to 10?", Text: readFile(t, bondsFile)})
	p := screentest.Start(t, app.Config{Mode: "classic", Seed: apptest.Seed(1)})
	p.Tap(engine.KeySpace)
	p = p.Again(t, app.Config{})
	p.Paste(link)
	p.Tap(engine.KeyEnter, engine.KeyEnter)
	p.Expect("Bonds: to 10?", "50")
	if p.Landed() > 1 || p.Pair().At().Row > 1 {
		t.Error("the saved game went on")
	}

	p.Paste(link)
	p.MoveTo("Mode")
	for range catalog.Modes() {
		if p.Screen().Subtitle != "Rules for Zen" {
			p.Tap(engine.KeyRight)
		}
	}
	p.Expect("This mode does not use goal")
	p.Pick("Play")
	p.Tap(engine.KeySpace)
	p.Expect("10s made", "This mode does not use goal")
	p.Paste(link)
	p.ExpectNo("This mode does not use")
	p = p.Again(t, app.Config{})
	p.Pick("Continue")
	p.Expect("Bonds: to 10?")
}

func TestATitleIsNotAFileName(t *testing.T) {
	for _, title := range []string{"What is 3/4?", `a\b:c*"<>|`, "CON", ".5 or 100%2F", "Wait...", strings.Repeat("한", 60)} {
		p := sitAtPage(t, app.Config{Open: linkTo(t, links.Content{Kind: links.Levels, Mode: "puzzle", Title: title, Text: homework})})
		p.Expect(title)
		again := p.Again(t, app.Config{})
		again.Pick("Opened")
		if got := again.Screen().Menu.Items[0].Label; got != title {
			t.Errorf("%q is listed as %q", title, got)
		}
	}
}

func TestAFieldIsEditedAsAnyOther(t *testing.T) {
	p := screentest.Start(t, app.Config{})
	p.Pick("Open a link")
	expect := func(want string) {
		t.Helper()
		field := p.Screen().Field
		if got := field.Text[:field.Cursor] + "|" + field.Text[field.Cursor:]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	p.Type("one 👨\u200d👧 e\u0301")
	p.Tap(engine.KeyBackspace, engine.KeyLeft, engine.KeyLeft)
	expect("one |👨\u200d👧 ")
	p.Edit(view.EraseNext)
	p.Edit(view.GoToStart)
	expect("|one  ")
	p.Edit(view.GoToEnd)
	p.Type("two three")
	p.Edit(view.EraseWord)
	expect("one  two |")
	p.Tap(engine.KeyLeft)
	p.Edit(view.EraseToStart)
	expect("| ")
	p.Edit(view.SelectAll)
	p.Paste(homeworkLink(t)[:50])
	p.Tap(engine.KeyEnter)
	p.Expect("Cannot open the link: it is cut short")
	p.Paste("again")
	expect("again|")
}

func TestAFollowedLinkPassesAFieldAndIsLeftForAnotherGame(t *testing.T) {
	p := screentest.Start(t, app.Config{})
	p.Pick("Open a link")
	p.Follow(page + "#about")
	p.Expect("Open a link")
	p.Follow(homeworkLink(t))
	p.Expect("Two more")
	p.Tap(engine.KeyEsc)
	wasLeft := p.HasLeftLink()
	p.ToMainMenu()
	if wasLeft || !p.HasLeftLink() {
		t.Errorf("the link was left in its list: %v; at the main menu: %v", wasLeft, p.HasLeftLink())
	}
}

func TestANameThatCannotBeSeenIsRefused(t *testing.T) {
	p := sitAtPage(t, app.Config{Open: homeworkLink(t)})
	p.Tap(engine.KeyEsc, "c")
	p.Pick("Your name")
	p.Paste("\u3164")
	p.Tap(engine.KeyEnter)
	p.Expect("Nothing of that name can be seen.")
	p.Paste(strings.Repeat("\u1112\u1161\u11ab", 24))
	p.Type("글")
	p.Expect("There is room for 24 characters.")
	p.Tap(engine.KeyEnter)
	p.Expect(strings.Repeat("한", 24))
}

// BenchmarkContinueAmongHandIns goes on with a saved puzzle, after 300 hand-ins have been opened.
func BenchmarkContinueAmongHandIns(b *testing.B) {
	line, _, _ := strings.Cut(readFile(b, classFile), "\n")
	home := b.TempDir()
	files := store.Open(home)
	for n := range 300 {
		files.PutDocument("puzzle", fmt.Sprint(n, ".link"), line)
	}
	_ = files.Flush()
	d := apptest.Start(b, app.Config{Modes: catalog.Modes(), Home: home, Mode: "puzzle", Level: 1})
	d.Tap(engine.KeyLeft)
	for b.Loop() {
		d = d.Reopen()
		d.Pick("Continue")
	}
}
