package screens

import (
	"cmp"
	"fmt"
	"strconv"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/textfile"
	"puyo64/view"
)

// levelList is the menu of a mode's levels.
type levelList struct {
	menu
	entry   *library.Entry
	levelAt map[int]int // by item
	level   int         // to select when the list is next shown
}

// openLevels shows a mode's levels, or starts it if it has none.
func (s *Shell) openLevels(entry *library.Entry) {
	if len(entry.LevelList()) == 0 {
		s.startOrNotify(entry, entry.Setup(0))
		return
	}
	l := &levelList{entry: entry, level: s.library.LevelToPlay(entry)}
	l.menu = menu{shell: s, title: s.Translate(entry.Name), build: l.buildItems, decorate: l.preview}
	s.open(l)
}

func (l *levelList) buildItems() []item {
	s, levels, tops := l.shell, l.entry.LevelList(), l.shell.library.Tops()
	l.subtitle = s.Say("%d of %d solved", l.entry.Solved(tops), len(levels))
	l.levelAt = map[int]int{}
	var items []item
	chapter := ""
	for i, level := range levels {
		if level.Chapter != chapter {
			chapter = level.Chapter
			items = append(items, heading(s.levelWords(level, chapter)))
		}
		if i+1 == l.level {
			l.selected = len(items)
		}
		l.levelAt[len(items)] = i + 1
		items = append(items, l.levelItem(i+1, tops))
	}
	return items
}

func (l *levelList) levelItem(number int, tops store.Tops) item {
	s, levels := l.shell, l.entry.LevelList()
	level := levels[number-1]
	digits := len(strconv.Itoa(len(levels)))
	row := link(fmt.Sprintf("%0*d  %s", digits, number, s.levelWords(level, level.Title)), "", nil)
	if level.Err != nil {
		row.Value = s.Say("broken")
		row.Detail = textfile.Printable(s.Explain(level.Err))
		return row
	}
	if level.Author != "" {
		row.Detail = s.Say("By %s", textfile.Printable(level.Author))
	}
	best, solved := l.entry.Best(tops, number)
	if solved {
		row.Value = s.resultOf(best)
		row.Stars = best.Rating()
	}
	save, saved := s.library.SaveFor(l.entry, l.entry.Setup(number))
	if saved && len(save.Presses) > 0 {
		summary := save.Summary()
		row.Note = s.Say("in progress")
		row.Detail = s.Say("In progress, at %s. It goes on from there.", s.resultWords(&summary))
		row.Value = cmp.Or(row.Value, "…") // a narrow screen has no room for the note
	}
	row.choose = func() { s.playLevel(l.entry, l.entry.Setup(number)) }
	return row
}

func (l *levelList) act(intent input.Intent) {
	if intent.Key != shareKey || !l.entry.TakesLevels() {
		l.menu.act(intent)
		return
	}
	l.level = l.levelAt[l.selected]
	l.shell.openShareMenu(l.title, l.shell.levelOffers(l.entry, l.entry.Setup(l.level)))
}

func (l *levelList) preview(picture *view.Screen) {
	if l.entry.TakesLevels() {
		picture.Keys = beforeLast(picture.Keys, l.shell.shareHint())
	}
	number := l.levelAt[l.selected]
	if l.entry.LevelList()[number-1].Err == nil {
		picture.Boards = l.shell.stillLife(&l.entry.Mode, l.entry.Setup(number))
	}
}

// levelWords makes a level's title or chapter fit to show.
func (s *Shell) levelWords(level engine.Level, text string) string {
	if level.Translatable {
		return s.Translate(text)
	}
	return textfile.Printable(text)
}
