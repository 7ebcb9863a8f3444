package task

import (
	"regexp"
	"slices"
	"strings"

	"puyo64/lang"
	"puyo64/textfile"
)

// The most that a file may hold.
const (
	maxPuzzles = 10_000
	MaxPairs   = 100
	maxLine    = 1000 // bytes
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
// that is no collection at all.
func Parse(file []byte) ([]Entry, error) {
	drafts, err := split(textfile.Lines(file))
	if err != nil {
		return nil, err
	}
	isPuzzle := func(d *draft) bool { return d.lineOf["goal"] > 0 || d.lineOf["pairs"] > 0 }
	if !slices.ContainsFunc(drafts, isPuzzle) {
		return nil, lang.Errorf(`no puzzles: each begins with the lines "name:", "goal:" and "pairs:"`)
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
			if len(drafts) == maxPuzzles {
				return nil, textfile.Errorf(i+1, "more than the limit of %d puzzles", maxPuzzles)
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

var (
	keyed = regexp.MustCompile(`^(\pL[\pL_]*) ?: ?(.*)$`)
	// lawKey matches the keys that rules files have too, also as they are written there, with an equals sign.
	lawKey = regexp.MustCompile(`(?i)^(target|arithmetic|over_dies|sweeps) ?[:=] ?(.*)$`)
)

// cutKey returns a line's key in lower case, or "" for none, and the rest made printable.
func cutKey(line string) (key, value string) {
	line = Tidy(line)
	match := keyed.FindStringSubmatch(line)
	if match == nil {
		match = lawKey.FindStringSubmatch(line)
	}
	if match == nil || strings.HasPrefix(line[len(match[1]):], "://") { // an address is no key
		return "", line
	}
	return strings.ToLower(match[1]), match[2]
}

// Tidy makes one printable line, with single spaces. It drops the byte order marks that joining files leaves.
func Tidy(line string) string {
	words := strings.Fields(strings.ReplaceAll(line, "\ufeff", ""))
	return textfile.Printable(strings.Join(words, " "))
}

// Remark returns what a line of a puzzle holds that [Task.String] would not write back, as a line
// of its own: a comment or a chapter's heading. Most lines hold nothing of the kind.
func Remark(line string) string {
	key, value := cutKey(line)
	_, comment, commented := strings.Cut(value, "#")
	switch {
	case key == "name", key == "author", key == "guide":
		return ""
	case key == "chapter", key == "" && aside.MatchString(value):
		return Tidy(line) + "\n"
	case commented:
		return "#" + comment + "\n"
	}
	return ""
}
