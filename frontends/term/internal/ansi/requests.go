// Package ansi is the language of terminals: what one can show, and the escape sequences that ask
// for it. They are xterm's, which nearly all others follow. A terminal ignores those that it lacks.
package ansi

import "encoding/base64"

// Requests to a terminal.
const (
	// EnterScreen saves the shell's screen for LeaveScreen to bring back.
	EnterScreen = "\x1b[?1049h" + HideCursor
	LeaveScreen = ClearScreen + "\x1b[?1049l" + ShowCursor
	ClearScreen = resetStyle + "\x1b[H\x1b[2J"

	ShowCursor = "\x1b[?25h"
	HideCursor = "\x1b[?25l"

	// SaveCursor also saves the colours.
	SaveCursor    = "\x1b7"
	RestoreCursor = "\x1b8"

	// StartReports asks to be told of focus and of pastes, and for digits from the number pad.
	StartReports = "\x1b[?1004h\x1b[?2004h\x1b>"
	StopReports  = "\x1b[?1004l\x1b[?2004l" + StopClicks

	// StartClicks takes the mouse, which then no longer selects text.
	StartClicks = "\x1b[?1000h\x1b[?1006h"
	StopClicks  = "\x1b[?1000l\x1b[?1006l"

	resetStyle = "\x1b[m"
)

// Copy returns the request to put text on the clipboard (OSC 52). No terminal says whether it did.
func Copy(text string) string {
	return "\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(text)) + "\x1b\\"
}
