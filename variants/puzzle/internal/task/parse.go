package task

import (
	"slices"
	"strings"

	"puyo64/lang"
	"puyo64/textfile"
)

// The most that a file may hold.
const (
	MaxPuzzles = 10_000
	maxPairs   = 100
	maxLine    = 1000 // bytes
	maxLines   = 250_000
)

// Entry is one puzzle of a file.
type Entry struct {
	Task
	Line, End int   // its first and last lines
	Err       error // why it cannot be played
	// Whole says that every line was read. Otherwise only the name and the chapter are to be trusted.
	Whole bool
}

// Parse reads a collection. A mistake spoils only its own puzzle; the error is for a file
// that is no collection at all or, if it is a [textfile.Error], for one that is past a limit.
func Parse(file []byte) ([]Entry, error) {
	text := textfile.Decode(file)
	if !hasPuzzle(text) {
		return nil, errNoPuzzles
	}
	err := textfile.CheckLines(text, maxLines)
	if err != nil {
		return nil, err
	}
	drafts, err := split(strings.Split(text, "\n"))
	if err != nil {
		return nil, err
	}
	isPuzzle := func(d *draft) bool { return d.lineOf["goal"] > 0 || d.lineOf["pairs"] > 0 }
	if !slices.ContainsFunc(drafts, isPuzzle) {
		return nil, errNoPuzzles
	}
	entries := make([]Entry, len(drafts))
	for i, d := range drafts {
		entries[i] = d.finish()
	}
	return entries, nil
}

var errNoPuzzles = lang.Errorf(`no puzzles: each begins with the lines "name:", "goal:" and "pairs:"`)

// hasPuzzle reports whether a text has a goal or pairs, so that no other kind of file is held to the limits of puzzles.
func hasPuzzle(text string) bool {
	for line := range strings.SplitSeq(text, "\n") {
		if len(line) < len("goal:") {
			continue
		}
		key, _ := cutKey(line[:min(len(line), maxLine)])
		if key == "goal" || key == "pairs" {
			return true
		}
	}
	return false
}

// ParseOne reads the text of a single puzzle.
func ParseOne(text string) (Task, error) {
	entries, err := Parse([]byte(text))
	if err != nil {
		return Task{}, err
	}
	if len(entries) > 1 {
		return Task{}, textfile.Errorf(entries[1].Line, "a level holds one puzzle, not %d", len(entries))
	}
	return entries[0].Task, entries[0].Err
}

// split gives each line to its puzzle. Whatever stands above the first is the file's title.
func split(lines []string) (drafts []*draft, err error) {
	chapter := ""
	var loose looseLaw
	for i, line := range lines {
		if len(line) > maxLine {
			return nil, textfile.Errorf(i+1, "longer than the limit of %d bytes", maxLine)
		}
		key, value := cutKey(line)
		if key == "name" && len(drafts) == 1 {
			drafts[0].dropClosingWords()
			if drafts[0].isTitle() {
				drafts = nil
			}
		}
		if key == "name" || len(drafts) == 0 && (key == "goal" || key == "pairs") {
			if len(drafts) == MaxPuzzles {
				return nil, textfile.Errorf(i+1, "more than the limit of %d puzzles", MaxPuzzles)
			}
			drafts = append(drafts, newDraft(i+1, chapter))
			if loose.line > 0 {
				drafts[len(drafts)-1].fail(loose.line, errLooseLaw)
			}
		}
		loose.see(i+1, key, value)
		if key == "chapter" {
			chapter = value
		} else if len(drafts) > 0 {
			drafts[len(drafts)-1].read(i+1, key, value)
		}
	}
	return drafts, nil
}
