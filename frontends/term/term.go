// Package term plays games in a terminal. A whole program is
//
//	func main() { term.Main(mine.Mode()) }
//
// It takes the colours and characters that the terminal has from TERM, COLORTERM, NO_COLOR
// and the locale. Every game fits 80 columns by 24 rows, and wells grow with more.
package term

import (
	"os"
	"runtime"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/term/internal/tty"
)

// Main reads the command line, lets the player play the given modes, and exits.
func Main(modes ...engine.Mode) {
	var ascii bool
	app.Main(app.Frontend{
		Program:  "puyo64-term",
		Switches: []app.Switch{{Name: "ascii", Usage: "draw with plain characters only", Value: &ascii}},
		Run:      func(a *app.App) error { return run(a, ascii) },
	}, modes...)
}

func run(a *app.App, ascii bool) error {
	// With a spare processor the runtime keeps polling for 10 ms after each frame, which costs
	// more than the game does.
	runtime.GOMAXPROCS(1)
	profile := tty.Detect(os.Getenv, runtime.GOOS)
	terminal, err := tty.Open(profile.Depth)
	if err != nil {
		return err
	}
	defer terminal.Close() // on a panic too, so that its report can be read
	return newLoop(a, terminal, ascii || profile.ASCII).run()
}
