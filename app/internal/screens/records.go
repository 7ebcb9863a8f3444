package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/textfile"
	"puyo64/view"
)

func (s *Shell) recordsMenu() *menu {
	s.library.Store.Refresh()
	m := &menu{shell: s, title: s.Say("Records")}
	m.build = func() []item {
		records := s.library.Store.Records()
		m.subtitle = s.Say("Games %d · 64s %d · Longest cascade %d",
			records.Games, records.Vanished, records.LongestCascade)
		items := []item{
			link(s.Say("Latest games"), s.Say("Watch a recent game again."), func() { s.openLatest(records.Latest) }),
			heading(s.Say("Best results")),
		}
		for _, entry := range s.library.Modes {
			items = append(items, s.recordsItem(entry, &records))
		}
		return items
	}
	return m
}

// recordsItem sums up one mode's records, and names the table that it shows.
func (s *Shell) recordsItem(entry *library.Entry, records *store.Records) item {
	best := slices.DeleteFunc(slices.Clone(records.Best), func(e store.Entry) bool { return e.Mode != entry.ID })
	row := link(s.Translate(entry.Name), "", func() { s.openBest(entry, best, records.History) })
	switch {
	case len(best) == 0:
	case entry.Levels != nil:
		row.Value = s.Say("%d solved", countLevels(best))
	default:
		top := headline(entry, best)
		row.Value = s.resultOf(top)
		row.Note = s.tableName(top)
		row.Detail = s.describeGame(top)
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

// resultWords returns a game's result in the player's language.
func (s *Shell) resultWords(game *replay.Summary) string {
	return textfile.Printable(game.Outcome().Words(s.Language))
}

// resultOf returns a game's result, and says whose it is online, and if it had a hint or an undo.
func (s *Shell) resultOf(e store.Entry) string {
	if e.IsOnline() {
		return s.Say("%s: %s", textfile.Printable(e.OwnName()), s.matchWords(&e.Summary))
	}
	if e.Assisted {
		return s.Say("%s, with help", s.resultWords(&e.Summary))
	}
	return s.resultWords(&e.Summary)
}

// matchWords returns how an online match went. The rounds say nothing of one that the server ended.
func (s *Shell) matchWords(game *replay.Summary) string {
	switch game.Ruling() {
	case components.Won:
		return s.Say("won by forfeit")
	case components.Lost:
		return s.Say("forfeited")
	case components.Drawn:
		return s.Say("called a draw")
	}
	return s.resultWords(game)
}

// bestPanel has room for a result's first amount. The others go in its small print.
func (s *Shell) bestPanel(result engine.Result, assisted bool) view.Panel {
	var notes []string
	if len(result.Amounts) > 1 {
		notes = append(notes, engine.Result{Amounts: result.Amounts[1:]}.Words(s.Language))
		result.Amounts = result.Amounts[:1]
	}
	if assisted {
		notes = append(notes, s.Say("with help"))
	}
	value := textfile.Printable(result.Words(s.Language))
	return view.Panel{Label: s.Say("Best"), Value: value, Note: joinParts(notes, ", ")}
}

// gameList is a menu of recorded games.
type gameList struct {
	menu
	gameAt map[int]store.Entry // by item
}

func (s *Shell) newGameList(title string) *gameList {
	l := &gameList{gameAt: map[int]store.Entry{}}
	l.menu = menu{shell: s, title: title, subtitle: s.Say("Select a game to watch it")}
	l.build = func() []item {
		if len(l.items) == 0 {
			return []item{link(s.Say("No games yet"), "", s.back)}
		}
		return l.items
	}
	return l
}

// selectedMode returns the mode of the selected game, or nil if there is none.
func (l *gameList) selectedMode() *library.Entry {
	return l.shell.library.Find(l.gameAt[l.selected].Mode)
}

func (l *gameList) act(intent input.Intent) {
	if asksForReview(intent, l.selectedMode()) {
		l.shell.reviewRecord(l.gameAt[l.selected])
		return
	}
	l.menu.act(intent)
}

func (l *gameList) draw(picture *view.Screen) {
	l.menu.draw(picture)
	picture.Keys = slices.Insert(picture.Keys, len(picture.Keys)-1, l.shell.reviewHint(l.selectedMode())...)
}

func (l *gameList) add(label string, e store.Entry) {
	s := l.shell
	l.gameAt[len(l.items)] = e
	l.items = append(l.items, item{
		Item: view.Item{
			Label:  label,
			Note:   s.describeState(e),
			Value:  s.resultOf(e),
			Detail: s.describeGame(e),
			Stars:  e.Rating(),
		},
		choose: func() { s.watchRecord(e) },
	})
}

func (s *Shell) openLatest(latest []store.Entry) {
	l := s.newGameList(s.Say("Latest games"))
	for _, e := range latest {
		entry := s.library.Find(e.Mode)
		if entry == nil {
			continue
		}
		label := s.Translate(entry.Name)
		if e.Level > 0 {
			label = s.Say("%s %d", label, e.Level)
		}
		l.add(label, e)
	}
	s.open(l)
}

// openBest lists a mode's levels in order, or its tables, each under a heading that says how it differs.
func (s *Shell) openBest(entry *library.Entry, best, history []store.Entry) {
	l := s.newGameList(s.Translate(entry.Name))
	slices.SortStableFunc(best, func(a, b store.Entry) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(s.tableName(a), s.tableName(b)))
	})
	place := 0
	for i, e := range best {
		if entry.Levels != nil {
			l.add(s.Say("Level %d", e.Level), e)
			continue
		}
		if i == 0 || best[i-1].Table() != e.Table() {
			place = 0
			if s.tableName(e) != "" {
				l.items = append(l.items, heading(capitalise(s.tableName(e))))
			}
		}
		place++
		l.add(fmt.Sprintf("%d.", place), e)
	}
	l.decorate = func(picture *view.Screen) { picture.Chart = s.progressChart(entry, history, l.gameAt[l.selected]) }
	s.open(l)
}

// tableName says how a game's table differs from its mode's plain one.
func (s *Shell) tableName(e store.Entry) string {
	parts := []string{s.describeOptions(s.library.Find(e.Mode), e.Options)}
	if e.Rules != "" && e.Level == 0 {
		parts = append(parts, s.Say("own rules %.4s", e.Rules))
	}
	if e.Assisted {
		parts = append(parts, s.Say("with hints or undo"))
	}
	return joinParts(parts, ", ")
}

func (s *Shell) describeOptions(entry *library.Entry, chosen map[string]string) string {
	var parts []string
	for _, option := range entry.Options {
		value, ok := chosen[option.Name]
		if ok {
			parts = append(parts, s.Say("%s: %s", s.Translate(option.Label), s.Translate(value)))
		}
	}
	return joinParts(parts, ", ")
}

// joinParts makes one harmless line of the parts that say something.
func joinParts(parts []string, between string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return textfile.Printable(strings.Join(parts, between))
}

// describeState returns a game's date, and what sets it apart from one that was played out and counts.
func (s *Shell) describeState(e store.Entry) string {
	parts := []string{s.library.DateOf(&e.Summary).Format(time.DateOnly)}
	if !e.Finished() {
		parts = append(parts, s.Say("unfinished"))
	}
	if e.Practice {
		parts = append(parts, s.Say("practice"))
	}
	return joinParts(parts, " · ")
}

// describeGame returns all that the records know of a game, but for its result.
func (s *Shell) describeGame(e store.Entry) string {
	entry := s.library.Find(e.Mode)
	parts := []string{s.describeState(e), s.tableName(e)}
	if e.IsOnline() {
		parts = append(parts, s.Say("%s against %s", e.Players[0], e.Players[1]))
	}
	if e.Level == 0 && !entry.Daily {
		parts = append(parts, s.Say("seed %d", e.Seed))
	}
	if e.Share != "" && e.Finished() {
		parts = append(parts, s.describeShare(&entry.Mode, e.Share))
	}
	return joinParts(parts, " · ")
}

func (s *Shell) watchRecord(e store.Entry) {
	game, err := s.library.Store.Replay(e)
	if err != nil {
		s.Notify(s.Say("Cannot show the replay: %v", err))
		return
	}
	_, err = game.Play(s.library.Find(e.Mode).Mode)
	if err != nil {
		s.Notify(s.Say("That game was played under other rules, so it cannot be shown here."))
		return
	}
	err = s.Watch(game)
	if err != nil {
		s.notifyError(err)
	}
}
