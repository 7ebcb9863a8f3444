// Package term plays games in a terminal. A whole program is
//
//	func main() { term.Main(mine.Mode()) }
//
// It takes the colours and characters that the terminal has from TERM, COLORTERM, NO_COLOR
// and the locale. Every game fits 80 columns by 24 rows, and wells grow with more.
package term

import (
	"runtime"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/term/internal/ansi"
	"puyo64/frontends/term/internal/loop"
	"puyo64/frontends/term/internal/tty"
)

// Main reads the command line, lets the player play the given modes, and exits.
func Main(modes ...engine.Mode) {
	f := &frontend{profile: tty.Profile()}
	app.Main(app.Frontend{
		Program:  "puyo64-term",
		Switches: []app.Switch{{Name: "ascii", Usage: "draw with plain characters only", Value: &f.ascii}},
		Locale:   f.profile.Locale,
		Run:      f.run,
		Copy:     f.copy,
	}, modes...)
}

// frontend joins the app to the process's own terminal.
type frontend struct {
	profile  ansi.Profile
	ascii    bool
	terminal *tty.Terminal // open while the app runs
}

func (f *frontend) run(a *app.App) error {
	// With a spare processor the runtime keeps polling for 10 ms after each frame, which costs
	// more than the game does.
	runtime.GOMAXPROCS(1)
	if f.ascii {
		f.profile.PlainBorders = true
		f.profile.PlainText = true
	}
	var err error
	f.terminal, err = tty.Open(f.profile.Depth, a.Close)
	if err != nil {
		return err
	}
	defer f.terminal.Close() // on a panic too, so that its report can be read
	return loop.Run(a, f.terminal, f.profile)
}

func (f *frontend) copy(text string, done func(app.CopyOutcome)) {
	done(loop.CopyTo(f.terminal, text))
}
