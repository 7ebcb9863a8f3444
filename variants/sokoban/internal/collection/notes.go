package collection

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puyo64/textfile"
)

const (
	maxName = 120 // the characters of a title or an author that are kept
	maxPar  = 1_000_000
)

var (
	// keyed matches "key: value". A key has no digits, so that "Level 2: The cellar" is read as a title.
	keyed = regexp.MustCompile(`^\s*(\pL[\pL '_/-]*):(.*)`)
	// moves matches a solution. It needs five characters, because a shorter one may well be a word.
	moves = regexp.MustCompile(`(?i)^[lurd\d ()*\[\]{}]{4,}[lurd)*\]}]$`)
)

// notes are the lines between two boards.
type notes []string

// describe returns what the notes on both sides of a board say about it.
func describe(before, after notes) Level {
	caption, _ := after.cutCaption()
	below := after.commentsBelow()
	above := before.lastParagraph().comments()
	title := cmp.Or(after.value("title"), below.value("title"), caption, above.value("title"), before.heading())
	author := cmp.Or(after.value("author"), below.value("author"), above.value("author"), below.value("copyright"))
	par, err := strconv.Atoi(after.value("par"))
	if err != nil || par < 0 || par > maxPar {
		par = 0
	}
	return Level{Title: name(title), Author: name(author), Par: par}
}

// collectionAuthor returns whom a file's header credits.
func (n notes) collectionAuthor() string {
	comments := n.comments()
	author := cmp.Or(n.value("author"), comments.value("author"))
	return name(cmp.Or(author, n.value("copyright"), comments.value("copyright")))
}

// value returns what follows a key on the first line that gives it something.
func (n notes) value(key string) string {
	for _, line := range n {
		found, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		if value != "" && strings.EqualFold(strings.TrimSpace(found), key) {
			return value
		}
	}
	return ""
}

// cutCaption takes off the comments that stand directly under the board before, if a blank line
// or the end of the file follows them. That board's title is the only one, or the only one with no key.
func (n notes) cutCaption() (caption string, rest notes) {
	below := n.commentsBelow()
	titles := slices.DeleteFunc(slices.Clone(below), isCredit)
	if len(titles) > 1 {
		titles = slices.DeleteFunc(titles, keyed.MatchString)
	}
	if len(titles) == 1 {
		caption = titles[0]
	}
	return caption, n[len(below):]
}

func (n notes) commentsBelow() notes {
	end := slices.IndexFunc(n, func(line string) bool { return !isComment(line) })
	if end < 0 || n[end] != "" {
		return nil
	}
	return n[:end].comments()
}

// heading returns the title that the notes give to the board after them.
func (n notes) heading() string {
	paragraph := n.lastParagraph()
	if len(paragraph) == 1 && isPlainTitle(paragraph[0]) {
		return paragraph[0]
	}
	for _, text := range slices.Backward(paragraph.comments()) {
		if !isOrnament(text) && !isCredit(text) {
			return text
		}
	}
	return ""
}

// lastParagraph returns the last lines that stand together, without hidden lines and ornaments.
func (n notes) lastParagraph() (paragraph notes) {
	for _, line := range slices.Backward(n) {
		if line == "" && len(paragraph) > 0 {
			break
		}
		if !isOrnament(line) && !strings.HasPrefix(strings.TrimSpace(line), hidden) {
			paragraph = append(paragraph, line)
		}
	}
	slices.Reverse(paragraph)
	return paragraph
}

// comments returns the text of the lines that begin with a semicolon.
func (n notes) comments() (texts notes) {
	for _, line := range n {
		if isComment(line) {
			texts = append(texts, strings.TrimLeft(strings.TrimSpace(line), "; "))
		}
	}
	return texts
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), ";") }

func isPlainTitle(line string) bool {
	return !isComment(line) && !keyed.MatchString(line) && !moves.MatchString(line)
}

func isCredit(text string) bool {
	return notes{text}.value("author") != "" || notes{text}.value("copyright") != ""
}

func isOrnament(line string) bool { return strings.Trim(line, " ;-_=*#~") == "" }

// name makes a title or an author short and harmless.
func name(text string) string {
	return strings.TrimSpace(textfile.Printable(fmt.Sprintf("%.*s", maxName, strings.TrimSpace(text))))
}
