package loop_test

import (
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/term/internal/ansi"
	"puyo64/frontends/term/internal/loop"
	"puyo64/frontends/term/internal/stream"
	"puyo64/frontends/term/internal/termtest"
	"puyo64/internal/catalog"
	"puyo64/view"
)

const (
	left, right = "\x1b[D", "\x1b[C"
	corridor    = "##########\n#@  $   .#\n##########\n"
)

// player has a game of their own, on a fake terminal.
type player struct {
	*termtest.Screen
	*stream.Terminal
	keyboard io.Writer
	home     string
	ended    chan struct{}
	// suspend is called in place of the shell.
	suspend func()
}

func (p *player) Suspend() loop.Input {
	p.suspend()
	return loop.Input{Resumed: true}
}

func play(t *testing.T, size image.Point, config app.Config) *player {
	config.Home = t.TempDir()
	if config.Modes == nil {
		config.Modes = catalog.Modes()
	}
	a, err := app.New(config)
	must(t, err)
	p := run(t, size, a)
	p.home = config.Home
	return p
}

// run plays an app until the test ends.
func run(t *testing.T, size image.Point, a *app.App) *player {
	keys, keyboard := io.Pipe()
	p := &player{Screen: termtest.NewScreen(t), keyboard: keyboard, ended: make(chan struct{})}
	line := struct {
		io.Reader
		io.Writer
	}{keys, p.Screen}
	var err error
	p.Terminal, err = stream.Open(t.Context(), line, size, ansi.Colors256)
	must(t, err)
	go func() {
		defer close(p.ended)
		err = loop.Run(a, p, ansi.Profile{Depth: ansi.Colors256})
		keys.Close()
	}()
	t.Cleanup(func() {
		<-p.ended
		must(t, err)
	})
	return p
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sokoban(t *testing.T, level string) app.Config {
	path := filepath.Join(t.TempDir(), "level.sok")
	must(t, os.WriteFile(path, []byte(level), 0o600))
	return app.Config{Mode: "sokoban", LevelsFile: path}
}

// send returns once the game has read the keys. It has acted on them before it takes any other input.
func (p *player) send(keys string) {
	p.write(keys)
	p.write("\x00")
}

func (p *player) write(bytes string) { _, _ = io.WriteString(p.keyboard, bytes) }

func (p *player) resize(columns, rows int) {
	p.Screen.Resize(image.Pt(columns, rows))
	p.Terminal.Resize(image.Pt(columns, rows))
}

var usual = image.Pt(80, 24)

func TestTwoGamesRunAtOnce(t *testing.T) {
	walker := play(t, usual, sokoban(t, corridor))
	dropper := play(t, usual, app.Config{Mode: "classic"})
	walker.send(right)
	dropper.send(" ")
	walker.send(right)
	dropper.Expect(`Classic`, `Best +5\b`)
	dropper.send("p")
	walker.send(left)
	dropper.Expect(`Paused`)
	walker.Expect(`Moves +3\b`, `██  ♀   ● `)
}

func TestKeysAreNotTakenWhileTheTerminalIsTooSmall(t *testing.T) {
	p := play(t, usual, sokoban(t, corridor))
	p.send(right)
	p.Expect(`Moves +1\b`)
	p.resize(20, 6)
	p.Expect(`too small`)
	p.send(right + "dp" + right)
	p.resize(80, 24)
	p.Expect(`Moves +1\b`, `██  ♀   ● `)
}

func TestEscStillLeavesATerminalThatIsTooSmall(t *testing.T) {
	p := play(t, image.Pt(31, 12), app.Config{Mode: "tetromino"})
	p.Expect(`too small`)
	p.write("\x1b")
	p.Expect(`Esc exit`)
}

func TestATerminalOfUnknownSizeIsTakenToBeTheUsualOne(t *testing.T) {
	p := play(t, image.Point{}, app.Config{Mode: "classic"})
	p.send(" ")
	p.Expect(`Best +5\b`)
	p.Terminal.Resize(image.Point{})
	p.Expect(`Paused`)
}

func TestAPasteIsNeverKeys(t *testing.T) {
	p := play(t, usual, sokoban(t, corridor))
	p.send(right + right)
	p.send("\x1b[200~https://example.org/some/link\x1b[201~")
	p.send(left)
	p.Expect(`Moves +3\b`)
	if !strings.Contains(p.Output(), "\x1b[?2004h") {
		t.Error("the terminal was not asked to mark pastes")
	}
}

func TestAllIsWrittenBeforeASuspend(t *testing.T) {
	p := play(t, usual, app.Config{Mode: "endless"})
	saves := make(chan []string)
	p.suspend = func() {
		files, _ := filepath.Glob(filepath.Join(p.home, "saves", "*.json"))
		saves <- files
	}
	p.write(left + " \x1a")
	if len(<-saves) != 1 {
		t.Error("the game was not yet saved")
	}
	p.Expect(`Paused`)
}

func TestTextInAnyScriptIsShownInPlace(t *testing.T) {
	p := play(t, usual, sokoban(t, corridor+"Title: 倉庫 창고 Склад cafe\u0301\n"))
	p.Expect(`倉庫 창고 Склад café`)
}

func TestAVariantHasItsOwnTitle(t *testing.T) {
	mode := catalog.Modes()[0]
	mode.Brand = view.Brand{Title: "Bomb 폭탄", Hue: view.Red}
	p := play(t, usual, app.Config{Modes: []engine.Mode{mode}})
	p.Expect(`B .* o `, `폭`)
}

// click presses the left button on the first character of a text.
func (p *player) click(t *testing.T, text string) {
	p.Expect(regexp.QuoteMeta(text))
	for row, line := range strings.Split(p.Text(), "\n") {
		before, _, found := strings.Cut(line, text)
		if found {
			p.send(fmt.Sprintf("\x1b[<0;%d;%dM", utf8.RuneCountInString(before)+1, row+1))
			return
		}
	}
	t.Fatalf("%q has gone", text)
}

func (p *player) hasTheMouse() bool {
	return strings.LastIndex(p.Output(), ansi.StartClicks) > strings.LastIndex(p.Output(), ansi.StopClicks)
}

// choose moves down a menu to an item, and presses Enter.
func (p *player) choose(item string) {
	p.Expect(item, `►`)
	for !strings.Contains(p.Text(), "► "+item) {
		before := regexp.MustCompile(`► +\S+`).FindString(p.Text())
		p.write("\x1b[B")
		p.Until("the selection to move", func() bool { return !strings.Contains(p.Text(), before) })
	}
	p.send("\r")
}

func TestOnlyTheEditorTakesTheMouse(t *testing.T) {
	p := play(t, usual, app.Config{})
	p.choose("Puzzles")
	p.Expect(`Make a puzzle`)
	if p.hasTheMouse() {
		t.Error("text cannot be selected in a menu")
	}
	p.choose("Make a puzzle")
	p.Until("the mouse to be taken", p.hasTheMouse)
	p.click(t, " 7  ")
	p.Expect(`(?s)> ?7 ?<.* 7  `)
	p.click(t, "Esc back")
	p.Until("the mouse to be given back", func() bool { return !p.hasTheMouse() })
}

func TestAFieldTakesAnyScriptAsText(t *testing.T) {
	p := play(t, usual, app.Config{})
	p.choose("Puzzles")
	p.Expect(`Make a puzzle`)
	p.choose("Open a link")
	p.Expect(`│ › `)
	p.send("창고 Pз\x7f\x1b[200~!\x1b[201~")
	p.Expect(`› 창고 P! `)
}
