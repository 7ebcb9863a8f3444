// Package records shows the player's best and latest games, and plays their replays.
package records

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/store"
	"puyo64/view"
)

// NewMenu returns the menu of the player's records.
func NewMenu(s *ui.Shell) *ui.Menu {
	s.Library.Store.Refresh()
	m := &ui.Menu{Shell: s, Title: s.Say("Records")}
	m.Build = func() []ui.Item {
		records := s.Library.Store.Records()
		m.Subtitle = s.Say("Games %d · 64s %d · Longest cascade %d",
			records.Games, records.Vanished, records.LongestCascade)
		items := []ui.Item{
			ui.Link(s.Say("Latest games"), s.Say("Watch a recent game again."), func() { openLatest(s, records.Latest) }),
			ui.Heading(s.Say("Best results")),
		}
		for _, entry := range s.Library.Modes {
			items = append(items, recordsItem(s, entry, &records))
		}
		return items
	}
	return m
}

// recordsItem sums up one mode's records, and names the table that it shows.
func recordsItem(s *ui.Shell, entry *library.Entry, records *store.Records) ui.Item {
	best := slices.DeleteFunc(slices.Clone(records.Best), func(e store.Entry) bool { return e.Mode != entry.ID })
	row := ui.Link(s.Translate(entry.Name), "", func() { openBest(s, entry, best, records.History) })
	matches := matchesOf(entry, records.History)
	switch {
	case len(best) == 0 && len(matches) > 0:
		row.Value = tallyOf(s, matches)
	case len(best) == 0:
	case entry.Levels != nil:
		row.Value = s.Say("%d solved", countLevels(best))
	default:
		top := headline(entry, best)
		row.Value = describe.Record(s, top)
		row.Note = tableName(s, top)
		row.Detail = describeGame(s, top)
	}
	return row
}

// headline picks the best game with the options now chosen, without help if there is one. Failing
// that, it picks the best of the table that was last added to.
func headline(entry *library.Entry, best []store.Entry) store.Entry {
	tops := store.TopsOf(best)
	alone := entry.Table(0)
	helped := alone
	helped.Assisted = true
	latest := slices.MaxFunc(best, func(a, b store.Entry) int { return a.Date.Compare(b.Date) })
	for _, table := range []store.Table{alone, helped} {
		top, ok := tops[table]
		if ok {
			return top
		}
	}
	return tops[latest.Table()]
}

// countLevels counts a level once, though it may have a best game with help and one without.
func countLevels(best []store.Entry) int {
	levels := map[string]bool{}
	for _, e := range best {
		levels[e.Table().Rules] = true
	}
	return len(levels)
}

// gameList is a menu of recorded games.
type gameList struct {
	ui.Menu
	gameAt map[int]store.Entry // by item
}

func newGameList(s *ui.Shell, title string) *gameList {
	l := &gameList{gameAt: map[int]store.Entry{}}
	l.Menu = ui.Menu{Shell: s, Title: title, Subtitle: s.Say("Select a game to watch it")}
	l.Build = func() []ui.Item {
		if len(l.Items) == 0 {
			return []ui.Item{ui.Link(s.Say("No games yet"), "", s.Back)}
		}
		return l.Items
	}
	return l
}

// selectedMode returns the mode of the selected game, or nil if there is none.
func (l *gameList) selectedMode() *library.Entry {
	return l.Shell.Library.Find(l.gameAt[l.Selected].Mode)
}

func (l *gameList) Act(intent input.Intent) {
	if offer.AsksForReview(intent, l.selectedMode()) {
		l.Shell.Go(to.ReviewOfRecord{Record: l.gameAt[l.Selected]})
		return
	}
	l.Menu.Act(intent)
}

func (l *gameList) Draw(picture *view.Screen) {
	l.Menu.Draw(picture)
	picture.Keys = slices.Insert(picture.Keys, len(picture.Keys)-1, offer.ReviewHint(l.Shell, l.selectedMode())...)
}

func (l *gameList) add(label string, e store.Entry) {
	s := l.Shell
	l.gameAt[len(l.Items)] = e
	l.Items = append(l.Items, ui.Item{
		Item: view.Item{
			Label:  describe.Join([]string{label, describeMarks(s, e)}, " · "), // a narrow screen drops the note
			Note:   dateOf(s, e),
			Value:  describe.Record(s, e),
			Detail: describeGame(s, e),
			Stars:  e.Rating(),
		},
		Choose: func() { WatchRecord(s, e) },
	})
}

func openLatest(s *ui.Shell, latest []store.Entry) {
	l := newGameList(s, s.Say("Latest games"))
	for _, e := range latest {
		entry := s.Library.Find(e.Mode)
		if entry == nil {
			continue
		}
		label := s.Translate(entry.Name)
		if e.Level > 0 {
			label = s.Say("%s %d", label, e.Level)
		}
		l.add(label, e)
	}
	s.Open(l)
}

// openBest lists a mode's levels in order, or its tables, each under a heading that says how it differs.
// Its online matches follow.
func openBest(s *ui.Shell, entry *library.Entry, best, history []store.Entry) {
	l := newGameList(s, s.Translate(entry.Name))
	slices.SortStableFunc(best, func(a, b store.Entry) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(tableName(s, a), tableName(s, b)))
	})
	place := 0
	for i, e := range best {
		if entry.Levels != nil {
			l.add(s.Say("Level %d", e.Level), e)
			continue
		}
		if i == 0 || best[i-1].Table() != e.Table() {
			place = 0
			if tableName(s, e) != "" {
				l.Items = append(l.Items, ui.Heading(ui.Capitalise(tableName(s, e))))
			}
		}
		place++
		l.add(fmt.Sprintf("%d.", place), e)
	}
	l.addMatches(matchesOf(entry, history))
	l.Decorate = func(picture *view.Screen) { picture.Chart = progressChart(s, entry, history, l.gameAt[l.Selected]) }
	s.Open(l)
}

// tableName says how a game's table differs from its mode's plain one.
func tableName(s *ui.Shell, e store.Entry) string {
	parts := []string{describe.Options(s, s.Library.Find(e.Mode), e.Options)}
	if e.Rules != "" && e.Level == 0 {
		parts = append(parts, s.Say("own rules %.4s", e.Rules))
	}
	if e.Assisted {
		parts = append(parts, s.Say("with help"))
	}
	return describe.Join(parts, ", ")
}

func dateOf(s *ui.Shell, e store.Entry) string {
	return s.Library.DateOf(&e.Summary).Format(time.DateOnly)
}

// describeMarks returns what sets a game apart from one that was played out and counts.
func describeMarks(s *ui.Shell, e store.Entry) string {
	var parts []string
	if !e.Finished() {
		parts = append(parts, s.Say("unfinished"))
	}
	if e.Practice {
		parts = append(parts, s.Say("practice"))
	}
	return describe.Join(parts, " · ")
}

// describeGame returns all that the records know of a game, but for its result.
func describeGame(s *ui.Shell, e store.Entry) string {
	entry := s.Library.Find(e.Mode)
	parts := []string{dateOf(s, e), describeMarks(s, e), tableName(s, e)}
	if e.IsOnline() {
		parts = append(parts, s.Say("%s against %s", e.Players[0], e.Players[1]))
	}
	if e.Level == 0 && !entry.Daily {
		parts = append(parts, s.Say("seed %d", e.Seed))
	}
	if e.Share != "" && e.Finished() {
		parts = append(parts, describe.Share(s, &entry.Mode, e.Share))
	}
	return describe.Join(parts, " · ")
}

// WatchRecord shows the replay of a game in the records, or says why it cannot.
func WatchRecord(s *ui.Shell, e store.Entry) {
	game, err := s.Library.Store.Replay(e)
	if err != nil {
		s.Notify(s.Say("Cannot show the replay: %v", err))
		return
	}
	_, err = game.Play(s.Library.Find(e.Mode).Mode)
	if err != nil {
		s.Notify(s.Say("That game was played under other rules, so it cannot be shown here."))
		return
	}
	err = Watch(s, game)
	if err != nil {
		s.NotifyError(err)
	}
}
