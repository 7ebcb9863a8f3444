package view

import "puyo64/lang"

// Layout is the arrangement of a screen.
type Layout uint8

// The layouts.
const (
	// Home is the moving logo and the Menu, with a game that plays itself in Boards, to be
	// shown without its panels if there is room.
	Home Layout = iota
	// Play is one or two Boards with their panels.
	Play
	// List is a Title and a Menu. Boards may hold a picture of the selected item.
	List
	// Lesson is a Title and a Card.
	Lesson
)

// Screen is everything that a frontend draws in one frame.
type Screen struct {
	Layout Layout
	// Cut changes whenever the boards do not follow from the last frame's, as in a new game or
	// after an undo or a seek. A frontend then forgets its tiles and their motion.
	Cut      int
	Title    string
	Subtitle string
	Boards   []Board
	Menu     Menu
	Card     Card
	Dialog   *Dialog   // over the rest, or nil
	Timeline *Timeline // under a replay, or nil
	Keys     []KeyHint // the controls
	Notice   string    // something that the player should know, such as a failed save

	Brand     Brand
	Language  lang.Language // for a frontend's own words; all else is worded already
	Pointer   bool          // the boards are to be clicked on, even in a terminal
	Field     *Field        // text being typed, shown in the Dialog, or nil
	Chart     *Chart        // above a List's menu or under Play's boards, or nil
	Sheet     *Sheet        // above or beside a List's menu, in place of its Boards, or nil
	Progress  *Progress     // work going on in the background, or nil
	Inspector *Inspector    // beside Play's boards, or nil
}

// Brand is whose game this is. The zero value is ours, with its logo.
type Brand struct {
	Title string // written in place of the logo, and on the window
	Hue   Hue    // the colour of the title and of what is selected
}

// Field is one line of text that the player is typing. While a screen has one, a frontend gives
// the app characters, spaces too, as text, and only the other keys as keys.
type Field struct {
	Text   string
	Cursor int // in bytes of Text
	// Selected says that all of the text is, so that what is typed or pasted next replaces it.
	Selected bool
}

// Edit is what a key does in a [Field], if it has no other use in the game. Each frontend gives these the keys that
// are usual on its platform.
type Edit uint8

// The edits.
const (
	GoToStart Edit = iota + 1
	GoToEnd
	SelectAll
	EraseNext
	EraseWord // before the cursor
	EraseToStart
	EraseToEnd
)

// Progress is how far some work has come.
type Progress struct {
	Label      string
	Have, Need int // Need is 0 if it is not known
}

// Inspector shows the schedule, and what the system that last ran has done.
type Inspector struct {
	Title   string
	Systems []string
	Current int      // among Systems, or -1 between ticks
	Lines   []string // a frontend shows as many as fit, from the first
}

// Stars is a rating. There is none to show if Of is 0.
type Stars struct{ Earned, Of int }

// Mood is the tone of a dialog.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Glad
	Triumphant
	Sad
)

// Dialog is a message that holds the game until it is answered.
type Dialog struct {
	Mood  Mood
	Title string
	Lines []string // each may need wrapping
	Stars Stars
	Keys  []KeyHint // the answers
	Code  *Code     // under the Lines, if there is room for all of it, or nil
}

// Code is a QR code. A frontend adds the quiet margin, and draws it dark on light in every theme.
type Code struct {
	Size int    // modules on each side
	Dark []bool // row by row
}

// Timeline is the position in a replay, in ticks.
type Timeline struct {
	At, Length int
	Label      string // the time and the speed, in words
}
