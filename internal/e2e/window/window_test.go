//go:build e2e && linux

package window

import (
	"bytes"
	"image"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/e2e/need"
)

var quick = []string{"--rules", "testdata/quick.toml", "--seed", "7"}

func (d *desktop) startClassic() *player {
	return d.start(d.TempDir(), append([]string{"--mode", "classic"}, quick...)...)
}

func TestAGameFromTheMenuToTheExit(t *testing.T) {
	p := newDesktop(t).start(t.TempDir(), quick...)
	p.press("Return", "Classic")
	for _, key := range []string{"Left", "Right", "Up", "Down"} {
		p.act("key", key)
	}
	p.press("p", "Classic", "Paused")
	p.press("Left", "Classic", "Paused")
	p.still(p.box)
	p.press("p", "Classic")
	p.insist("space", "Classic", "Stage 1 clear!")
	p.insist("x", "Classic")
	p.insist("space", "Classic", "Game over")
	p.insist("Escape")
	p.try("xdotool", "key", "Escape")
	p.expectCleanExit()

	game, actions := p.kept("replays")
	want := []engine.Action{engine.Left, engine.Right, engine.Flip, engine.Down, engine.Drop}
	asPlayed := slices.Equal(actions[:len(want)], want) && slices.Contains(actions, engine.Continue)
	if game.Status != components.Lost || !asPlayed {
		t.Errorf("the replay is %v after %v", game.Status, actions)
	}
}

func TestLeavingKeepsTheGame(t *testing.T) {
	for way, leave := range map[string]func(*player){
		"closing the window": (*player).close,
		"SIGTERM":            func(p *player) { p.must(p.game.Process.Signal(syscall.SIGTERM)) },
	} {
		t.Run(way, func(t *testing.T) {
			p := newDesktop(t).startClassic()
			p.act("key", "space")
			p.act("key", "Up")
			leave(p)
			p.expectCleanExit()
			game, actions := p.kept("saves")
			if game.Score != 5 || !slices.Equal(actions, []engine.Action{engine.Drop, engine.Flip}) {
				t.Errorf("the save has %d points after %v", game.Score, actions)
			}
			p.start(p.home).press("Return", "Classic", "Paused")
		})
	}
}

func TestTheMouseFlipsAndDrops(t *testing.T) {
	p := newDesktop(t).startClassic()
	p.try("xdotool", "mousemove", "--window", p.window, strconv.Itoa(p.box.Dx()/3), strconv.Itoa(p.box.Dy()/2))
	p.act("click", "3")
	p.act("click", "1")
	p.close()
	p.expectCleanExit()
	_, actions := p.kept("saves")
	if !slices.Contains(actions, engine.Flip) || actions[len(actions)-1] != engine.Drop {
		t.Errorf("the clicks made %v", actions)
	}
}

func TestLosingTheFocusPauses(t *testing.T) {
	p := newDesktop(t).startClassic()
	root := p.try("xdotool", "search", "--maxdepth", "0", "--name", "")
	p.try("xdotool", "windowfocus", root)
	p.until("a pause", func() bool { return p.title() == titleOf("Classic", "Paused") })
}

func TestF11AndAltEnterSwitchFullscreen(t *testing.T) {
	p := newDesktop(t).start(t.TempDir())
	windowed := p.box.Size()
	p.try("xdotool", "key", "F11")
	p.until("the whole screen", func() bool { return p.measure() && p.box.Size() == image.Pt(720, 600) })
	p.try("xdotool", "windowfocus", "--sync", p.window, "key", "--delay", "200", "alt+Return")
	p.until("a window again", func() bool { return p.measure() && p.box.Size() == windowed })
	if p.title() != titleOf() {
		t.Errorf("the Enter of Alt+Enter reached the menu, and led to %q", p.title())
	}
}

func TestTheHelpShowsTheKeyboardsOwnLabels(t *testing.T) {
	d, setxkbmap := newDesktop(t), need.Program(t, "setxkbmap")
	help := func(layout string) []byte { // Z, which turns a piece back, is W on a French keyboard
		d.try(setxkbmap, layout)
		p := d.start(t.TempDir(), "--mode", "tetromino")
		strip := p.box
		strip.Min.Y = strip.Max.Y - 60
		pixels := p.still(strip)
		p.close()
		p.expectCleanExit()
		return pixels
	}
	american := help("us")
	if !bytes.Equal(american, help("gb")) || bytes.Equal(american, help("fr")) {
		t.Error("the help should differ on a French keyboard, and only there")
	}
}

func TestWithNoDisplayItPointsToTheTerminal(t *testing.T) {
	game := program(t, t.TempDir())
	said, _ := game.CombinedOutput()
	oneLine := strings.Count(string(said), "\n") == 1
	if game.ProcessState.ExitCode() != 1 || !oneLine || !strings.Contains(string(said), "cmd/term") {
		t.Errorf("%v: %s", game.ProcessState, said)
	}
}
