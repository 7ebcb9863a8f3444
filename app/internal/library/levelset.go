package library

import (
	"path"
	"slices"
	"strings"

	"puyo64/internal/store"
)

// LevelSet is a collection that the player is making. It is an ordinary file among the mode's
// documents, written after every change. A new one has no file until its first change.
type LevelSet struct {
	Entry *Entry
	Parts []string // of the file, one for each level

	store  *store.Store
	name   string // of the file
	onFile string // what the file held when this copy of the program last read or wrote it
}

// Sets returns those of a mode's documents that are collections.
func (l *Library) Sets(entry *Entry) []Document {
	return slices.DeleteFunc(l.Documents(), func(d Document) bool {
		return d.Mode != entry || !strings.EqualFold(path.Ext(d.File), levelsExtension)
	})
}

// NewSet returns an empty collection.
func (l *Library) NewSet(entry *Entry, title string) *LevelSet {
	return &LevelSet{Entry: entry, store: l.Store, name: store.NameForTitle(title, levelsExtension)}
}

// OpenSet reads a collection.
func (l *Library) OpenSet(d Document) (*LevelSet, error) {
	text, err := l.Store.Document(d.Mode.ID, d.File)
	if err != nil {
		return nil, err
	}
	return &LevelSet{Entry: d.Mode, Parts: d.Mode.Editor().Split(text), store: l.Store, name: d.File, onFile: text}, nil
}

// Document returns the collection's file.
func (s *LevelSet) Document() Document { return Document{Mode: s.Entry, File: s.name} }

// Title returns the collection's title.
func (s *LevelSet) Title() string { return s.Document().Title() }

// Text returns the whole file.
func (s *LevelSet) Text() string {
	var text strings.Builder
	for _, part := range s.Parts {
		text.WriteString(strings.TrimSuffix(part, "\n") + "\n")
	}
	return text.String()
}

// Put replaces a level, or adds one if i is the number of levels.
func (s *LevelSet) Put(i int, part string) {
	s.Parts = slices.Replace(s.Parts, i, min(i+1, len(s.Parts)), part)
	s.save()
}

// Swap changes the places of two levels.
func (s *LevelSet) Swap(i, j int) {
	s.Parts[i], s.Parts[j] = s.Parts[j], s.Parts[i]
	s.save()
}

// Remove takes out a level. The file goes with the last.
func (s *LevelSet) Remove(i int) {
	s.Parts = slices.Delete(s.Parts, i, i+1)
	s.save()
}

// Rename moves the collection to a file with another title, and overwrites none.
func (s *LevelSet) Rename(title string) {
	name := store.NameForTitle(title, levelsExtension)
	if name == s.name {
		return
	}
	if strings.EqualFold(name, s.name) && !slices.Contains(s.store.Documents(s.Entry.ID), name) {
		s.store.RenameDocument(s.Entry.ID, s.name, name)
		s.name = name
		return
	}
	old := *s
	s.name = name
	s.onFile = ""
	s.save()
	old.Parts = nil
	old.save()
}

// save never writes over another's work. If the file has changed behind the editor, as in a second
// tab, the collection goes on under a numbered name.
func (s *LevelSet) save() {
	text := s.Text()
	s.store.RefreshDocuments()
	stored, err := s.store.Document(s.Entry.ID, s.name)
	ours := err == nil && s.onFile != "" && stored == s.onFile
	switch {
	case ours && text == "":
		s.store.RemoveDocument(s.Entry.ID, s.name)
	case ours:
		s.store.PutDocument(s.Entry.ID, s.name, text)
	case text != "":
		s.name = s.store.AddDocument(s.Entry.ID, s.name, text)
	}
	s.onFile = text
}

// HasEditor reports whether the player can make levels for the mode.
func (e *Entry) HasEditor() bool { return e.Editor() != nil && e.TakesLevels() }
