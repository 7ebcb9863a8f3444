package records

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/textfile"
	"puyo64/view"
)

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
	if intent.Key == detailsKey && l.selectedMode() != nil {
		showDetails(l.Shell, l.gameAt[l.Selected])
		return
	}
	l.Menu.Act(intent)
}

func (l *gameList) Draw(picture *view.Screen) {
	l.Menu.Draw(picture)
	picture.Keys = slices.Insert(picture.Keys, len(picture.Keys)-1, offer.ReviewHint(l.Shell, l.selectedMode())...)
	if l.selectedMode() != nil {
		for i, hint := range picture.Keys {
			if hint.Role == view.ConfirmKey {
				picture.Keys[i].Label = l.Shell.Say("watch")
			}
		}
		picture.Keys = ui.BeforeLast(picture.Keys, l.Shell.KeyHint(detailsKey, l.Shell.Say("info")))
	}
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

func openLatest(s *ui.Shell, title string, latest []store.Entry) {
	l := newGameList(s, title)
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
		return cmp.Or(cmp.Compare(a.Level, b.Level), slices.Compare(a.Twists, b.Twists), cmp.Compare(tableName(s, a), tableName(s, b)))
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
	entry := s.Library.Find(e.Mode)
	parts := []string{describe.Options(s, entry, e.Options), describe.Twists(s, entry, e.Twists)}
	if e.Rules != "" && e.Level == 0 {
		parts = append(parts, s.Say("own rules %.4s", e.Rules))
	}
	if e.Assisted {
		parts = append(parts, s.Say("with help"))
	}
	return describe.Join(parts, ", ")
}

func dateOf(s *ui.Shell, e store.Entry) string {
	return describe.Day(s, s.Library.DateOf(&e.Summary))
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

// describeGame returns what tells a game from the others, but for its result.
func describeGame(s *ui.Shell, e store.Entry) string {
	entry := s.Library.Find(e.Mode)
	parts := []string{dateOf(s, e), describeMarks(s, e), tableName(s, e)}
	if e.IsOnline() {
		parts = append(parts, s.Say("%s against %s", e.Players[0], e.Players[1]))
	}
	if e.Finished() {
		parts = append(parts, describe.UnaskedShare(s, &entry.Mode, e.Share))
	}
	return describe.Join(parts, " · ")
}

// detailsKey asks for what only some players want to know of a game.
const detailsKey engine.Key = "i"

// showDetails tells when a game was played, its seed, and its line to share, such as its moves.
func showDetails(s *ui.Shell, e store.Entry) {
	entry := s.Library.Find(e.Mode)
	lines := []string{describe.Record(s, e), describe.Moment(s, e.Date)}
	if len(e.Twists) > 0 {
		lines = append(lines, describe.TwistsAtLength(s, entry, e.Twists))
	}
	if e.Level == 0 && !entry.Daily {
		lines = append(lines, s.Say("seed %d", e.Seed))
	}
	if e.Share != "" && e.Finished() {
		lines = append(lines, textfile.Printable(describe.Share(s, &entry.Mode, e.Share)))
	}
	ui.Tell(s, view.Dialog{Title: s.Translate(entry.Name), Lines: lines})
}

// WatchRecord shows the replay of a game in the records, or says why it cannot.
func WatchRecord(s *ui.Shell, e store.Entry) {
	game, err := s.Library.Store.Replay(e)
	if err != nil {
		s.Notify(s.Say("Cannot show the replay: %v", err))
		return
	}
	_, err = s.Library.PlayAgain(&game)
	unknown, lacksTwist := errors.AsType[*engine.UnknownTwistError](err)
	if lacksTwist {
		s.Notify(s.Say("Cannot show the replay: %v", unknown))
		return
	}
	if err != nil {
		s.Notify(s.Say("That game was played under other rules, so it cannot be shown here."))
		return
	}
	err = Watch(s, game)
	if err != nil {
		s.NotifyError(err)
	}
}
