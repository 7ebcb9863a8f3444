package collection

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"puyo64/textfile"
	"puyo64/variants/sokoban/internal/board"
)

// hall returns a playable board of any size, on one line.
func hall(columns, rows int) string {
	return fmt.Sprintf("%d#|#@$.%d-#|%d(#%d-#|)%[1]d#\n", columns, columns-5, rows-3, columns-2)
}

func TestABrokenLevelKeepsItsNumberAndTheOthersLoad(t *testing.T) {
	for broken, want := range map[string]string{
		"#####\n# $.#\n#####":         "line 5: there is no player",
		"####\n#  #\n####":            "line 5: there is no player",
		"#####\n#@$.#\n#@  #\n#####":  "line 7: there are 2 players, not one",
		"######\n#@$$.#\n######":      "line 5: the player can reach 2 boxes but 1 goal",
		"######\n#@$..#\n######":      "line 5: the player can reach 1 box but 2 goals",
		"######\n#@$#.#\n######":      "line 5: the player can reach 1 box but 0 goals",
		"###\n#@#\n###":               "line 5: there are no boxes for the player to push",
		"#####\n#@$.#\n# ###":         "line 7: the player can walk out through a gap in the wall",
		"#####\n#@$.\n#####":          "line 6: the player can walk out through a gap in the wall",
		"#####\n#@$.*\n#### ":         "line 6: the player can walk out through a gap in the wall",
		"#@$.#":                       "line 5: the player can walk out through a gap in the wall",
		"5#|#@$.|4#":                  "line 5: the player can walk out through a gap in the wall",
		"######\n#@$x.#\n######":      "line 6: 'x' is not a board character",
		"######\n#@$\x1b.#\n######":   `line 6: '\x1b' is not a board character`,
		"5#|#@x.#|5#":                 "line 5: 'x' is not a board character",
		"5#|#@$.#|5(#":                "line 5: a bracket is opened but not closed",
		"999999999#":                  "line 5: the board is too large: it expands past the limit of 40200 characters",
		"5#\n99(99(99(99(#))))\n5#":   "line 6: the board is too large: it expands past the limit of 40200 characters",
		hall(board.MaxSide+1, 4):      "line 5: the board is past the limit of 200 columns",
		hall(6, board.MaxSide+1):      "line 5: the board is past the limit of 200 rows",
		strings.Repeat("###\n", 1000): "line 205: the board is past the limit of 200 rows",
	} {
		levels := parse(t, tiny+"\n"+broken+"\n\n"+tiny)
		if len(levels) != 3 || levels[0].Err != nil || levels[2].Err != nil {
			t.Errorf("%.40q: got %+v", broken, levels)
		} else if got := fmt.Sprint(levels[1].Err); got != want {
			t.Errorf("%.40q: got %q, want %q", broken, got, want)
		}
	}
}

func TestTheLargestBoardLoads(t *testing.T) {
	level := parse(t, hall(board.MaxSide, board.MaxSide))[0]
	if level.Err != nil || level.Board.Columns != board.MaxSide || level.Board.Rows != board.MaxSide {
		t.Errorf("got %d by %d, %v", level.Board.Columns, level.Board.Rows, level.Err)
	}
}

func TestWholeFilesThatAreRefused(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{"", "no Sokoban board"},
		{"# A heading\nname: Split it\n60 . . . .\n\n########\n", "no Sokoban board"},
		{strings.Repeat("\n", maxLines+1) + tiny, "limit of 2000000 lines"},
		{strings.Repeat("#@#\n\n", maxLevels+1), "line 100001: the file is past the limit of 50000 levels"},
		{strings.Repeat(hall(200, 200)+"\n", 300), "limit of 10000000 cells"},
		{strings.Repeat("40000#\n\n", 300), "limit of 10000000 cells"},
		{strings.Repeat("199(#|)200#\n\n", 300), "limit of 10000000 cells"}, // mostly padding
	} {
		if _, err := Parse([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %q", c.file, err, c.want)
		}
	}
}

// FuzzParse holds that a level is either refused with a line of the file, or is the same after
// being written out and read again, as it is for every game.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		ragged, "; 1\n\n" + tiny + "; under\n\n2-4#|3#2-4#|#Pb-B-b.#|3(3(#))|", "#\n-\n" + tiny + "Title: \x1b\nAuthor: \xe9\nPar: 1",
		twoLevelsXML, "Title: One\n" + tiny + "\nTitle: Two\n" + tiny,
		"Comment:\n" + tiny + "Comment-End:\n\t#####\n#@$.**\n####**", "999999999#\n.#\n#x#\n#", "|$##|#+$#|7#|.||#||",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		levels, _ := Parse(file)
		for _, level := range levels {
			if names := level.Title + level.Author; textfile.Printable(names) != names {
				t.Fatalf("title %q, author %q", level.Title, level.Author)
			}
			if level.Err != nil {
				if bad, ok := errors.AsType[*textfile.Error](level.Err); !ok || bad.Line < 1 || bad.Line > len(textfile.Lines(file)) {
					t.Fatalf("%v names no line of the file", level.Err)
				}
			} else if again := parse(t, level.String()); !reflect.DeepEqual(again, []Level{level}) {
				t.Fatalf("%q came back as %q", level, again)
			}
		}
	})
}
