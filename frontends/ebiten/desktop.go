//go:build !js

package ebiten

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"puyo64/view"
)

// wheelNotch is what one notch of a mouse's wheel reports.
const wheelNotch = 1

// meetPlatform lets a signal end the loop in good order, so that the game is saved. A second
// signal ends the program at once.
func (g *game) meetPlatform() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-signals
		signal.Stop(signals)
		g.stopping.Store(true)
	}()
}

func setTitle(title string) { ebiten.SetWindowTitle(title) }

// describe does nothing: Ebitengine has no way to a desktop's screen reader.
func describe(*view.Screen) {}
