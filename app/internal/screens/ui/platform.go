package ui

import (
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/internal/pool"
	"puyo64/view"
)

// Platform is what the screens need to know of the frontend.
type Platform struct {
	HasModifiers bool                    // Shift and Ctrl are reported as keys
	IsText       bool                    // what is on show can be selected and copied by hand
	HasTouch     bool                    // fingers were the last thing used
	IsRemote     bool                    // the player is at another machine
	CanExit      bool                    // false in a browser, where the player closes the tab instead
	KeyLabel     func(engine.Key) string // what the player's layout prints on a key; may be nil, or return ""
	Copy         func(text string, done func(CopyOutcome))
	Address      string // of the page that this program runs on, if it does
	Online       Online
	Searches     *pool.Share // the player's part of the processor, for jobs and hints; nil for all of it
	Brand        view.Brand
	Language     string // the tag of the language that was asked for, if any
	Locale       string // the system's
	Inspects     bool   // games and replays open in the inspector
}

// Online is how the screens reach a server. Nothing connects until the player asks.
type Online struct {
	Network online.Network
	Server  string // the only one that can be reached, as from a page; "" if the player chooses
	// Bookmark notes the player's place, for a reload to come back to.
	Bookmark func(code string, anyone bool)
}
