package screens

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/textfile"
	"puyo64/view"
)

// maxSetTitle leaves room in a file's name for its extension and a number.
const maxSetTitle = 40

// editorItems returns the item that leads to a mode's editor, if it has one.
func (s *Shell) editorItems(entry *library.Entry) []item {
	if !entry.HasEditor() {
		return nil
	}
	help := s.Say("Build your own, have it checked, and send it as a link.")
	return []item{link(s.Translate(entry.Editor().Title()), help, func() { s.openSets(entry) })}
}

// openSets lists the player's collections or, if there are none, goes straight to a first level.
func (s *Shell) openSets(entry *library.Entry) {
	if len(s.library.Sets(entry)) == 0 {
		s.beginSet(entry, "")
		return
	}
	m := &menu{shell: s, title: s.Translate(entry.Editor().Title()), subtitle: s.Say("Your sets")}
	m.build = func() []item {
		var items []item
		for _, set := range s.library.Sets(entry) {
			items = append(items, link(textfile.Printable(set.Title()), "", func() { s.openSet(set) }))
		}
		return append(items, link(s.Say("New set"), "", func() { s.beginSet(entry, "") }))
	}
	s.open(m)
}

// beginSet opens a new collection, and the editor over it on its first level.
func (s *Shell) beginSet(entry *library.Entry, part string) {
	list := s.newSetList(s.library.NewSet(entry, s.Say("My set")))
	s.open(list)
	list.edit(0, part)
}

func (s *Shell) openSet(document library.Document) {
	set, err := s.library.OpenSet(document)
	if err != nil {
		s.Notify(s.Say("Cannot open %s: %v", document.File, err))
		return
	}
	s.open(s.newSetList(set))
}

// editPosition begins a level from a position, in the first editor that can take it.
func (s *Shell) editPosition(w *engine.World) {
	for _, entry := range s.editors() {
		part, err := entry.Editor().Capture(w)
		if err == nil {
			s.beginSet(entry, part)
			return
		}
		s.notifyError(err)
	}
}

// editPositionHints returns the hint for editPosition, if it would lead anywhere.
func (s *Shell) editPositionHints(w *engine.World) []view.KeyHint {
	for _, entry := range s.editors() {
		_, err := entry.Editor().Capture(w)
		if err == nil {
			return []view.KeyHint{s.keyHint(editPositionKey, s.Say("edit"))}
		}
	}
	return nil
}

const editPositionKey engine.Key = "e"

func (s *Shell) editors() []*library.Entry {
	modes := slices.Clone(s.library.Modes)
	return slices.DeleteFunc(modes, func(entry *library.Entry) bool { return !entry.HasEditor() })
}

func (s *Shell) shareLevels(entry *library.Entry, title, text string) {
	s.openShare(links.Content{Kind: links.Levels, Mode: entry.ID, Title: title, Text: text})
}
