package screens

import (
	"cmp"
	"slices"
	"strings"

	"puyo64/app/internal/library"
	"puyo64/internal/store"
)

// group is one choice of the main menu: a mode, or the modes that share a Group.
type group struct {
	name  string
	modes []*library.Entry
}

// groups returns the choices of the main menu, each in the place of its first mode.
func (s *Shell) groups() []group {
	var groups []group
	for _, entry := range s.library.Modes {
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
func (s *Shell) groupItem(g group) item {
	items := s.groupItems(g)
	if len(items) == 1 {
		return items[0]
	}
	var labels []string
	for _, inner := range items {
		labels = append(labels, inner.Label)
	}
	name := s.Translate(cmp.Or(g.name, g.modes[0].Name))
	row := link(name, strings.Join(labels, " · "), func() {
		s.open(&menu{shell: s, title: name, build: func() []item { return s.groupItems(g) }})
	})
	row.Note = items[0].Note
	row.Value = s.describeProgress(g.modes)
	return row
}

// groupItems lists a group's modes, and the screens that belong with them.
func (s *Shell) groupItems(g group) []item {
	var items []item
	for _, entry := range g.modes {
		items = append(items, s.modeItem(entry))
		items = append(items, s.editorItems(entry)...)
	}
	items = append(items, s.onlineItems(g.modes)...)
	if g.teaches() {
		items = append(items, s.howToPlayItems()...)
	}
	if s.listsOpened(g) {
		items = append(items, s.openedItem())
	}
	return items
}

func (s *Shell) modeItem(entry *library.Entry) item {
	row := link(s.Translate(entry.Name), s.Translate(entry.Summary), func() { s.enterMode(entry) })
	row.Value = s.describeProgress([]*library.Entry{entry})
	switch {
	case entry.Rules != "":
		row.Note = s.Say("your rules")
	case entry.Tutorial && s.isNewcomer():
		row.Note = s.Say("← new? start here")
	}
	return row
}

// gamesOfANewcomer is how many games a player has before the menu stops pointing to the lessons.
const gamesOfANewcomer = 10

// isNewcomer reports whether the player has played little, and has solved no lesson.
func (s *Shell) isNewcomer() bool {
	records := s.library.Store.Records()
	return records.Games < gamesOfANewcomer && !slices.ContainsFunc(records.Best, func(best store.Entry) bool {
		entry := s.library.Find(best.Mode)
		return entry != nil && entry.Tutorial
	})
}

// describeProgress sums up some modes: the levels solved if all have levels, one mode's best
// result, or how many have been played. It says nothing until there is something to say.
func (s *Shell) describeProgress(modes []*library.Entry) string {
	records := s.library.Store.Records()
	played := 0
	for _, entry := range modes {
		if s.hasPlayed(entry) {
			played++
		}
	}
	allHaveLevels := !slices.ContainsFunc(modes, func(entry *library.Entry) bool { return entry.Levels == nil })
	switch {
	case played == 0:
		return ""
	case allHaveLevels:
		return s.describeSolved(modes, records.Tops())
	case len(modes) > 1:
		return s.Say("%d of %d played", played, len(modes))
	}
	best, ok := modes[0].Best(records.Tops(), 0)
	if !ok {
		return ""
	}
	best.Amounts = best.Amounts[:min(len(best.Amounts), 2)] // the rest only break ties, and there is little room
	return s.Say("best %s", s.resultOf(best))
}

func (s *Shell) describeSolved(modes []*library.Entry, tops store.Tops) string {
	solved, levels := 0, 0
	for _, entry := range modes {
		solved += entry.Solved(tops)
		levels += len(entry.LevelList())
	}
	return s.Say("%d of %d", solved, levels)
}
