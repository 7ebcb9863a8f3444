//go:build e2e && linux

package window

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/internal/catalog"
	"puyo64/internal/e2e/built"
	"puyo64/internal/replay"
)

const (
	timeout     = 60 * time.Second
	soundSocket = "pulse.socket"
)

func TestMain(m *testing.M) { built.Main(m) }

// program returns the game with its files in home, and no other part of this environment.
func program(t *testing.T, home string, args ...string) *exec.Cmd {
	command := exec.Command(built.Program(t, "puyo64/cmd/gui"), args...)
	// Only a test that starts a sound server at that socket has a device.
	command.Env = []string{
		"HOME=" + home, "PUYO64_HOME=" + home, "PATH=" + os.Getenv("PATH"),
		"PULSE_SERVER=unix:" + filepath.Join(home, soundSocket), "ALSA_CONFIG_PATH=" + os.DevNull,
	}
	return command
}

// player is a person at the running game.
type player struct {
	*desktop
	game         *exec.Cmd
	home, window string
	box          image.Rectangle
	complaints   bytes.Buffer
	ended        chan struct{}
}

func (d *desktop) start(home string, args ...string) *player {
	p := &player{desktop: d, game: program(d.T, home, args...), home: home, ended: make(chan struct{})}
	p.game.Env = append(p.game.Env, "DISPLAY=:"+d.number)
	p.game.Stderr = &p.complaints
	d.must(p.game.Start())
	go func() {
		_ = p.game.Wait() // its status is read from ProcessState
		close(p.ended)
	}()
	d.Cleanup(func() {
		_ = p.game.Process.Kill()
		<-p.ended
	})
	p.until("a window", func() bool {
		p.window = d.try("xdotool", "search", "--onlyvisible", "--name", "PuyoPuyo")
		return p.window != ""
	})
	p.try("xdotool", "windowfocus", "--sync", p.window)
	p.until("a picture", func() bool { return p.measure() && colours(p.picture(p.box)) > 100 })
	return p
}

func (p *player) measure() bool {
	var at, size image.Point
	geometry := p.try("xdotool", "getwindowgeometry", "--shell", p.window)
	_, err := fmt.Sscanf(geometry, "WINDOW="+p.window+"\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d",
		&at.X, &at.Y, &size.X, &size.Y)
	p.box = image.Rectangle{at, at.Add(size)}
	return err == nil
}

func colours(picture *image.RGBA) int {
	seen := map[[4]byte]bool{}
	for i := 0; i < len(picture.Pix); i += 4 {
		seen[[4]byte(picture.Pix[i:])] = true
	}
	return len(seen)
}

func (d *desktop) until(what string, done func() bool) {
	d.Helper()
	for deadline := time.Now().Add(timeout); !done(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			titles := d.try("xdotool", "search", "--onlyvisible", "--name", ".", "getwindowname", "%@")
			d.Fatalf("waited in vain for %s; the windows are %q", what, titles)
		}
	}
}

func (p *player) title() string { return p.try("xdotool", "getwindowname", p.window) }

func titleOf(parts ...string) string {
	return strings.Join(append([]string{"64 PuyoPuyo"}, parts...), " – ")
}

// press taps a key, and waits for the title that is to follow.
func (p *player) press(key string, title ...string) {
	p.Helper()
	p.try("xdotool", "key", key)
	p.until(titleOf(title...), func() bool { return p.title() == titleOf(title...) })
}

// insist taps a key until a title shows, for a screen that is deaf to keys at first.
func (p *player) insist(key string, title ...string) {
	p.Helper()
	p.until(titleOf(title...), func() bool {
		if p.title() == titleOf(title...) {
			return true
		}
		p.try("xdotool", "key", key, "sleep", "0.1")
		return false
	})
}

// still waits until a part of the screen has stopped changing, and returns its pixels.
func (p *player) still(part image.Rectangle) []byte {
	p.Helper()
	var last []byte
	same := 0
	p.until("a still picture", func() bool {
		now := p.picture(part).Pix
		same++
		if !bytes.Equal(now, last) {
			last, same = now, 0
		}
		return same >= 5
	})
	return last
}

// act runs xdotool, and waits until the window looks different for it.
func (p *player) act(args ...string) {
	p.Helper()
	before := p.still(p.box)
	p.try("xdotool", args...)
	p.until(fmt.Sprint("the effect of ", args), func() bool { return !bytes.Equal(p.picture(p.box).Pix, before) })
}

func (p *player) close() {
	id, err := strconv.ParseUint(p.window, 10, 32)
	p.must(err)
	p.askToClose(uint32(id))
}

func (p *player) expectCleanExit() {
	p.Helper()
	select {
	case <-p.ended:
	case <-time.After(timeout):
		p.Fatal("the game did not end")
	}
	if !p.game.ProcessState.Success() {
		p.Fatalf("%v: %s", p.game.ProcessState, &p.complaints)
	}
}

// kept returns the first game in a folder of the player's, once it has been played again and found true.
func (p *player) kept(folder string) (game replay.Game, actions []engine.Action) {
	p.Helper()
	paths, _ := filepath.Glob(filepath.Join(p.home, folder, "*.json"))
	if len(paths) == 0 {
		p.Fatalf("no game is kept in %s", folder)
	}
	data, err := os.ReadFile(paths[0])
	p.must(err)
	game, err = replay.Verify(data, catalog.Modes())
	p.must(err)
	for _, press := range game.Presses {
		actions = append(actions, press.Action)
	}
	return game, actions
}
