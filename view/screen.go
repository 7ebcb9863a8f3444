package view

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
}

// Menu is a list with one item selected. A frontend scrolls it to keep that item in sight.
type Menu struct {
	Items    []Item
	Selected int
}

// Item is a row of a menu.
type Item struct {
	Label      string
	Note       string // small print after the label, left out if there is no room
	Value      string // at the far end of the row
	Detail     string // a sentence to show while the item is selected
	Stars      Stars
	Heading    bool // names the items below it and cannot be selected
	Adjustable bool // Left and Right change its Value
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
}

// KeyHint is one control. Where there is a pointer it is also a button.
type KeyHint struct {
	Keys  string // as printed on the keyboard, such as "←" or "Space"
	Label string
	Press string // the name of the key that a click on it presses; empty if it is no button
}

// Timeline is the position in a replay, in ticks.
type Timeline struct {
	At, Length int
	Label      string // the time and the speed, in words
}
