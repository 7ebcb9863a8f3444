package offer

import (
	"slices"
	"strconv"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/view"
)

// Group is one choice of the main menu: a mode, or the modes that share a Group.
type Group struct {
	Name  string
	Modes []*library.Entry
}

// Groups returns the choices of the main menu, each in the place of its first mode.
func Groups(s *ui.Shell) []Group {
	var groups []Group
	for _, entry := range s.Library.Modes {
		i := slices.IndexFunc(groups, func(g Group) bool { return g.Name != "" && g.Name == entry.Group })
		if i < 0 {
			i = len(groups)
			groups = append(groups, Group{Name: entry.Group})
		}
		groups[i].Modes = append(groups[i].Modes, entry)
	}
	return groups
}

// Lead returns the mode whose own page stands for the group: its only one, or the lessons that head it.
// It returns nil for a group of equals, which has a page of its own.
func (g Group) Lead() *library.Entry {
	if len(g.Modes) == 1 || g.Modes[0].Tutorial {
		return g.Modes[0]
	}
	return nil
}

// Buttons returns the lesser choices on a group's page: the modes that follow its lead, and the screens
// that belong with its modes.
func (g Group) Buttons(s *ui.Shell) []ui.Item {
	var items []ui.Item
	if g.Lead() != nil {
		for _, entry := range g.Modes[1:] {
			items = append(items, Mode(s, entry))
		}
	}
	for _, entry := range g.Modes {
		items = append(items, screensOf(s, entry)...)
	}
	if g.Teaches() {
		items = append(items, HowToPlay(s)...)
	}
	if g.ListsOpened(s) {
		items = append(items, Opened(s))
	}
	return AsButtons(items...)
}

// Companions returns the buttons of the group that a mode leads, if it leads one.
func Companions(s *ui.Shell, entry *library.Entry) []ui.Item {
	for _, group := range Groups(s) {
		if group.Lead() == entry {
			return group.Buttons(s)
		}
	}
	return nil
}

// AsButtons makes items the lesser choices that end a menu.
func AsButtons(items ...ui.Item) []ui.Item {
	for i := range items {
		items[i].Form = view.AsButton
	}
	return items
}

// Teaches reports whether this is the group that a newcomer is pointed to. It also holds How to play.
func (g Group) Teaches() bool {
	return slices.ContainsFunc(g.Modes, func(entry *library.Entry) bool { return entry.Tutorial && g.Name != "" })
}

// ListsOpened reports whether this is the group that holds what has been opened: the first with levels to send.
func (g Group) ListsOpened(s *ui.Shell) bool {
	first := slices.IndexFunc(s.Library.Modes, (*library.Entry).TakesLevels)
	return g.Name != "" && first >= 0 && slices.Contains(g.Modes, s.Library.Modes[first])
}

// Mode is the item that leads into a mode.
func Mode(s *ui.Shell, entry *library.Entry) ui.Item {
	return ui.Link(s.Translate(entry.Name), s.Translate(entry.Summary), func() { s.Go(to.Mode{Entry: entry}) })
}

// screensOf leads to a mode's editor and its rooms, if it has them.
func screensOf(s *ui.Shell, entry *library.Entry) []ui.Item {
	var items []ui.Item
	if entry.HasEditor() {
		detail := s.Say("Build your own, have it checked, and send it as a link.")
		items = append(items, ui.Link(s.Translate(entry.Editor().Title()), detail, func() { s.Go(to.Sets{Entry: entry}) }))
	}
	if entry.PlaysOnline() {
		detail := s.Say("Play a friend anywhere, by a link or a code.")
		items = append(items, ui.Link(s.Say("Online"), detail, func() { s.Go(to.Online{Entry: entry}) }))
	}
	return items
}

// HowToPlay returns the item that leads to the rules in pictures, if any mode has some.
func HowToPlay(s *ui.Shell) []ui.Item {
	hasCards := func(entry *library.Entry) bool { return len(entry.LessonsFor(entry.Setup(0), s.Language)) > 0 }
	if !slices.ContainsFunc(s.Library.Modes, hasCards) {
		return nil
	}
	return []ui.Item{ui.Link(s.Say("How to play"), s.Say("The rules, in pictures."), func() { s.Go(to.HowToPlay{}) })}
}

// Opened leads to what has been opened or, until there is any, asks for a link.
func Opened(s *ui.Shell) ui.Item {
	count := len(s.Library.Documents())
	if count == 0 {
		return OpenLink(s)
	}
	row := ui.Link(s.Say("Opened"), s.Say("Levels, rules, challenges and replays from links and files."), func() {
		s.Go(to.Opened{})
	})
	row.Value = strconv.Itoa(count)
	return row
}
