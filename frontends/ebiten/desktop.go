//go:build !js

package ebiten

import (
	"image"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/jeandeaual/go-locale"

	"puyo64/app"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/view"
)

// wheelNotch returns what is reported for as much scrolling as one notch of a mouse's wheel.
func wheelNotch() float64 {
	if runtime.GOOS == "darwin" { // a trackpad reports 1 for every 10 points that the fingers move
		return 4.8
	}
	return 1
}

// meetPlatform lets a signal end the loop in good order, so that the game is saved. A second
// signal ends the program at once.
func (g *game) meetPlatform() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-signals
		signal.Stop(signals)
		g.soon(func() { g.stopping = true })
	}()
}

// tellPlatform does nothing: Ebitengine has no way to a desktop's screen reader.
func (*game) tellPlatform(*view.Screen) {}

func setTitle(title string) { ebiten.SetWindowTitle(title) }

func setIcon(brand view.Brand) {
	var icons []image.Image
	for _, size := range []int{16, 32, 48, 128} {
		icons = append(icons, art.Emblem(size, brand))
	}
	ebiten.SetWindowIcon(icons)
}

// pageAddress is empty, for a window is on no page.
func pageAddress() string { return "" }

func systemLocale() string {
	tag, _ := locale.GetLocale() // with none, the game speaks English
	return tag
}

func copyText(text string, done func(app.CopyOutcome)) {
	go func() {
		err := clipboard.WriteAll(text)
		if err != nil {
			done(app.CopyFailed)
			return
		}
		done(app.Copied)
	}()
}

// readPaste takes Ctrl+V, Cmd+V and Shift+Insert.
func (g *game) readPaste() {
	held, struck := ebiten.IsKeyPressed, inpututil.IsKeyJustPressed
	byV := struck(ebiten.KeyV) && (held(ebiten.KeyControl) || held(ebiten.KeyMeta))
	byInsert := struck(ebiten.KeyInsert) && held(ebiten.KeyShift)
	if byV || byInsert {
		go g.paste()
	}
}

func (g *game) paste() {
	text, err := clipboard.ReadAll()
	g.soon(func() {
		if err != nil {
			g.app.Notify(g.app.Screen().Language.Say("The clipboard cannot be read: %v", err))
			return
		}
		g.app.Paste(text)
	})
}
