package library

import (
	"cmp"
	"slices"
	"strings"

	"puyo64/internal/program"
	"puyo64/internal/store"
)

// twistsOption is the name under which the settings keep a mode's twists, beside its options.
const twistsOption = "twists"

// ChooseTwists sets the twists of a mode's next games, and remembers them. It changes nothing if the
// mode refuses the set.
func (l *Library) ChooseTwists(entry *Entry, ids []string) error {
	sorted, err := entry.SortTwists(ids)
	if err != nil || slices.Equal(sorted, entry.ChosenTwists) {
		return err
	}
	entry.ChosenTwists = sorted
	value := cmp.Or(strings.Join(sorted, ","), program.NoTwists)
	l.Store.ChangeSettings(func(settings *store.Settings) { settings.SetOption(entry.ID, twistsOption, value) })
	return nil
}

// recallTwists goes back to the twists that were last chosen, without any that the mode now refuses.
func (e *Entry) recallTwists(settings store.Settings) {
	value := settings.Option(e.ID, twistsOption)
	if value == "" {
		return
	}
	e.ChosenTwists = nil
	for _, id := range program.SplitTwists(value) {
		more, err := e.SortTwists(append(slices.Clip(e.ChosenTwists), id))
		if err == nil {
			e.ChosenTwists = more
		}
	}
}
