package view

import "puyo64/lang"

// Frame is the kind of a board, which sets its border and the size of its cells.
type Frame uint8

// The frames.
const (
	Well Frame = iota // a few large cells, open at the top
	Grid              // many small cells, framed on all sides; two characters a cell in a terminal
	Map               // no border, two characters a cell; scrolls to its Focus if it is too large
	Box               // a few large cells, framed on all sides
)

// Board is all that is seen of one player's world.
type Board struct {
	Title         string // the level's or player's name, if any
	Face          Face   // the player's, if that is a character
	Frame         Frame
	Columns, Rows int
	Tiles         []Tile
	Focus         Point  // the cell to keep in sight
	DangerRows    int    // rows above the danger line; 0 for no line
	Danger        int    // how near the stack is to it, from 0 to 100
	Guide         string // a sentence or two that stay on show, wrapped
	Caption       string
	Ghost         Ghost   // its Lines, when it has any, are shown in place of Caption
	Hint          []Tile  // a suggested move, to be pointed out
	Lead          KeyRole // the control that a beginner should use now, to be acted out; OtherKey for none
	Left, Right   []Panel // beside the board, from the top, the ones that matter most first
	Badges        []Badge
	Cheer         Cheer
	Banner        Banner
	// Players is given to a Look, like Language: the names in a match over a network, or else empty.
	Players   [2]string
	Countdown int           // the number to show large over the board before its clock starts, or 0
	Language  lang.Language // the player's, set before the look is called
}

// Say words a sentence in the player's language, as [lang.Language.Say] does.
func (b *Board) Say(format string, args ...any) string { return b.Language.Say(format, args...) }

// Count words a sentence about a number of things, as [lang.Language.Count] does.
func (b *Board) Count(n int, one, other string, args ...any) string {
	return b.Language.Count(n, one, other, args...)
}

// TranslateLabels puts the label of each Translatable panel into the board's language.
func (b *Board) TranslateLabels() {
	for _, panels := range [][]Panel{b.Left, b.Right} {
		for i := range panels {
			if panels[i].Translatable {
				panels[i].Label = b.Language.Translate(panels[i].Label)
			}
		}
	}
}

// Reset empties b for the next look, keeping its storage and its language.
func (b *Board) Reset() {
	*b = Board{
		Tiles: b.Tiles[:0], Left: b.Left[:0], Right: b.Right[:0], Language: b.Language, Players: b.Players,
		Ghost: Ghost{Tiles: b.Ghost.Tiles[:0], Lines: b.Ghost.Lines[:0]},
	}
}

// Mark is the verdict on a foreseen result.
type Mark uint8

// The marks.
const (
	NoResult Mark = iota
	Under         // short of the target
	Hit           // the target exactly
	Over          // past the target
	Zero          // a dead block, whether of a zero or of a number that dies over the target
)

// Ghost is what a drop would do now.
type Ghost struct {
	Tiles      []Tile   // where the piece would land, drawn as outlines
	Lines      []string // the expressions that would fire, in order
	Mark       Mark
	Result     Tile     // the final value where it would form, unless Mark is NoResult
	MarkedLine int      // the index in Lines of the expression that Mark and Result are about
	Removed    []Point  // the cells whose blocks would be blown away
	Shares     []string // for each of the board's Badges, what it would add, or ""
	Fleeting   bool     // it may change with any tick, even while the world rests
}

// Role tells the app and the frontends what a panel is for.
type Role uint8

// The roles.
const (
	Info    Role = iota
	Score        // points fly to it, and the app puts the best result after it
	Warning      // something is about to hurt
)

// Panel is a labelled fact. All parts but the label are optional.
type Panel struct {
	Role         Role
	Secret       bool   // it tells what is coming, so a pause in a timed game hides its pictures and value
	Forecast     bool   // it tells what a drop would do, so it is left out where the ghost is
	Translatable bool   // its label is in English, for the app to translate
	Label        string // up to about 12 characters
	Value        string // up to about 16
	Note         string // small print, up to about 20
	Have, Need   int    // a bar, if Need is above 0
	Pictures     []Picture
}

// Banner is what a game says when it is cleared or over. The app has words for an empty one.
type Banner struct {
	Title   string
	Lines   []string
	Setback bool // the game goes on, but there is nothing to celebrate, as after a lost round
}

// Card is one pictured lesson on the "How to play" screen.
type Card struct {
	Title    string
	Text     string    // a sentence or two
	Pictures []Picture // steps, left to right
	Usual    bool      // it holds under the mode's usual rules, and may not under a rules file
}
