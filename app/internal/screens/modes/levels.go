package modes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/play"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/pool"
	"puyo64/internal/store"
	"puyo64/textfile"
	"puyo64/view"
)

// levelList is the menu of a mode's levels.
type levelList struct {
	ui.Menu
	entry     *library.Entry
	levelAt   map[int]int // by item
	level     int         // to select when the list is next shown, or 0
	due       int         // the level to go on with
	mostStars int         // that a level can earn
}

// OpenLevels shows a mode's levels, or starts it if it has none.
func OpenLevels(s *ui.Shell, entry *library.Entry) {
	if len(entry.LevelList()) == 0 {
		s.Go(to.NewGame{Entry: entry, Setup: entry.Setup(0)})
		return
	}
	l := &levelList{entry: entry, level: s.Library.LevelToPlay(entry)}
	session, err := trySetup(s, entry.Mode, entry.Setup(l.level))
	if err == nil {
		l.mostStars = session.Result().Stars.Of
	}
	l.Menu = ui.Menu{Shell: s, Title: s.Translate(entry.Name), Build: l.buildItems, Decorate: l.preview}
	s.Open(l)
}

func (l *levelList) buildItems() []ui.Item {
	s, levels, tops := l.Shell, l.entry.LevelList(), l.Shell.Library.Tops()
	l.Subtitle = s.Say("%d of %d solved", l.entry.Solved(tops), len(levels))
	l.levelAt = map[int]int{}
	l.due = s.Library.LevelToPlay(l.entry)
	var items []ui.Item
	isMap := !slices.ContainsFunc(levels, func(level engine.Level) bool { return !level.Translatable })
	chapter, chapters := "", 0
	for i, level := range levels {
		if level.Chapter != chapter {
			chapter = level.Chapter
			chapters++
			items = append(items, ui.Heading(levelWords(s, level, chapter)))
		}
		if i+1 == l.level {
			l.Selected = len(items)
		}
		l.levelAt[len(items)] = i + 1
		item := l.levelItem(i+1, tops)
		if isMap { // a player's own collection is a list, since its titles are what they look for
			item.Form = view.AsStop
			item.Hue = chapterHues[chapters%len(chapterHues)]
		} else if item.Note != "" { // a narrow row has no room for the note
			item.Value = cmp.Or(item.Value, "…")
		}
		items = append(items, item)
	}
	l.level = 0
	if l.entry.Origin.Kind == links.Levels {
		return append(items, l.pupilButtons()...)
	}
	if len(l.entry.Options) > 0 { // the page before this one has them
		return items
	}
	return append(items, offer.Companions(s, l.entry)...)
}

// pupilButtons are for a collection that was opened, as a teacher's is.
func (l *levelList) pupilButtons() []ui.Item {
	s := l.Shell
	buttons := []ui.Item{offer.Pupil(s, func() {
		l.level = s.Library.LevelToPlay(l.entry)
		l.Rebuild()
	})}
	if s.Library.HasTried(l.entry) {
		buttons = append(buttons, offer.HandIn(s, l.entry))
	}
	return offer.AsButtons(buttons...)
}

var chapterHues = []view.Hue{view.Blue, view.Green, view.Cyan, view.Orange, view.Pink, view.Purple, view.Yellow}

func (l *levelList) levelItem(number int, tops store.Tops) ui.Item {
	s, levels := l.Shell, l.entry.LevelList()
	level := levels[number-1]
	digits := len(strconv.Itoa(len(levels)))
	row := ui.Link(fmt.Sprintf("%0*d  %s", digits, number, levelWords(s, level, level.Title)), "", nil)
	if level.Err != nil {
		row.Value = s.Say("broken")
		row.Detail = textfile.Printable(s.Explain(level.Err))
		return row
	}
	if level.Author != "" {
		row.Detail = s.Say("By %s", textfile.Printable(level.Author))
	}
	best, solved := l.entry.Best(tops, number)
	row.Short = strconv.Itoa(number)
	row.Stars.Of = l.mostStars
	row.Done = solved
	row.Due = number == l.due && !solved
	if solved {
		row.Value = describe.Record(s, best)
		row.Stars = best.Rating()
	}
	save, saved := s.Library.SaveFor(l.entry, l.entry.Setup(number))
	if saved && len(save.Presses) > 0 {
		summary := save.Summary()
		row.Note = s.Say("in progress")
		row.Detail = s.Say("In progress, at %s. It goes on from there.", describe.Result(s, &summary))
	}
	row.Choose = func() { s.Go(to.Level{Entry: l.entry, Setup: l.entry.Setup(number)}) }
	return row
}

func (l *levelList) Act(intent input.Intent) {
	if intent.Key != offer.ShareKey || !l.canShare() {
		l.Menu.Act(intent)
		return
	}
	l.level = l.levelAt[l.Selected]
	l.Shell.Go(to.ShareLevel{Entry: l.entry, Number: l.level})
}

func (l *levelList) canShare() bool { return l.entry.TakesLevels() && l.levelAt[l.Selected] > 0 }

// preview pictures the selected level or, while a button is selected, the one to go on with.
func (l *levelList) preview(picture *view.Screen) {
	if l.canShare() {
		picture.Keys = ui.BeforeLast(picture.Keys, offer.ShareHint(l.Shell))
	}
	number := cmp.Or(l.levelAt[l.Selected], l.due)
	if l.entry.LevelList()[number-1].Err == nil {
		picture.Boards = stillLife(l.Shell, &l.entry.Mode, l.entry.Setup(number))
	}
}

// levelWords makes a level's title or chapter fit to show.
func levelWords(s *ui.Shell, level engine.Level, text string) string {
	if level.Translatable {
		return s.Translate(text)
	}
	return textfile.Printable(text)
}

// stillLife pictures a game as it begins, with no panels. Its tiles have no IDs, because they do
// not follow from those of the last picture.
func stillLife(s *ui.Shell, mode *engine.Mode, setup engine.Setup) []view.Board {
	session, err := trySetup(s, *mode, setup)
	if err != nil {
		return nil
	}
	board := ui.Look(s, mode, session, nil)[0]
	for i := range board.Tiles {
		board.Tiles[i].ID = 0
	}
	return []view.Board{{
		Frame:      board.Frame,
		Columns:    board.Columns,
		Rows:       board.Rows,
		Tiles:      board.Tiles,
		Focus:      board.Focus,
		DangerRows: board.DangerRows,
	}}
}

var _ play.LevelList = (*levelList)(nil)

func (l *levelList) Lists(entry *library.Entry) bool { return l.entry == entry }

func (l *levelList) SelectLevel(number int) { l.level = number }

// trySetup begins a game only to look at it. That and its first picture are made in the pool of searches, as a level
// may search for its par.
func trySetup(s *ui.Shell, mode engine.Mode, setup engine.Setup) (*engine.Session, error) {
	return pool.Call(s.Platform.Searches, func() (*engine.Session, error) {
		session, err := engine.NewSession(mode, setup)
		if err == nil {
			ui.Look(s, &mode, session, nil)
		}
		return session, err
	})
}
