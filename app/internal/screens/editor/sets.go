package editor

import (
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/textfile"
)

// maxSetTitle leaves room in a file's name for its extension and a number.
const maxSetTitle = 40

// OpenSets lists the player's collections or, if there are none, goes straight to a first level.
func OpenSets(s *ui.Shell, entry *library.Entry) {
	if len(s.Library.Sets(entry)) == 0 {
		beginSet(s, entry, "")
		return
	}
	m := &ui.Menu{Shell: s, Title: s.Translate(entry.Editor().Title()), Subtitle: s.Say("Your sets")}
	m.Build = func() []ui.Item {
		var items []ui.Item
		for _, set := range s.Library.Sets(entry) {
			items = append(items, ui.Link(textfile.Printable(set.Title()), "", func() { openSet(s, set) }))
		}
		return append(items, ui.Link(s.Say("New set"), "", func() { beginSet(s, entry, "") }))
	}
	s.Open(m)
}

// beginSet opens a new collection, and the editor over it on its first level.
func beginSet(s *ui.Shell, entry *library.Entry, part string) {
	list := newSetList(s, s.Library.NewSet(entry, s.Say("My set")))
	s.Open(list)
	list.edit(0, part)
}

func openSet(s *ui.Shell, document library.Document) {
	set, err := s.Library.OpenSet(document)
	if err != nil {
		s.Notify(s.Say("Cannot open %s: %v", document.File, err))
		return
	}
	s.Open(newSetList(s, set))
}

// EditPosition begins a level from a position, in the first editor that can take it.
func EditPosition(s *ui.Shell, w *engine.World) {
	for _, entry := range s.Library.Editors() {
		part, err := entry.Editor().Capture(w)
		if err == nil {
			beginSet(s, entry, part)
			return
		}
		s.NotifyError(err)
	}
}

func shareLevels(s *ui.Shell, entry *library.Entry, title, text string) {
	s.Go(to.Link{Content: links.Content{Kind: links.Levels, Mode: entry.ID, Title: title, Text: text}})
}
