package library

import (
	"cmp"
	"maps"
	"path"
	"strings"
	"time"

	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/lang"
)

// Document is a link or a file that the player has opened or made. It is kept in its mode's folder: levels and rules
// as their own text, and anything else as its link.
type Document struct {
	Mode *Entry
	File string
}

const linkExtension = ".link"

// Title returns the document's name, without its extension.
func (d Document) Title() string { return strings.TrimSuffix(d.File, path.Ext(d.File)) }

// Documents returns what is kept, by mode and then by name.
func (l *Library) Documents() []Document {
	var documents []Document
	for _, entry := range l.Modes {
		for _, file := range l.Store.Documents(entry.ID) {
			documents = append(documents, Document{Mode: entry, File: file})
		}
	}
	return documents
}

// Read returns what a document holds.
func (l *Library) Read(d Document) (links.Content, error) {
	text, err := l.Store.Document(d.Mode.ID, d.File)
	if err != nil {
		return links.Content{}, err
	}
	return links.Open(d.File, []byte(text), []engine.Mode{d.Mode.Mode})
}

// Keep makes a document of some content, and returns the content under the title that it was given.
// What is kept already is not kept twice, and the built-in levels are not kept at all.
func (l *Library) Keep(c links.Content, language lang.Language) (links.Content, error) {
	if c.Kind == links.Levels && c.Text == "" {
		return c, nil
	}
	extension, isFile := map[links.Kind]string{links.Levels: ".txt", links.Rules: ".toml"}[c.Kind]
	if isFile {
		file := l.Store.AddDocument(c.Mode, titleOf(c, language)+extension, c.Text)
		c.Title = Document{File: file}.Title()
		return c, nil
	}
	code, err := c.Link("")
	if err != nil {
		return c, err
	}
	l.Store.AddDocument(c.Mode, titleOf(c, language)+linkExtension, code+"\n")
	return c, nil
}

func titleOf(c links.Content, language lang.Language) string {
	sender := cmp.Or(c.Name, language.Say("a friend"))
	switch c.Kind {
	case links.Levels:
		return cmp.Or(c.Title, language.Say("Levels"))
	case links.Rules:
		return cmp.Or(c.Title, language.Say("Rules"))
	case links.Challenge:
		return language.Say("Challenge from %s", sender)
	case links.HandIn:
		return language.Say("Hand-in from %s", sender)
	}
	return language.Say("Replay of %s", c.Games[0].Date.Format(time.DateOnly))
}

// EntryFor returns the content's mode, set to play its levels, its rules or its challenge. It is a copy, so the mode
// stays on offer as it was. The content must have come from package links, which has checked that it can be played.
func (l *Library) EntryFor(c links.Content) *Entry {
	entry := *l.Find(c.Mode)
	entry.Origin = c
	entry.Chosen = maps.Clone(entry.Chosen)
	entry.levels = nil
	entry.Rules = ""
	switch c.Kind {
	case links.Rules:
		entry.Rules = c.Text
	case links.Challenge:
		entry.Rival = newRival(entry.Mode, c)
	case links.Levels, links.HandIn:
		if c.Text != "" {
			entry.Name = cmp.Or(c.Title, entry.Name)
			entry.levels, _ = entry.Levels([]byte(c.Text))
		}
	}
	return &entry
}

// entryOfSave returns the entry that a saved game was started from, so that it goes on with its own collection or
// its challenge.
func (l *Library) entryOfSave(save replay.Game) *Entry {
	plain := l.Find(save.Mode)
	needsLevels := save.Setup.Level > 0 && !plain.HasLevel(save.Setup)
	for _, file := range l.Store.Documents(save.Mode) {
		if path.Ext(file) != linkExtension && !needsLevels { // A large collection is slow to read.
			continue
		}
		c, err := l.Read(Document{Mode: plain, File: file})
		if err != nil {
			continue
		}
		if c.Kind == links.Challenge && sameSetup(c.Games[0].Setup, save.Setup) {
			return l.EntryFor(c)
		}
		if c.Kind == links.Levels && needsLevels && l.EntryFor(c).HasLevel(save.Setup) {
			return l.EntryFor(c)
		}
	}
	return plain
}

func sameSetup(a, b engine.Setup) bool {
	return a.Seed == b.Seed && isLike(a, b)
}

// HasLevel reports whether a setup is for one of the entry's levels, under the same number.
func (e *Entry) HasLevel(setup engine.Setup) bool {
	levels := e.LevelList()
	return setup.Level >= 1 && setup.Level <= len(levels) && levels[setup.Level-1].Text == setup.Text
}
