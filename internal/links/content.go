// Package links is the stored form that travels as text: levels, rules or games in the part of an address after "#".
// A browser never sends that part, so any static host serves a link and nothing is uploaded.
// docs/files.md has the format.
//
// [Content.Link] makes a link, [Find] finds those in a text, and [Found.Open] reads one.
package links

import (
	"regexp"
	"strings"

	"puyo64/internal/replay"
	"puyo64/lang"
)

// Kind is what a link is for.
type Kind string

// The kinds. Their names are stored.
const (
	Levels    Kind = "levels"    // Text is a collection for Mode, or empty for its built-in one
	Rules     Kind = "rules"     // Text is a rules file for Mode
	Replay    Kind = "replay"    // one game, to watch
	Challenge Kind = "challenge" // one game, to beat on the same deal
	HandIn    Kind = "hand-in"   // a collection as for Levels, and the best game of each level that was solved
)

// Content is what a link holds.
type Content struct {
	Kind  Kind
	Mode  string // the ID of the mode that it is for
	Title string // of the collection or the rules, if they have one
	Name  string // of the sender, if given
	Text  string
	Games []replay.Game
	// Effort is a hand-in's. It is nil in one of version 1, which shows only what was solved.
	Effort *Effort

	read *collection // see [Content.ReadLevels]
}

// Link returns the content's link: base, "#" and its code, or the code alone if base is empty.
func (c Content) Link(base string) (string, error) {
	packed, err := pack(c)
	if err != nil {
		return "", err
	}
	code, err := spell(c.version(), packed)
	if err != nil || base == "" {
		return code, err
	}
	return base + "#" + code, nil
}

// version returns the earliest version that can hold the content, so that the most readers can open it.
func (c Content) version() int {
	if c.Effort != nil {
		return version
	}
	for i := range c.Games {
		if c.Games[i].NamesPlugins() {
			return version
		}
	}
	return plainVersion
}

// File returns the file that the content stands for: a replay's, or else the text.
func (c Content) File() ([]byte, error) {
	if c.Kind == Replay || c.Kind == Challenge {
		return c.Games[0].Encode()
	}
	if c.Text == "" && c.Kind != Rules {
		return nil, nil // which stands for the built-in levels
	}
	return []byte(c.Text), nil
}

// Base returns the address of a page as the start of its links, or says why it is none.
func Base(address string) (string, error) {
	address, _, _ = strings.Cut(strings.TrimSpace(address), "#")
	if !pageAddress.MatchString(address) {
		return "", lang.Errorf("an address begins with https:// or http://, and has no spaces")
	}
	return address, nil
}

var pageAddress = regexp.MustCompile(`^https?://[^\s\p{C}]+$`)
