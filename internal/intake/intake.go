// Package intake is the one way in for all that comes from outside: a paste, a dropped file, a typed link, the page's
// address and every FILE of a command line. [Sorter.Sort] says what it is, or why it is refused.
//
// Its errors are clauses, such as "it is cut short", to follow "Cannot open the link:" or a file's name.
package intake

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"

	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/online"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/lang"
	"puyo64/textfile"
)

// maxBytes is the size of the largest thing that can come in, which is an export.
// Anything else is held to [textfile.MaxBytes].
const maxBytes = store.MaxFileBytes

// maxLines is as many as the longest kind of file may have.
const maxLines = 2_000_000

// Kind is what has come in.
type Kind uint8

// The kinds.
const (
	Content Kind = iota + 1 // levels, rules, a replay, a challenge or a hand-in, from a file or a link
	List                    // several links, such as a class's hand-ins
	Room                    // the link to an online room
	Export                  // a player's progress, for [store.Store.Import]
)

// Item is something that has come in. Its Kind says which field holds it.
type Item struct {
	Kind    Kind
	Content links.Content
	Lines   []Line // of a List, in order; Content that came as a link has its one
	Room    online.Address

	// Data is what was sorted, as it came.
	Data []byte
	// IsLink says that the content came as a link and not as a file. It is set even if the link is refused.
	IsLink bool
	// PassedOver are the lines of a List that have words, but are no part of a hand-in or a link.
	PassedOver []int
	// Warning is about a text that was read all the same.
	Warning error

	// isMention says that the link stands in a comment, or in a file that was meant as levels or rules.
	isMention bool
}

// Sorter sorts for a program that has some modes.
type Sorter struct {
	Modes []engine.Mode
	// KeepGoing, if it is set, is called for about each millisecond of work. Once it returns false, Sort returns
	// [replay.ErrStopped].
	KeepGoing func() bool
}

// ErrUnknown is for a text that holds nothing for this game.
var ErrUnknown = lang.Errorf("it is not a link, a replay, an export, levels or rules")

// Sort says what some data is. Content has been checked, and can be played. The name is that of the file, if it is
// one: levels and rules take their title from it.
func (s Sorter) Sort(name string, data []byte) (Item, error) {
	item := Item{Data: data}
	if store.IsExport(data) {
		item.Kind = Export
		return item, checkSize(data, maxBytes)
	}
	text, err := readText(data)
	if err != nil {
		return item, err
	}
	item.Warning = textfile.Warning(data)
	budget := &links.Budget{KeepGoing: s.KeepGoing}
	err = budget.AnnounceText(text)
	if err != nil {
		return item, err
	}
	err = s.sortText(&item, name, text, budget)
	return item, err
}

func checkSize(data []byte, limit int) error {
	if len(data) > limit {
		return lang.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	return nil
}

// readText refuses data that is no text, or too much of one.
func readText(data []byte) (string, error) {
	err := cmp.Or(checkFormat(data), checkSize(data, textfile.MaxBytes))
	if err != nil {
		return "", err
	}
	text := textfile.Decode(data)
	if strings.TrimSpace(text) == "" {
		return "", errEmpty
	}
	return text, textfile.CheckLines(text, maxLines)
}

var errEmpty = lang.Errorf("it is empty")

// sortText tries the kinds from the surest sign to the least. So a file that mentions a link is still itself, and a
// message that happens to have a line such as "Goal: by Friday" still gives up its link.
func (s Sorter) sortText(item *Item, name, text string, budget *links.Budget) error {
	code := textfile.Fenced(text)
	if replay.IsFile([]byte(code)) {
		return s.openReplay(item, code, budget)
	}
	lines := findLines(text)
	if len(lines) > 0 && lines[0].isSure {
		return s.openLines(item, text, lines, budget)
	}
	content, mistake := s.openFile(name, text, item.Data)
	if content.Kind != "" {
		item.Kind = Content
		item.Content = content
		return nil
	}
	if len(lines) > 0 {
		item.isMention = mistake != nil || isJSON(code) || isCommented(text, lines[0].Number)
		return s.openLines(item, text, lines, budget)
	}
	room, isRoom := online.FindRoom(text)
	switch {
	case isRoom:
		item.Kind = Room
		item.Room = room
		return nil
	case isJSON(code):
		return s.openReplay(item, code, budget) // for the cause of its refusal
	}
	return cmp.Or(mistake, ErrUnknown)
}

func isJSON(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "{") }

func (s Sorter) openReplay(item *Item, text string, budget *links.Budget) error {
	game, err := replay.VerifyWhile([]byte(text), s.Modes, budget.Poll)
	if err != nil {
		return lang.Errorf("it %w", err)
	}
	item.Kind = Content
	item.Content = links.Content{Kind: links.Replay, Mode: game.Mode, Games: []replay.Game{game}}
	return nil
}

// File is [Sorter.Sort] for a command that knows which kind of file it wants, and reads that itself. It returns the
// data as it is or, in place of a link, the file that the link stands for.
func (s Sorter) File(name string, data []byte) ([]byte, error) {
	text, err := readText(data)
	switch {
	case errors.Is(err, errEmpty):
		return data, nil
	case err != nil:
		return nil, err
	case len(links.Find(text)) == 0:
		return data, nil
	}
	item, err := s.Sort(name, data)
	switch {
	case !item.IsLink || item.isMention:
		return data, nil
	case err != nil:
		return nil, err
	}
	content, err := item.One()
	if err != nil {
		return nil, err
	}
	return content.File()
}

// One returns the item's content, or says what it is instead.
func (item Item) One() (links.Content, error) {
	switch item.Kind {
	case List:
		return links.Content{}, lang.Errorf("it holds %d links or hand-ins: give one", len(item.Lines))
	case Room:
		return links.Content{}, lang.Errorf("it is the link to an online room, which the game itself opens")
	case Export:
		return links.Content{}, lang.Errorf("it is exported progress, which the game itself opens")
	}
	return item.Content, nil
}

// HasLink reports whether a text has a link in it, whole or not, or a room's address that begins with http.
func HasLink(text string) bool {
	_, isRoom := online.FindRoom(text)
	return len(links.Find(text)) > 0 || isRoom && strings.Contains(text, "://")
}

// Read returns all of r, or just enough to show [Sorter.Sort] that it is past the limit of its kind.
func Read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, textfile.MaxBytes+1))
	if err != nil || len(data) <= textfile.MaxBytes || !store.IsExport(data) {
		return data, err
	}
	return io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(data), r), maxBytes+1))
}
