package view

// Menu is a list with one item selected. A frontend scrolls it to keep that item in sight.
type Menu struct {
	Items    []Item
	Selected int
}

// Form is how a menu's item is best shown. Neighbours of one form share lines. A frontend that
// ignores it, and shows every item as a row, loses only pictures.
type Form uint8

// The forms.
const (
	AsRow    Form = iota // a line of its own
	AsTile               // a large Picture or Face over its Label and Value
	AsStop               // a place on a winding trail: its Short and Stars, or its Face or Picture and its Label
	AsButton             // a lesser choice that stays in sight below the rest; these come last
	AsCard               // a Picture and a Label over all of its Detail, to be compared with its neighbours
	AsSwitch             // a small Picture and a Label among many, each of which is On or not
)

// Item is one choice of a menu.
type Item struct {
	Label      string
	Note       string // small print after the label, left out if there is no room
	Value      string // at the far end of a row, or under a tile's label
	Detail     string // a sentence to show while the item is selected
	Stars      Stars
	Heading    bool // names the items below it and cannot be selected
	Adjustable bool // Left and Right change its Value

	Form    Form
	Hue     Hue     // of a tile or a stop
	Picture Picture // of a tile or a row: about 3 cells by 2
	Face    Face    // in place of the Picture
	Short   string  // what a stop bears: up to 4 characters, such as its number
	Done    bool    // it has been solved or beaten
	On      bool    // of a switch
	Due     bool    // it is what waits for the player now

	// Cells make a row part of a table, of which a Heading with as many cells names the columns. There are at most
	// [MaxRowCells], and a row's each have a Label of one character. The row then shows only its Label and a short Value.
	Cells []SheetCell
}

// MaxRowCells is as many [Item].Cells as a phone can show legibly.
const MaxRowCells = 20

// HasImage reports whether the item has a Face or a Picture.
func (i *Item) HasImage() bool { return i.Face.Known() || len(i.Picture.Tiles) > 0 }

// Sheet is a small grid of coloured cells with headings, such as a month or a times table.
type Sheet struct {
	Title   string
	Columns []string // the heading of each, up to 3 characters
	Rows    []SheetRow
}

// SheetRow is one row of a [Sheet], with a cell for each column.
type SheetRow struct {
	Heading string // up to 3 characters, or empty
	Cells   []SheetCell
}

// SheetCell is one cell of a [Sheet]. The zero value is a gap.
type SheetCell struct {
	Label    string // up to 3 characters
	Note     string // small print, left out if there is no room
	Hue      Hue    // Plain leaves the cell unfilled
	Selected bool
}
