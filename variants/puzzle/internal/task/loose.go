package task

import (
	"slices"
	"strings"

	"puyo64/lang"
)

var errLooseLaw = lang.Errorf(`this line stands outside the puzzles: write it under the "name:" of each that it is for`)

// looseLaw watches for a line such as "arithmetic: school" that stands above a puzzle's name. Its writer means it for
// all the puzzles that follow, but no line holds for more than one. Ignoring it would silently change their sums.
type looseLaw struct {
	line int // of such a law since the last goal, pairs or row; or 0
	// attached says that no blank line or chapter has come since those, so a law is still that puzzle's.
	attached bool
}

func (l *looseLaw) see(line int, key, value string) {
	switch {
	case key == "goal" || key == "pairs" || (key == "" || key == "board") && isRow(value):
		*l = looseLaw{attached: true}
	case key == "chapter" || key == "" && value == "":
		l.attached = false
	case !l.attached && changesLaws(key, value):
		l.line = line
	}
}

func isRow(text string) bool {
	row := uncommented(text)
	if strings.Count(row, " ") != Columns-1 {
		return false
	}
	_, err := anyTarget.ParseBoard([]string{row})
	return err == nil
}

func changesLaws(key, value string) bool {
	if !slices.Contains(lawKeys, key) {
		return false
	}
	scratch := newDraft(0, "")
	return scratch.set(key, value) == nil && (scratch.laws != Usual || scratch.Hidden)
}
