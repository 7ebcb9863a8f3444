package home

import (
	"slices"
	"strconv"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
)

// openedItem leads to what has been opened or, until there is any, asks for a link.
func openedItem(s *ui.Shell) ui.Item {
	count := len(s.Library.Documents())
	if count == 0 {
		return offer.OpenLink(s)
	}
	row := ui.Link(s.Say("Opened"), s.Say("Levels, rules, challenges and replays from links and files."), func() {
		s.Go(to.Opened{})
	})
	row.Value = strconv.Itoa(count)
	return row
}

// listsOpened reports whether this is the group that holds what has been opened: the first with levels to send.
func listsOpened(s *ui.Shell, g group) bool {
	first := slices.IndexFunc(s.Library.Modes, (*library.Entry).TakesLevels)
	return g.name != "" && first >= 0 && slices.Contains(g.modes, s.Library.Modes[first])
}

// openedItems are for the main menu of a program with no such group, once it has opened something.
func openedItems(s *ui.Shell) []ui.Item {
	isListed := slices.ContainsFunc(groupsOf(s), func(g group) bool { return listsOpened(s, g) })
	if isListed || len(s.Library.Documents()) == 0 {
		return nil
	}
	return []ui.Item{openedItem(s)}
}
