package app

import (
	"io"
	"runtime"

	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
)

// Frontend is what the app needs to know of the code that draws it.
type Frontend struct {
	Program  string   // the command's name, for messages
	Switches []Switch // its own flags
	// Window says that it reports releases and has a pointer. The app then repeats held keys
	// itself; otherwise it guards against a terminal's repeat.
	Window bool
	// KeyLabel, if set, returns what the player's layout prints on a key, or "" for its usual name.
	KeyLabel func(engine.Key) string
	// Run drives the app until it is done.
	Run func(*App) error
	// Copy, if set, puts text on the clipboard. It calls done once, from any goroutine.
	Copy func(text string, done func(CopyOutcome))
	// Address is that of the web page that the program runs on, if it does. Links then lead there.
	Address string
	// Locale is the system's or the browser's language, such as "ko-KR" or "ko_KR.UTF-8". It is
	// empty if that is not known, or if the frontend can show only ASCII.
	Locale string
	// Remote says that the player is at another machine, as over SSH. The app then offers nothing
	// that names one of this machine's files.
	Remote bool
	// Stderr is where [Main] reports an error; nil for the standard error.
	Stderr io.Writer
}

// Switch is a flag that is on or off.
type Switch struct {
	Name, Usage string
	Value       *bool
}

// CopyOutcome is what became of text that was to be copied.
type CopyOutcome uint8

// The outcomes.
const (
	CopyFailed = CopyOutcome(ui.CopyFailed)
	Copied     = CopyOutcome(ui.Copied)     // it is known to be on the clipboard
	CopySent   = CopyOutcome(ui.CopySent)   // to a terminal, which never says what it did with it
	CopyShared = CopyOutcome(ui.CopyShared) // through a phone's share sheet
)

func (f *Frontend) platform() ui.Platform {
	platform := ui.Platform{
		CanExit:      runtime.GOOS != "js",
		HasModifiers: f.Window,
		IsText:       !f.Window,
		IsRemote:     f.Remote,
		KeyLabel:     f.KeyLabel,
		Locale:       f.Locale,
		Address:      f.Address,
	}
	if f.Copy != nil {
		platform.Copy = func(text string, done func(ui.CopyOutcome)) {
			f.Copy(text, func(outcome CopyOutcome) { done(ui.CopyOutcome(outcome)) })
		}
	}
	return platform
}
