package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"puyo64/internal/store"
	"puyo64/textfile"
	"puyo64/view"
)

func (a *App) recordsMenu() *menu {
	a.store.Refresh()
	records := a.store.Records()
	items := []item{link("Latest games", "Watch a recent game again.", func() {
		a.openEntries("Latest games", a.latestItems(records.Latest))
	})}
	items = append(items, heading("Best results"))
	for _, game := range a.shelf {
		best := slices.DeleteFunc(slices.Clone(records.Best), func(e store.Entry) bool { return e.Mode != game.ID })
		entry := link(game.Name, "", func() { a.openEntries(game.Name, a.bestItems(game, best)) })
		entry.Value = headline(game, store.Records{Best: best})
		items = append(items, entry)
	}
	subtitle := fmt.Sprintf("Games %d · 64s %d · Longest cascade %d", records.Games, records.Vanished, records.LongestCascade)
	return &menu{app: a, title: "Records", subtitle: subtitle, build: func() []item { return items }}
}

func (a *App) tops() store.Tops {
	records := a.store.Records()
	return records.Tops()
}

// headline sums up one mode's records.
func headline(game *shelved, records store.Records) string {
	solved := map[string]bool{}
	for _, e := range records.Best {
		solved[e.Rules] = true
	}
	if game.Levels != nil && len(solved) > 0 {
		return fmt.Sprintf("%d solved", len(solved))
	}
	tops, table := records.Tops(), store.TableFor(game.ID, game.setup(0))
	best, unaided := tops[table]
	if !unaided {
		best, _ = tops.Overall(table)
	}
	return marked(best)
}

// marked returns a game's result, with a mark if it had a hint or an undo.
func marked(e store.Entry) string {
	if e.Assisted {
		return textfile.Printable(e.Result) + " *"
	}
	return textfile.Printable(e.Result)
}

func (a *App) openEntries(title string, items []item) {
	if len(items) == 0 {
		items = []item{link("No games yet", "", a.back)}
	}
	a.open(&menu{app: a, title: title, subtitle: "Select a game to watch it", build: func() []item { return items }})
}

func (a *App) latestItems(latest []store.Entry) (items []item) {
	for _, e := range latest {
		game := a.shelved(e.Mode)
		if game == nil {
			continue
		}
		label := game.Name
		if e.Level > 0 {
			label += fmt.Sprintf(" %d", e.Level)
		}
		items = append(items, a.entryItem(label, e))
	}
	return items
}

// bestItems lists a mode's tables, each under a heading that says how it differs, or its levels in order.
func (a *App) bestItems(game *shelved, best []store.Entry) (items []item) {
	slices.SortStableFunc(best, func(x, y store.Entry) int {
		return cmp.Or(cmp.Compare(x.Level, y.Level), cmp.Compare(tableName(x), tableName(y)))
	})
	place := 0
	for i, e := range best {
		if game.Levels != nil {
			items = append(items, a.entryItem(fmt.Sprintf("Level %d", e.Level), e))
			continue
		}
		if i == 0 || best[i-1].Table() != e.Table() {
			if place = 0; tableName(e) != "" {
				items = append(items, heading(capitalised(tableName(e))))
			}
		}
		place++
		items = append(items, a.entryItem(fmt.Sprintf("%d.", place), e))
	}
	return items
}

func tableName(e store.Entry) string {
	parts := []string{e.Table().Options}
	if e.Rules != "" {
		parts = append(parts, fmt.Sprintf("own rules %.4s", e.Rules))
	}
	if e.Assisted {
		parts = append(parts, "with hints or undo")
	}
	return textfile.Printable(strings.TrimPrefix(strings.Join(parts, ", "), ", "))
}

func (a *App) entryItem(label string, e store.Entry) item {
	note := e.Date.Format(time.DateOnly)
	if e.Level == 0 {
		note += fmt.Sprintf(" · seed %d", e.Seed)
	}
	var marks []string
	if !e.Finished() {
		marks = append(marks, "unfinished")
	}
	if e.Practice {
		marks = append(marks, "practice")
	}
	if e.Assisted {
		marks = append(marks, "* with hints or undo")
	}
	detail := strings.Join(slices.DeleteFunc(append(marks, shortened(e.Share, maxShareShown), note), isEmpty), " · ")
	return item{
		Item:   view.Item{Label: label, Note: note, Value: marked(e), Detail: textfile.Printable(detail), Stars: e.Rating()},
		choose: func() { a.watchEntry(e) },
	}
}

func isEmpty(s string) bool { return s == "" }

func (a *App) watchEntry(e store.Entry) {
	game, err := a.store.Replay(e)
	if err == nil {
		_, err = game.Play(a.shelved(e.Mode).Mode)
	}
	if err != nil {
		a.notify("Cannot show the replay: " + err.Error())
		return
	}
	a.watch(game)
}
