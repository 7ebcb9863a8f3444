package task

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"puyo64/textfile"
)

// The most that a file may hold.
const (
	maxPuzzles = 10_000
	maxPairs   = 100
	maxLine    = 1000 // bytes
)

// Entry is one puzzle of a file. With an Err, only its name and chapter are to be trusted.
type Entry struct {
	Task
	Line int // where it begins
	Err  error
}

// Parse reads a collection. A mistake spoils only its own puzzle; the error is for a file
// that is no collection at all.
func Parse(file []byte) ([]Entry, error) {
	drafts, err := split(textfile.Lines(file))
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(drafts, func(d *draft) bool { return d.lineOf["goal"]+d.lineOf["pairs"] > 0 }) {
		return nil, errors.New(`no puzzles: each begins with the lines "name:", "goal:" and "pairs:"`)
	}
	entries := make([]Entry, len(drafts))
	for i, d := range drafts {
		entries[i] = d.finish()
	}
	return entries, nil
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
	for i, line := range lines {
		if len(line) > maxLine {
			return nil, textfile.Errorf(i+1, "longer than the limit of %d bytes", maxLine)
		}
		key, value := cutKey(line)
		if key == "name" && len(drafts) > 0 {
			if drafts[len(drafts)-1].dropHeading(); len(drafts) == 1 && drafts[0].isTitle() {
				drafts = nil
			}
		}
		if key == "name" || len(drafts) == 0 && (key == "goal" || key == "pairs") {
			if len(drafts) == maxPuzzles {
				return nil, textfile.Errorf(i+1, "more than the limit of %d puzzles", maxPuzzles)
			}
			drafts = append(drafts, newDraft(i+1, chapter))
		}
		if key == "chapter" {
			chapter = value
		} else if len(drafts) > 0 {
			drafts[len(drafts)-1].read(i+1, key, value)
		}
	}
	return drafts, nil
}

var keyed = regexp.MustCompile(`^(\pL+) ?: ?(.*)$`)

// cutKey returns a line's key in lower case, or "" for none, and the rest made printable.
func cutKey(line string) (key, value string) {
	line = textfile.Printable(strings.Join(strings.Fields(line), " "))
	if match := keyed.FindStringSubmatch(line); match != nil {
		return strings.ToLower(match[1]), match[2]
	}
	return "", line
}
