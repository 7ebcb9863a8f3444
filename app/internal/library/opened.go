package library

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/internal/intake"
	"puyo64/internal/links"
	"puyo64/internal/pool"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/lang"
)

// Document is a link or a file that the player has opened or made. It is kept in its mode's folder: levels and rules
// as their own text, and anything else as its link.
type Document struct {
	Mode *Entry
	File string
}

// The extensions of documents.
const (
	levelsExtension = ".txt"
	rulesExtension  = ".toml"
	linkExtension   = ".link"
	listExtension   = ".links"
)

// Title returns the title that the document's name stands for.
func (d Document) Title() string { return store.DocumentTitle(d.File) }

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
	item, err := pool.InTurns(l.Searches, func(keepGoing func() bool) (intake.Item, error) {
		return intake.Sorter{Modes: l.ModesFor(d), KeepGoing: keepGoing}.Sort(d.File, []byte(text))
	})
	if err != nil {
		return links.Content{}, err
	}
	return item.One()
}

// ModesFor returns the modes that may play a document: its own, or any for a list of links.
func (l *Library) ModesFor(d Document) []engine.Mode {
	if path.Ext(d.File) == listExtension {
		return l.EngineModes()
	}
	return []engine.Mode{d.Mode.Mode}
}

// KeepList makes one document of a text with several links, if any of them can be opened.
func (l *Library) KeepList(list intake.Item, language lang.Language) {
	i := slices.IndexFunc(list.Lines, func(line intake.Line) bool { return line.Err == nil })
	if i < 0 {
		return
	}
	first := list.Lines[i].Content
	title := strings.TrimSpace(language.Say("%s (%d links)", first.Title, len(list.Lines)))
	l.Store.AddDocument(first.Mode, store.NameForTitle(title, listExtension), string(list.Data))
}

// Keep makes a document of some content, and returns the content under the title that it was given.
// What is kept already is not kept twice, and the built-in levels are not kept at all.
func (l *Library) Keep(c links.Content, language lang.Language) (links.Content, error) {
	if c.Kind == links.Levels && c.Text == "" {
		return c, nil
	}
	extension, isFile := map[links.Kind]string{links.Levels: levelsExtension, links.Rules: rulesExtension}[c.Kind]
	if isFile {
		file := l.Store.AddDocument(c.Mode, store.NameForTitle(titleOf(c, language), extension), c.Text)
		c.Title = Document{File: file}.Title()
		return c, nil
	}
	code, err := c.Link("")
	if err != nil {
		return c, err
	}
	l.Store.AddDocument(c.Mode, store.NameForTitle(titleOf(c, language), linkExtension), code+"\n")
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
	return language.Say("Replay of %s", language.Date(c.Games[0].Date))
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
		entry.Name = cmp.Or(c.Title, entry.Name)
		entry.Rules = c.Text
	case links.Challenge:
		entry.Rival, _ = pool.InTurns(l.Searches, func(keepGoing func() bool) (*Rival, error) {
			return newRival(entry.Mode, c, keepGoing), nil
		})
	case links.Levels, links.HandIn:
		if c.Text != "" {
			entry.Name = cmp.Or(c.Title, entry.Name)
			entry.levels, _ = c.ReadLevels(entry.Mode)
		}
	}
	return &entry
}

// entryOfSave returns the entry that a saved game was started from, so that it goes on with its challenge, its own
// collection or the title of its rules.
func (l *Library) entryOfSave(save replay.Game) *Entry {
	plain := l.Find(save.Mode)
	var rules *Entry
	for _, d := range l.Documents() {
		c, found := l.originOf(save, plain, d)
		switch {
		case !found:
		case c.Kind == links.Rules:
			rules = l.EntryFor(c) // A challenge under these rules may yet be found.
		default:
			return l.EntryFor(c)
		}
	}
	return cmp.Or(rules, plain)
}

// originOf returns a document's content if a saved game was started from it. It plays no game and reads no
// collection that cannot be the one, for there may be hundreds.
func (l *Library) originOf(save replay.Game, plain *Entry, d Document) (links.Content, bool) {
	extension := path.Ext(d.File)
	switch {
	case extension == rulesExtension && save.Setup.Level == 0 && save.Setup.Text != "":
		text, _ := l.Store.Document(d.Mode.ID, d.File) // One that cannot be read is not the one.
		return links.Content{Kind: links.Rules, Mode: save.Mode, Title: d.Title(), Text: text}, text == save.Setup.Text
	case d.Mode != plain || extension == listExtension:
		return links.Content{}, false
	case extension == linkExtension && !l.claimsChallenge(d, save.Setup):
		return links.Content{}, false
	case extension != linkExtension && (save.Setup.Level == 0 || plain.HasLevel(save.Setup)):
		return links.Content{}, false
	}
	c, err := l.Read(d)
	isItsCollection := err == nil && c.Kind == links.Levels && l.EntryFor(c).HasLevel(save.Setup)
	return c, isItsCollection || err == nil && c.Kind == links.Challenge && replay.SameDeal(c.Games[0].Setup, save.Setup)
}

func (l *Library) claimsChallenge(d Document, setup engine.Setup) bool {
	text, _ := l.Store.Document(d.Mode.ID, d.File) // One that cannot be read has no link.
	return slices.ContainsFunc(links.Find(text), func(link links.Found) bool {
		c, err := link.Peek()
		return err == nil && c.Kind == links.Challenge && replay.SameDeal(c.Games[0].Setup, setup)
	})
}

// HasLevel reports whether a setup is for one of the entry's levels, under the same number.
func (e *Entry) HasLevel(setup engine.Setup) bool {
	levels := e.LevelList()
	return setup.Level >= 1 && setup.Level <= len(levels) && levels[setup.Level-1].Text == setup.Text
}
