package home

import (
	"cmp"
	"slices"
	"strings"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/store"
)

// group is one choice of the main menu: a mode, or the modes that share a Group.
type group struct {
	name  string
	modes []*library.Entry
}

// groupsOf returns the choices of the main menu, each in the place of its first mode.
func groupsOf(s *ui.Shell) []group {
	var groups []group
	for _, entry := range s.Library.Modes {
		i := slices.IndexFunc(groups, func(g group) bool { return g.name != "" && g.name == entry.Group })
		if i < 0 {
			i = len(groups)
			groups = append(groups, group{name: entry.Group})
		}
		groups[i].modes = append(groups[i].modes, entry)
	}
	return groups
}

// teaches reports whether this is the group that a newcomer is pointed to. It also holds How to play.
func (g group) teaches() bool {
	return slices.ContainsFunc(g.modes, func(entry *library.Entry) bool { return entry.Tutorial && g.name != "" })
}

// groupItem leads to a group's menu or, if that would have one item, stands for that item.
func groupItem(s *ui.Shell, g group) ui.Item {
	items := groupItems(s, g)
	if len(items) == 1 {
		return items[0]
	}
	var labels []string
	for _, inner := range items {
		labels = append(labels, inner.Label)
	}
	name := s.Translate(cmp.Or(g.name, g.modes[0].Name))
	row := ui.Link(name, strings.Join(labels, " · "), func() {
		s.Open(&ui.Menu{Shell: s, Title: name, Build: func() []ui.Item { return groupItems(s, g) }})
	})
	row.Note = items[0].Note
	row.Value = describeProgress(s, g.modes)
	return row
}

// groupItems lists a group's modes, and the screens that belong with them.
func groupItems(s *ui.Shell, g group) []ui.Item {
	var items []ui.Item
	for _, entry := range g.modes {
		items = append(items, modeItem(s, entry))
		items = append(items, editorItems(s, entry)...)
	}
	items = append(items, onlineItems(s, g.modes)...)
	if g.teaches() {
		items = append(items, howToPlayItems(s)...)
	}
	if listsOpened(s, g) {
		items = append(items, openedItem(s))
	}
	return items
}

func modeItem(s *ui.Shell, entry *library.Entry) ui.Item {
	row := ui.Link(s.Translate(entry.Name), s.Translate(entry.Summary), func() { s.Go(to.Mode{Entry: entry}) })
	row.Value = describeProgress(s, []*library.Entry{entry})
	switch {
	case entry.Rules != "":
		row.Note = s.Say("your rules")
	case entry.Tutorial && isNewcomer(s):
		row.Note = s.Say("← new? start here")
	}
	return row
}

// gamesOfANewcomer is how many games a player has before the menu stops pointing to the lessons.
const gamesOfANewcomer = 10

// isNewcomer reports whether the player has played little, and has solved no lesson.
func isNewcomer(s *ui.Shell) bool {
	records := s.Library.Store.Records()
	return records.Games < gamesOfANewcomer && !slices.ContainsFunc(records.Best, func(best store.Entry) bool {
		entry := s.Library.Find(best.Mode)
		return entry != nil && entry.Tutorial
	})
}

// describeProgress sums up some modes: the levels solved if all have levels, one mode's best
// result, or how many have been played. It says nothing until there is something to say.
func describeProgress(s *ui.Shell, modes []*library.Entry) string {
	records := s.Library.Store.Records()
	played := 0
	for _, entry := range modes {
		if s.Library.HasPlayed(entry) {
			played++
		}
	}
	allHaveLevels := !slices.ContainsFunc(modes, func(entry *library.Entry) bool { return entry.Levels == nil })
	switch {
	case played == 0:
		return ""
	case allHaveLevels:
		return describeSolved(s, modes, records.Tops())
	case len(modes) > 1:
		return s.Say("%d of %d played", played, len(modes))
	}
	best, ok := modes[0].Best(records.Tops(), 0)
	if !ok {
		return ""
	}
	best.Amounts = best.Amounts[:min(len(best.Amounts), 2)] // the rest only break ties, and there is little room
	return s.Say("best %s", describe.Record(s, best))
}

func describeSolved(s *ui.Shell, modes []*library.Entry, tops store.Tops) string {
	solved, levels := 0, 0
	for _, entry := range modes {
		solved += entry.Solved(tops)
		levels += len(entry.LevelList())
	}
	return s.Say("%d of %d", solved, levels)
}

// editorItems returns the item that leads to a mode's editor, if it has one.
func editorItems(s *ui.Shell, entry *library.Entry) []ui.Item {
	if !entry.HasEditor() {
		return nil
	}
	help := s.Say("Build your own, have it checked, and send it as a link.")
	return []ui.Item{ui.Link(s.Translate(entry.Editor().Title()), help, func() { s.Go(to.Sets{Entry: entry}) })}
}

// onlineItems lead to the rooms, for those of the modes that can be played in one.
func onlineItems(s *ui.Shell, modes []*library.Entry) []ui.Item {
	var items []ui.Item
	for _, entry := range modes {
		if entry.PlaysOnline() {
			detail := s.Say("Play a friend anywhere, by a link or a code.")
			items = append(items, ui.Link(s.Say("Online"), detail, func() { s.Go(to.Online{Entry: entry}) }))
		}
	}
	return items
}
