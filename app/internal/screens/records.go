package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"puyo64/app/internal/library"
	"puyo64/internal/store"
	"puyo64/textfile"
	"puyo64/view"
)

func (s *Shell) recordsMenu() *menu {
	s.library.Store.Refresh()
	records := s.library.Store.Records()
	latest := func() { s.openGames(s.Say("Latest games"), s.latestItems(records.Latest)) }
	items := []item{
		link(s.Say("Latest games"), s.Say("Watch a recent game again."), latest),
		heading(s.Say("Best results")),
	}
	for _, entry := range s.library.Modes {
		best := slices.DeleteFunc(slices.Clone(records.Best), func(e store.Entry) bool { return e.Mode != entry.ID })
		name := s.Translate(entry.Name)
		row := link(name, "", func() { s.openGames(name, s.bestItems(entry, best)) })
		row.Value = s.headline(entry, store.Records{Best: best})
		items = append(items, row)
	}
	return &menu{
		shell:    s,
		title:    s.Say("Records"),
		subtitle: s.Say("Games %d · 64s %d · Longest cascade %d", records.Games, records.Vanished, records.LongestCascade),
		build:    func() []item { return items },
	}
}

// headline sums up one mode's records.
func (s *Shell) headline(entry *library.Entry, records store.Records) string {
	solved := map[string]bool{}
	for _, e := range records.Best {
		solved[e.Rules] = true
	}
	if entry.Levels != nil && len(solved) > 0 {
		return s.Say("%d solved", len(solved))
	}
	tops, table := records.Tops(), store.TableFor(entry.ID, entry.Setup(0))
	best, unaided := tops[table]
	if !unaided {
		best, _ = tops.Overall(table)
	}
	return s.resultOf(best)
}

// resultOf returns a game's result, with a mark if it had a hint or an undo.
func (s *Shell) resultOf(e store.Entry) string {
	if e.Assisted {
		return textfile.Printable(e.Result) + " *"
	}
	return textfile.Printable(e.Result)
}

func (s *Shell) openGames(title string, items []item) {
	if len(items) == 0 {
		items = []item{link(s.Say("No games yet"), "", s.back)}
	}
	s.open(&menu{
		shell:    s,
		title:    title,
		subtitle: s.Say("Select a game to watch it"),
		build:    func() []item { return items },
	})
}

func (s *Shell) latestItems(latest []store.Entry) []item {
	var items []item
	for _, e := range latest {
		entry := s.library.Find(e.Mode)
		if entry == nil {
			continue
		}
		label := s.Translate(entry.Name)
		if e.Level > 0 {
			label = s.Say("%s %d", label, e.Level)
		}
		items = append(items, s.gameItem(label, e))
	}
	return items
}

// bestItems lists a mode's tables, each under a heading that says how it differs, or its levels in order.
func (s *Shell) bestItems(entry *library.Entry, best []store.Entry) []item {
	slices.SortStableFunc(best, func(x, y store.Entry) int {
		return cmp.Or(cmp.Compare(x.Level, y.Level), cmp.Compare(s.tableName(x), s.tableName(y)))
	})
	var items []item
	place := 0
	for i, e := range best {
		if entry.Levels != nil {
			items = append(items, s.gameItem(s.Say("Level %d", e.Level), e))
			continue
		}
		if i == 0 || best[i-1].Table() != e.Table() {
			place = 0
			if s.tableName(e) != "" {
				items = append(items, heading(capitalise(s.tableName(e))))
			}
		}
		place++
		items = append(items, s.gameItem(fmt.Sprintf("%d.", place), e))
	}
	return items
}

func (s *Shell) tableName(e store.Entry) string {
	var parts []string
	if e.Table().Options != "" {
		parts = append(parts, e.Table().Options)
	}
	if e.Rules != "" {
		parts = append(parts, s.Say("own rules %.4s", e.Rules))
	}
	if e.Assisted {
		parts = append(parts, s.Say("with hints or undo"))
	}
	return textfile.Printable(strings.Join(parts, ", "))
}

func (s *Shell) gameItem(label string, e store.Entry) item {
	note := e.Date.Format(time.DateOnly)
	if e.Level == 0 {
		note = s.Say("%s · seed %d", note, e.Seed)
	}
	var details []string
	if !e.Finished() {
		details = append(details, s.Say("unfinished"))
	}
	if e.Practice {
		details = append(details, s.Say("practice"))
	}
	if e.Assisted {
		details = append(details, s.Say("* with hints or undo"))
	}
	if e.Share != "" {
		details = append(details, s.describeShare(&s.library.Find(e.Mode).Mode, e.Share))
	}
	detail := textfile.Printable(strings.Join(append(details, note), " · "))
	return item{
		Item:   view.Item{Label: label, Note: note, Value: s.resultOf(e), Detail: detail, Stars: e.Rating()},
		choose: func() { s.watchRecord(e) },
	}
}

func (s *Shell) watchRecord(e store.Entry) {
	game, err := s.library.Store.Replay(e)
	if err == nil {
		_, err = game.Play(s.library.Find(e.Mode).Mode)
	}
	if err == nil {
		err = s.Watch(game)
	}
	if err != nil {
		s.Notify(s.Say("Cannot show the replay: %v", err))
	}
}
