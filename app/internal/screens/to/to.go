// Package to names the places that one feature can send the player to in another. A place is plain
// data: pass it to the shell, as in s.Go(to.Records{}), and package screens finds who shows it.
package to

import (
	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/internal/store"
)

// Where a game is chosen.
type (
	// Home is the main menu, made afresh. It closes every other screen.
	Home struct{}

	// Mode is the way into a mode: its briefing for a newcomer, and then its menu, its levels or a game.
	Mode struct{ Entry *library.Entry }

	// HowToPlay is the rules of every mode, in pictures.
	HowToPlay struct{}

	// Levels is the list of a mode's levels, or a new game if it has none.
	Levels struct{ Entry *library.Entry }

	// Practice is the front screen of a mode with a trainer. If it has the Skill, a set on that begins at once.
	Practice struct {
		Entry *library.Entry
		Skill string
	}

	// Calendar is the front screen of a daily mode.
	Calendar struct{ Entry *library.Entry }
)

// Games in play.
type (
	// NewGame is a game with a fresh seed.
	NewGame struct {
		Entry    *library.Entry
		Setup    engine.Setup
		Replaces string // the ID of a saved game that its first move ends, if any
	}

	// SeededGame is the game that a setup's seed deals. If it is saved, it goes on.
	SeededGame struct {
		Entry *library.Entry
		Setup engine.Setup
	}

	// Level is a level in play. If it is saved, it goes on.
	Level struct {
		Entry *library.Entry
		Setup engine.Setup
	}

	// SavedGame is a saved game, paused.
	SavedGame struct{ ID string }

	// Launch is the game that a command line or an address asks for.
	Launch struct {
		Entry *library.Entry
		Level int // 0 in a mode without levels
	}

	// TakeOver is a practice game that goes on from a position in a replay.
	TakeOver struct {
		Entry   *library.Entry
		Session *engine.Session
	}

	// Inspector shows what each system does in a game or a replay.
	Inspector struct {
		Mode    *engine.Mode
		Keys    *input.Keymap
		Stepper *driver.Stepper
	}
)

// Games that are over.
type (
	// Records is the menu of the player's records.
	Records struct{}

	// Replay shows a game that is known to play as it was recorded.
	Replay struct{ Game replay.Game }

	// ReplayOfRecord is [Replay] for a game in the records.
	ReplayOfRecord struct{ Record store.Entry }

	// Review judges one player's side of a game.
	Review struct {
		Game   replay.Game
		Player int
	}

	// ReviewOfRecord is [Review] for a game in the records.
	ReviewOfRecord struct{ Record store.Entry }
)

// Places on a server.
type (
	// Online is the menu in which a mode's rooms are made and joined.
	Online struct{ Entry *library.Entry }

	// Room is a room, by its link or by its code on the player's server.
	Room struct {
		Link   string // empty to be paired
		Anyone bool   // any rival will do, if there is none in that room
	}

	// RoomOffer asks the player before it goes to a [Room].
	RoomOffer struct{ Link string }

	// DailyBoard is a server's scores of a day's game.
	DailyBoard struct {
		Entry *library.Entry
		Day   library.Day
	}
)

// What the player sends to others.
type (
	// ShareGame is the menu of what can be sent of a game.
	ShareGame struct {
		Entry *library.Entry
		Game  replay.Game
	}

	// ShareLevel is the menu of what can be sent of a level.
	ShareLevel struct {
		Entry  *library.Entry
		Number int
	}

	// Link copies the link to some content, and shows it.
	Link struct{ Content links.Content }

	// EndOfSet follows the last level of an opened collection, and offers to hand it in.
	EndOfSet struct{ Entry *library.Entry }

	// HandIn confirms the pupil's name, and copies their line for a collection.
	HandIn struct{ Entry *library.Entry }
)

// What a teacher does. The first two need a library that has a trainer.
type (
	// Teachers is where a set is made for a class.
	Teachers struct{}

	// Handout offers a set's link, its QR code and its sheet.
	Handout struct{ Entry *library.Entry }

	// HandInField asks for a class's hand-ins, and shows their table.
	HandInField struct{}
)

// What others have sent to the player.
type (
	// LinkField asks for a link, and opens it.
	LinkField struct{}

	// File opens a file of any kind, as if it had been dropped on the window.
	File struct {
		Name string
		Data []byte
	}

	// Opened is the list of all that the player has opened.
	Opened struct{}

	// Document shows one thing from that list.
	Document struct{ Document library.Document }
)

// The editor and the settings.
type (
	// Sets is the list of the collections that the player is making for a mode.
	Sets struct{ Entry *library.Entry }

	// EditPosition is the editor, on a new level that begins from a position.
	EditPosition struct{ World *engine.World }

	// Settings is the menu of the settings.
	Settings struct{}

	// Import merges a file of exported progress, and says what it brought.
	Import struct {
		Name string
		Data []byte
	}
)
