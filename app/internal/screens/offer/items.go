// Package offer holds the menu items and the keys that several features offer.
package offer

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/replay"
)

// Continue offers one save, with how far it has come and when.
func Continue(s *ui.Shell, save replay.Game) ui.Item {
	summary := save.Summary()
	detail := s.Say("%s: %s, last played %s.",
		describe.Save(s, save), describe.Result(s, &summary), describe.Moment(s, save.Date))
	row := ui.Link(s.Say("Continue"), detail, func() { s.Go(to.SavedGame{ID: save.ID}) })
	row.Value = describe.Result(s, &summary)
	row.Note = describe.Day(s, s.Library.DateOf(&summary))
	return row
}

// Options returns a dial for each of a mode's options, but for a ladder, which has a page of its own.
// The way to its twists follows them.
func Options(s *ui.Shell, entry *library.Entry) []ui.Item { return OptionsBut(s, entry, "") }

// OptionsBut is [Options] without the option of a name.
func OptionsBut(s *ui.Shell, entry *library.Entry, name string) []ui.Item {
	var items []ui.Item
	for _, option := range entry.Options {
		if option.Name == name || len(option.Ladder) > 0 && entry.Levels == nil && !entry.Daily {
			continue
		}
		i := max(slices.Index(option.Values, entry.Chosen[option.Name]), 0)
		value := option.Values[i]
		detail := s.Translate(option.Details[value])
		items = append(items, ui.Dial(s.Translate(option.Label), s.Translate(option.NameOf(value)), detail, func(step int) {
			s.Library.Choose(entry, option.Name, option.Values[ui.Wrap(i, step, len(option.Values))])
		}))
	}
	return append(items, twistsItem(s, entry)...)
}

// OpenLink is the item that asks for a link in a field, which is where a phone lets one paste.
func OpenLink(s *ui.Shell) ui.Item {
	return ui.Link(s.Say("Open a link"), s.Say("Or paste one at any time."), func() { s.Go(to.LinkField{}) })
}
