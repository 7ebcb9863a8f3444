package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"puyo64/textfile"
	"puyo64/view"
)

// field is a line of text with a caret. The caret moves by the letters that a reader sees.
type field struct {
	before, after string // the caret
	selected      bool   // all of the text is, so that what comes next replaces it
}

// reach limits how many bytes on each side of the caret are looked at or shown, because a field may hold
// megabytes.
const reach = 600

func (f *field) text() string { return f.before + f.after }

// near returns the text that is within reach of the caret.
func (f *field) near() (before, after string) {
	start := max(len(f.before)-reach, 0)
	for start < len(f.before) && !utf8.RuneStart(f.before[start]) {
		start++
	}
	return f.before[start:], textfile.Head(f.after, reach/utf8.UTFMax)
}

func (f *field) letterBefore() (letter string) {
	before, _ := f.near()
	for _, letter = range textfile.Letters(before) {
		continue
	}
	return letter
}

func (f *field) letterAfter() string { return textfile.Head(f.after, 1) }

func (f *field) moveTo(caret int) {
	text := f.text()
	*f = field{before: text[:caret], after: text[caret:]}
}

func (f *field) left() {
	if f.selected {
		f.moveTo(0)
		return
	}
	f.moveTo(len(f.before) - len(f.letterBefore()))
}

func (f *field) right() { f.moveTo(len(f.before) + len(f.letterAfter())) }

// erase takes out so many bytes on each side of the caret, or else all that is selected.
func (f *field) erase(before, after int) {
	if f.selected {
		*f = field{}
		return
	}
	f.before = f.before[:len(f.before)-before]
	f.after = f.after[after:]
}

func (f *field) edit(edit view.Edit) {
	switch edit {
	case view.GoToStart:
		f.moveTo(0)
	case view.GoToEnd:
		f.moveTo(len(f.text()))
	case view.SelectAll:
		*f = field{before: f.text(), selected: f.text() != ""}
	case view.EraseNext:
		f.erase(0, len(f.letterAfter()))
	case view.EraseToStart:
		f.erase(len(f.before), 0)
	case view.EraseToEnd:
		f.erase(0, len(f.after))
	case view.EraseWord:
		isWord := func(r rune) bool { return !unicode.IsSpace(r) }
		kept := strings.TrimRightFunc(strings.TrimRightFunc(f.before, unicode.IsSpace), isWord)
		f.erase(len(f.before)-len(kept), 0)
	}
}

func (f *field) picture() *view.Field {
	before, after := f.near()
	before = textfile.Printable(before)
	return &view.Field{Text: before + textfile.Printable(after), Cursor: len(before), Selected: f.selected}
}
