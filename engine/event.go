package engine

import (
	"strconv"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/view"
)

// EventKind is the sort of thing that happened.
type EventKind uint8

// The kinds of event, each with the fields that it fills.
const (
	Dealt     EventKind = iota + 1 // a piece came into play
	Moved                          // the player moved something
	Turned                         // the player flipped, turned or swapped something
	Blocked                        // the player tried to
	Dropped                        // a hard drop: Entity went from At to To; one for each block
	Landed                         // the piece left the player's control, At
	Absorbed                       // Entity, At, went into the result at To
	Merged                         // Entity, At, is now Value by the expression Text, in wave Depth
	Died                           // Entity, At, became a dead block
	Vanished                       // Entity, At, hit the target Value and went, in wave Depth
	Removed                        // Entity, At, was swept, cleared or blown away
	Collected                      // the player took Entity, At
	Pushed                         // Entity went from At to To
	Boosted                        // something good happened At: a power, a crate on its goal
	Hurt                           // something bad happened At
	Scored                         // Value points were earned At
	Advanced                       // level, stage or round Value began
	Warned                         // Value blocks of junk are on their way
	Sent                           // Value blocks of junk went to the rival, from At
	Conceded                       // this player can play no further; the rival may win by it
	Fired                          // the plugin Source did something At, which Text may put in a few words
	Met                            // the player was offered, or warned of, the plugin whose ID is Text
)

// OwnEvent is the first of the kinds that mean what a mode says. Its later systems and its rival
// can read them, and frontends make nothing of them:
//
//	const Ignited = engine.OwnEvent + iota
const OwnEvent EventKind = 128

var eventNames = map[EventKind]string{
	Dealt: "Dealt", Moved: "Moved", Turned: "Turned", Blocked: "Blocked", Dropped: "Dropped",
	Landed: "Landed", Absorbed: "Absorbed", Merged: "Merged", Died: "Died", Vanished: "Vanished",
	Removed: "Removed", Collected: "Collected", Pushed: "Pushed", Boosted: "Boosted", Hurt: "Hurt",
	Scored: "Scored", Advanced: "Advanced", Warned: "Warned", Sent: "Sent", Conceded: "Conceded",
	Fired: "Fired", Met: "Met",
}

// String returns the kind's name in the source.
func (k EventKind) String() string {
	name, ok := eventNames[k]
	switch {
	case ok:
		return name
	case k >= OwnEvent:
		return "OwnEvent+" + strconv.Itoa(int(k-OwnEvent))
	}
	return "event " + strconv.Itoa(int(k))
}

// Event is a fact about one tick. Later systems of the same tick may act on it. Frontends
// make motion and sound of it, which never feed back.
//
// The app itself acts on four kinds. It holds keys back from Landed until Dealt, so a mode must emit both or
// neither. Vanished and Merged go into the lifetime counts.
type Event struct {
	Kind   EventKind
	Player int    // filled in by [World.Emit]
	Source string // the ID of the plugin that caused it, or ""; filled in by [World.Emit]
	Entity donburi.Entity
	At, To view.Point // in sixtieths of a cell, for the frontends; a rule wants [Event.Cell]
	Value  int
	Depth  int // the place in a cascade or streak, from 1
	Text   string
}

// Cell returns the cell in which the event happened.
func (e Event) Cell() components.PositionData { return e.At.Cell() }
