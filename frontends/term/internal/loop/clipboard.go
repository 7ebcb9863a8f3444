package loop

import (
	"puyo64/app"
	"puyo64/frontends/term/internal/ansi"
)

// CopyTo asks a terminal to put text on its clipboard. It never learns whether the terminal did.
func CopyTo(terminal Terminal, text string) app.CopyOutcome {
	err := terminal.Request(ansi.Copy(text))
	if err != nil {
		return app.CopyFailed
	}
	return app.CopySent
}
