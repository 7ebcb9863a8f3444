// Package ebiten plays games in a window, or in a browser when built for WebAssembly. A whole
// program is a call of [Main].
//
// This package only joins Ebitengine and the platform to its internal packages, none of which needs a display:
//   - loop runs the app, tick by tick and frame by frame;
//   - input turns keys, gamepads, the mouse and fingers into calls on the app;
//   - scene lays out a screen, with movement and effects from motion;
//   - canvas records it as quads, of sprites that art paints;
//   - sound makes and plays the sound effects.
package ebiten

import (
	"errors"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/loop"
)

// The window's first and least size.
const (
	openWidth, openHeight   = 960, 680
	leastWidth, leastHeight = 320, 320
)

var errNoDisplay = errors.New(
	"cannot open a window here; to play in a terminal, run puyo64-term (or: go run ./cmd/term)")

// Main reads the command line, plays the modes in a window until the player leaves, and exits.
// Call it from the main goroutine.
func Main(modes ...engine.Mode) {
	var mute bool
	labels := keyLabels{}
	app.Main(app.Frontend{
		Program:  "puyo64-gui",
		Window:   true,
		Switches: []app.Switch{{Name: "mute", Usage: "never open the sound device", Value: &mute}},
		KeyLabel: labels.of,
		Copy:     copyText,
		Address:  pageAddress(),
		Locale:   loop.ShowableLocale(systemLocale(), art.CanShow),
		Stderr:   stderr,
		Run:      func(a *app.App) error { return run(newGame(a, labels, mute)) },
	}, modes...)
}

func run(g *game) error {
	g.meetPlatform()
	screen := g.app.Screen()
	setIcon(screen.Brand)
	ebiten.SetWindowTitle(loop.Title(screen))
	ebiten.SetWindowSize(openingSize())
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false) // so that a frame in which nothing changes costs nothing
	err := ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "puyo64", X11InstanceName: "puyo64-gui"})
	if err != nil && !g.begun {
		return noWindow(err)
	}
	return err
}

// openingSize leaves room round the window on a small screen.
func openingSize() (width, height int) {
	monitor := ebiten.Monitor()
	if monitor != nil {
		width, height = monitor.Size()
	}
	if width <= 0 || height <= 0 {
		return openWidth, openHeight
	}
	return min(openWidth, width*9/10), min(openHeight, height*17/20)
}

// noWindow explains why no window could be opened. If there is a display it keeps Ebitengine's own reason,
// which then names what is missing.
func noWindow(cause error) error {
	if ebiten.Monitor() == nil {
		return errNoDisplay
	}
	return fmt.Errorf("%w: %w", errNoDisplay, cause)
}
