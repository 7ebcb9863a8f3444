package app

import (
	"fmt"
	"strconv"

	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/textfile"
	"puyo64/view"
)

// openLevels shows a mode's levels, or starts it if it has none.
func (a *App) openLevels(game *shelved) {
	if len(game.levelList()) == 0 {
		a.startOrNotify(game, game.setup(0))
		return
	}
	tops := a.tops()
	next := game.firstUnsolved(tops)
	m := &menu{app: a, title: game.Name}
	var items []item
	levelAt, solved, chapter := map[int]int{}, 0, ""
	for i, level := range game.levels {
		if level.Chapter != chapter {
			items, chapter = append(items, heading(textfile.Printable(level.Chapter))), level.Chapter
		}
		entry := a.levelItem(game, i+1)
		if best, ok := tops.Overall(store.TableFor(game.ID, game.setup(i+1))); ok && level.Err == nil {
			entry.Value, entry.Stars = marked(best), best.Rating()
			solved++
		}
		if levelAt[len(items)] = i + 1; i+1 == next {
			m.selected = len(items)
		}
		items = append(items, entry)
	}
	m.subtitle = fmt.Sprintf("%d of %d solved", solved, len(game.levels))
	m.build = func() []item { return items }
	m.preview = func() []view.Board { return previewOf(game, levelAt[m.selected]) }
	a.open(m)
}

func (a *App) levelItem(game *shelved, number int) item {
	level := game.levels[number-1]
	entry := link(fmt.Sprintf("%0*d  %s", len(strconv.Itoa(len(game.levels))), number, textfile.Printable(level.Title)), "", nil)
	switch {
	case level.Err != nil:
		entry.Value, entry.Detail = "broken", textfile.Printable(level.Err.Error())
		return entry
	case level.Author != "":
		entry.Detail = "By " + textfile.Printable(level.Author)
	}
	entry.choose = func() { a.startOrNotify(game, game.setup(number)) }
	return entry
}

// previewOf pictures a level as it begins, with no panels. Its tiles have no IDs, for they
// do not follow from those of the last level shown.
func previewOf(game *shelved, number int) []view.Board {
	if game.levels[number-1].Err != nil {
		return nil
	}
	session, err := engine.NewSession(game.Mode, game.setup(number))
	if err != nil {
		return nil
	}
	b := look(&game.Mode, session, nil)[0]
	for i := range b.Tiles {
		b.Tiles[i].ID = 0
	}
	return []view.Board{{Frame: b.Frame, Columns: b.Columns, Rows: b.Rows, Tiles: b.Tiles, Focus: b.Focus, DangerRows: b.DangerRows}}
}

// firstUnsolved returns the level to go on with or, if all are solved, the first that can be played.
func (g *shelved) firstUnsolved(tops store.Tops) int {
	first := 0
	for i, level := range g.levelList() {
		if level.Err != nil {
			continue
		}
		if _, solved := tops.Overall(store.TableFor(g.ID, g.setup(i+1))); !solved {
			return i + 1
		}
		if first == 0 {
			first = i + 1
		}
	}
	return max(first, 1)
}
