package engine

import (
	"fmt"
	"regexp"
	"slices"

	"puyo64/lang"
	"puyo64/view"
)

// Mode is a whole game. The first group of fields is required; each of the rest adds a
// feature to both frontends.
type Mode struct {
	ID       string // for --mode and in stored files: lower-case letters, digits and "-"
	Name     string
	Start    func(*World, Setup) error
	Schedule Schedule
	Look     func(*World, *view.Board) // fills an empty board, and changes nothing in the world
	Controls Controls

	// How the menus present it.

	Summary string      // a sentence for the menu
	Brand   view.Brand  // the title and colour of a program that has this mode
	Lessons []view.Card // for "How to play"
	Listing
	// Briefing is a few sentences on how the mode differs from the first in the menu. They are
	// shown once, when a player first chooses it.
	Briefing []string
	// Onward lists modes to try next. The game's ending points to the first that has not been played.
	Onward []Onward
	// Demo makes a player for the title screen.
	Demo func() Pilot
	// Sentences translate the words of the mode, by language tag, such as "ko".
	Sentences map[string]lang.Sentences

	// What a game begins from.

	Options []Option
	Calendar
	// TakesRules lets --rules give Start a file, as Setup.Text.
	TakesRules bool
	// Levels parses a player's collection, or returns the built-in one for nil. A broken
	// level is returned with its Err; an error is for a file that is no collection at all.
	Levels func(file []byte) ([]Level, error)
	// Identify returns what is played in a level's Text, without its title, guide or other words.
	// Records are keyed by it, so its answer for a level never changes. Without it, the key is
	// the whole text.
	Identify func(levelText string) string
	// DrawsFromStock says that the game picks among [World.Stock] by chance. Its [Setup].Pool then keeps
	// that list, so a plugin that is stocked later changes no replay.
	DrawsFromStock bool
	// Trainer makes levels to order. The app then offers sets of them on a skill, in place of single games.
	Trainer Trainer

	// How it is played and ranked.

	// Untimed says that the game waits for each move with [World.Await]. Keys typed ahead
	// then wait their turn, and pausing hides nothing.
	Untimed bool
	// Countdown has the app count down from three before the clock of a game or a round starts.
	// No tick runs meanwhile, so a replay holds nothing of it.
	Countdown bool
	// Duel, if it is Enabled, makes it a game of two worlds.
	Duel Duel
	// Point turns a place on the board into ordinary actions: those that steer toward it and,
	// if commit is set, those that then act there. It changes nothing in the world.
	Point func(w *World, at view.Point, commit bool) []Action
	// Choice returns the question on which the game now waits, in a language, or false if there is
	// none. It changes nothing in the world.
	Choice func(*World, lang.Language) (Choice, bool)
	// Result ranks a game. Without it, a higher score is better.
	Result func(*World) Result

	// How it helps the player.

	// Hint advises the player, who has now asked about this move the given number of times. It changes nothing in
	// the world. If it calls [World.KeepGoing] often, the app asks again in the background, about a copy.
	Hint func(w *World, asked int) Advice
	// Ponder returns the slow search that Hint is about to need, or nil if Hint can answer at once.
	// The app runs the search in the background and then asks Hint. So the search must not touch the
	// world. It calls keepGoing every millisecond or so, and gives up if that is false.
	Ponder func(w *World) (search func(keepGoing func() bool))

	coach   Coach       // see [Mode.SetCoach]
	editor  Editor      // see [Mode.SetEditor]
	plugins modePlugins // see [Mode.With]
}

// Listing is how the app presents a mode among many. Set its fields on the mode, as in mode.Group.
type Listing struct {
	Group      string // modes with the same group share a choice of the main menu
	Emblem     Emblem // its picture in the menu; without one, it is the first picture of its Lessons
	Tutorial   bool   // the menu points a first-time player here
	ShareLabel string // what a result's Share is, where that is not plain to see
}

// Calendar makes a mode one game for each day. Set its fields on the mode, as in mode.Daily.
type Calendar struct {
	// Daily seeds the game with the UTC date, as YYYYMMDD, and ranks only a day's first try.
	Daily bool
	// Par plays a new session of a Daily mode well, and returns the score to measure a game against.
	// It calls keepGoing every millisecond or so, and gives up if that is false.
	Par func(session *Session, keepGoing func() bool) (score int, ok bool)
}

// Setup is all that a game begins from.
type Setup struct {
	Seed    uint64
	Options map[string]string // by Option.Name; a session fills in those left out
	Text    string            // the rules file, or the level's Text
	Level   int               // the level's number, from 1
	// Twists are the IDs of the plugins that the player has chosen from [Mode.Twists]. A session sorts them.
	Twists []string
	// Pool is the IDs of the plugins that a mode which DrawsFromStock has in stock. A session fills in an empty one.
	Pool []string
	// RivalDelay is how many ticks late each world of a duel reads the other's events; 0 means 1.
	// Over a network it is about a second, so that neither player waits for the other's presses.
	RivalDelay int
}

// Onward is a mode to try after another.
type Onward struct {
	Mode string // its ID
	Why  string // a sentence
}

// Option is a choice that the player makes before a game.
type Option struct {
	Name   string   // for --option and in stored files
	Label  string   // in the menu
	Values []string // the first is the default
	// Details, if there are any, give each value a sentence for the menu.
	Details map[string]string
	// Names, if there are any, are shown in place of the values, which files store and so never change.
	Names map[string]string
	// Ladder, if it is set, lists values from the easiest up. The menu pictures them, and a win leads to the next.
	Ladder []Rung
	// Implicit leaves the default out of a game's options. Options key the records, so one that is
	// added to a mode needs this for the games from before it to stay in their tables.
	Implicit bool
}

// Level is one board of a collection.
type Level struct {
	Title, Author string
	Chapter       string
	Text          string // all that Start needs, for replays carry it in place of the collection
	Cells         int    // the area of its board, if that may be large; it counts against the work allowed for a link
	Err           error  // why it cannot be played
	Translatable  bool   // its title and chapter are the mode's own words, not a player's
}

// Advice is a hint.
type Advice struct {
	Phrase lang.Phrase // what it says, which may be nothing
	Tiles  []view.Tile
	// Withheld says that this is no help, but only the reason why there is none.
	Withheld bool
}

// NoAdvice returns the answer of a hint that could not be true, which tells the player why.
func NoAdvice(why lang.Phrase) Advice { return Advice{Phrase: why, Withheld: true} }

// Pilot plays in place of a person. It is asked once before each tick, may take over at any
// point of a game, and changes nothing in the world.
type Pilot func(*World) Action

var validID = regexp.MustCompile(`^[a-z0-9-]{1,32}$`)

func (m *Mode) validate() error {
	switch {
	case !validID.MatchString(m.ID):
		return fmt.Errorf("mode ID %q must be 1 to 32 lower-case letters, digits or dashes", m.ID)
	case m.Name == "" || m.Start == nil || m.Look == nil || len(m.Schedule) == 0:
		return fmt.Errorf("mode %s needs a Name, a Start, a Schedule and a Look", m.ID)
	}
	if !m.Duel.Enabled && (m.Duel.Rival != nil || m.Duel.Controls.Name != "") {
		return fmt.Errorf("mode %s describes a Duel; set its Enabled, or clear it all", m.ID)
	}
	for _, system := range m.Schedule {
		if system.Run == nil {
			return fmt.Errorf("system %q of mode %s needs a Run", system.Name, m.ID)
		}
	}
	for _, option := range m.Options {
		if len(option.Values) == 0 {
			return fmt.Errorf("option %q of mode %s needs Values, the default first", option.Name, m.ID)
		}
	}
	return nil
}

func (m *Mode) players() int {
	if m.Duel.Enabled {
		return 2
	}
	return 1
}

// FillOptions returns the chosen options with a default for each that was left out, unless
// it is Implicit. It refuses a name or a value that the mode does not have.
func (m *Mode) FillOptions(chosen map[string]string) (map[string]string, error) {
	all := map[string]string{}
	for _, option := range m.Options {
		value, ok := chosen[option.Name]
		if !ok {
			value = option.Values[0]
		}
		if !slices.Contains(option.Values, value) {
			return nil, fmt.Errorf("option %s is %.20q, not one of %q", option.Name, value, option.Values)
		}
		if !option.Implicit || value != option.Values[0] {
			all[option.Name] = value
		}
	}
	for name := range chosen {
		known := slices.ContainsFunc(m.Options, func(option Option) bool { return option.Name == name })
		if !known {
			return nil, fmt.Errorf("%s has no option %.20q", m.Name, name)
		}
	}
	return all, nil
}
