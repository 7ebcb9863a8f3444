package collection

import (
	"strings"
	"testing"
)

const (
	tiny = "#####\n#@$.#\n#####\n"
	// ragged has every usual symbol but @, and rows of three lengths.
	ragged = "  ####\n###  ####\n#+$ * $.#\n#########\n"
)

func parse(t *testing.T, file string) []Level {
	t.Helper()
	levels, err := Parse([]byte(file))
	if err != nil {
		t.Fatalf("%q: %v", file, err)
	}
	return levels
}

// wantBoards fails unless a file has just these boards, all playable.
func wantBoards(t *testing.T, file string, boards ...string) {
	t.Helper()
	levels := parse(t, file)
	if len(levels) != len(boards) {
		t.Fatalf("%q: got %d levels, want %d", file, len(levels), len(boards))
	}
	for i, level := range levels {
		if level.Err != nil || level.Board.String() != boards[i] {
			t.Errorf("%q, level %d: got %v and\n%swant\n%s", file, i+1, level.Err, level.Board, boards[i])
		}
	}
}

func TestSpellingsOfOneBoard(t *testing.T) {
	for name, file := range map[string]string{
		"plain":            ragged,
		"CRLF":             strings.ReplaceAll(ragged, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(ragged, "\n", "\r"),
		"mixed line ends":  "  ####\r###  ####\r\n#+$ * $.#\n#########",
		"byte order mark":  "\ufeff" + ragged,
		"Ctrl-Z":           strings.TrimSuffix(ragged, "\n") + "\x1a",
		"trailing blanks":  strings.ReplaceAll(ragged, "\n", " \t \n"),
		"hard spaces":      strings.ReplaceAll(ragged, " ", "\u00a0"),
		"mixed floors":     "__####___\n###-_####\n#+$-* $.#\n#########",
		"letters":          "  ####\n###  ####\n#Pb B b.#\n#########",
		"run lengths":      "2-4#|3#2-4#|#+$-*-$.#|9#",
		"a final bar":      "2-4#|3#2-4#|#+$-*-$.#|9#|",
		"groups":           "2-2(2#)|3#2-4#|#+$-*-$.#|3(3(#))",
		"some rows plain":  "2-4#|3#2-4#|\n#+$ * $.#\n9#",
		"a row's comment":  "  ####\n###  #### ; the way in\n#+$ * $.#\n#########",
		"rules of dashes":  "-----\n" + ragged + "_____\n",
		"a banner":         "###########\n# My levels #\n###########\n\n*******\n\n" + ragged,
		"text with a #":    "Set: Life #1\n30-8-55\n#50 (3)\n#12\n" + ragged + "Title: dh5#01\n1999-2000-\n",
		"hidden lines":     "::####\n::#@$.#\n" + ragged + ":: #####\n",
		"a comment block":  ragged + "COMMENT:\n" + tiny + "Comment-End:\n",
		"saved move lists": ragged + "\nSolution 4/1\n3r4U\n\nSaveGame\nrr*U\n\nReverse\n[rrd]{ul}\n",
	} {
		t.Run(name, func(t *testing.T) { wantBoards(t, file, ragged) })
	}
	wantBoards(t, "5#|#pb.#|5#", tiny)
}

func TestLeadingFloorCountsAndTabsStopEveryEightColumns(t *testing.T) {
	wantBoards(t, "\t#####\n  \t#@$.#\n        #####", "        #####\n        #@$.#\n        #####\n")
}

func TestBlankLinesAndTextEndABoard(t *testing.T) {
	for _, between := range []string{"\n", "  \n", "; 2\n", "Level 2\n", "2\n", "2.\n", "#2\n", "::\n", "--\n\n"} {
		wantBoards(t, tiny+between+ragged, tiny, ragged)
	}
}

func TestFloorBetweenRowsIsAnEmptyRow(t *testing.T) {
	wantBoards(t, "  #\n_-_\n3-|\n"+tiny+"---\n", "  #\n-\n-\n"+tiny)
}

func TestACommentWithNoEndHidesNothing(t *testing.T) {
	wantBoards(t, tiny+"Comment:\n\n"+ragged+"Comment: one\ntwo\nComment_End:\n", tiny, ragged)
}

func TestOddLevelsThatAreLegal(t *testing.T) {
	for name, file := range map[string]string{
		"starts solved":            "####\n#@*#\n####\n",
		"sealed boxes on goals":    "#######\n#@$.#*#\n#######\n",
		"sealed loose boxes":       "########\n#@$.#$$#\n########\n",
		"boxes outside the wall":   "* #####\n* #@$.# *\n  #####\n",
		"no corner stones":         " ###\n#@$.#\n ###\n",
		"frozen boxes for a wall":  "#####\n#@$.**\n####**\n",
		"only sealed boxes, a win": "#####\n#@#*#\n#####\n",
	} {
		t.Run(name, func(t *testing.T) { wantBoards(t, file, file) })
	}
}
