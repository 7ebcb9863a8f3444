package screens

import (
	"strconv"
	"time"

	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// The calendar shows whole weeks from Monday, with the chosen day in the last.
const (
	daysInWeek    = 7
	calendarWeeks = 5
)

// calendar is the front of a daily mode: today's game, the days played so far, and past days to practise.
type calendar struct {
	menu
	entry   *library.Entry
	today   library.Day
	past    library.Day // the one that is offered for practice
	pastRow int
	tries   library.Tries
}

func (s *Shell) newCalendar(entry *library.Entry) *calendar {
	c := &calendar{entry: entry, past: s.library.Today().Plus(-1)}
	c.menu = menu{shell: s, title: s.Translate(entry.Name), build: c.buildItems, decorate: c.drawDays}
	return c
}

func (c *calendar) enter() {
	c.shell.library.Store.Refresh() // another copy may have had today's try
	c.rebuild()
	c.shell.findPar(c, c.entry, c.setupOf(c.today))
}

// draw lists the items afresh, because par may have come in.
func (c *calendar) draw(picture *view.Screen) {
	c.rebuild()
	c.menu.draw(picture)
}

func (c *calendar) buildItems() []item {
	s := c.shell
	c.today = s.library.Today()
	c.tries = s.library.Tries(c.entry)
	c.subtitle = c.describeStreak()
	items := c.todayItems()
	c.pastRow = len(items)
	items = append(items, c.pastItem(), s.dailyBoardItem(c.entry))
	return append(items, s.optionItems(c.entry)...)
}

func (c *calendar) describeStreak() string {
	s := c.shell
	streak, longest := c.tries.Streak(c.today), c.tries.LongestStreak()
	switch {
	case longest == 0:
		return s.Translate(c.entry.Summary)
	case streak == 0:
		return s.Count(longest, "Your longest run is %d day", "Your longest run is %d days")
	case streak < longest:
		return s.Count(streak, "%d day in a row · longest %d", "%d days in a row · longest %d", longest)
	}
	return s.Count(streak, "%d day in a row", "%d days in a row")
}

func (c *calendar) setupOf(day library.Day) engine.Setup {
	setup := c.entry.Setup(0)
	setup.Seed = day.Seed()
	return setup
}

// play goes on with a day's saved game, or starts one.
func (c *calendar) play(day library.Day) {
	err := c.shell.playSeed(c.entry, c.setupOf(day))
	if err != nil {
		c.shell.notifyError(err)
	}
}

// todayItems offers today's game and, once the try is over, what can be done with it.
func (c *calendar) todayItems() []item {
	s := c.shell
	row := link(s.Say("Play today"), s.Say("The same pairs for everyone. Your first try counts."), func() {
		c.play(s.library.Today()) // midnight may have passed
	})
	row.Value = c.today.Format(time.DateOnly)
	par, known := s.parOf(c.entry, c.setupOf(c.today))
	if known {
		row.Note = s.Say("par %d", par)
	}
	save, saved := s.library.SaveOfSeed(c.entry, c.setupOf(c.today))
	try, tried := c.tries[c.today.Seed()]
	switch {
	case saved && !save.Practice:
		return []item{s.continueItem(save)}
	case !s.library.Store.Tried(c.entry.ID, c.today.Seed()):
		return []item{row}
	}
	row.Label = s.Say("Practise today")
	row.Detail = s.Say("You have had today's try, so this game will not count.")
	if !tried {
		return []item{row}
	}
	return append(c.tryItems(try), row)
}

// tryItems offers to share and to watch a try, while its replay is kept.
func (c *calendar) tryItems(try store.Entry) []item {
	s := c.shell
	try, kept := s.library.WithReplay(try)
	if !kept {
		return nil
	}
	watch := link(s.Say("Today's try"), s.Say("Watch it again."), func() { s.watchRecord(try) })
	watch.Value = s.resultOf(try)
	par, known := s.parOf(c.entry, c.setupOf(c.today))
	if known {
		watch.Detail = s.compareWithPar(try.Score, par)
	}
	items := []item{watch}
	if c.entry.Coach() != nil {
		items = append(items, link(s.Say("Review"), s.Say("See your worst moves, and find better ones."), func() {
			s.reviewRecord(try)
		}))
	}
	if try.Share == "" {
		return items
	}
	line := s.shareLine(try.Summary)
	return append(items, link(s.Say("Share"), line, func() { s.copyText(line) }))
}

func (c *calendar) pastItem() item {
	s := c.shell
	row := dial(s.Say("Past day"), c.past.Format(time.DateOnly), c.describePast(), func(step int) {
		if c.past.Plus(step).Before(c.today.Time) {
			c.past = c.past.Plus(step)
		}
	})
	row.choose = func() { c.play(c.past) }
	return row
}

func (c *calendar) describePast() string {
	s := c.shell
	save, saved := s.library.SaveOfSeed(c.entry, c.setupOf(c.past))
	try, tried := c.tries[c.past.Seed()]
	switch {
	case saved && !save.Practice:
		return s.Say("That day's try is half played, and still counts.")
	case tried:
		return s.Say("You made %s that day. Play it again as practice.", s.resultOf(try))
	}
	return s.Say("Not played on the day. Play it as practice.")
}

// drawDays pictures the weeks up to the selected day as a board, with a tile for each day.
func (c *calendar) drawDays(picture *view.Screen) {
	selected := c.today
	if c.selected == c.pastRow {
		selected = c.past
	}
	board := view.Board{Frame: view.Box, Columns: daysInWeek, Rows: calendarWeeks}
	first := firstDayOnPage(c.today, selected)
	for i := range daysInWeek * calendarWeeks {
		day := first.Plus(i)
		if day.After(c.today.Time) {
			break
		}
		tile := c.dayTile(day)
		tile.At = view.Cell(i%daysInWeek, i/daysInWeek)
		if day.Equal(selected.Time) {
			tile.Shape = view.Operator // a disc among squares
			tile.Hue = view.Cyan
			tile.Style = 0
		}
		board.Tiles = append(board.Tiles, tile)
	}
	picture.Boards = []view.Board{board}
}

// firstDayOnPage returns the Monday that begins a day's page. The first page ends with today's week.
func firstDayOnPage(today, day library.Day) library.Day {
	sinceMonday := (int(today.Weekday()) + daysInWeek - 1) % daysInWeek
	first := today.Plus(-sinceMonday - daysInWeek*(calendarWeeks-1))
	for day.Before(first.Time) {
		first = first.Plus(-daysInWeek * calendarWeeks)
	}
	return first
}

// dayTile is bright for a day that was played, and faint for one that was not.
func (c *calendar) dayTile(day library.Day) view.Tile {
	tile := view.Tile{Shape: view.Number, Label: strconv.Itoa(day.Day()), Hue: view.Grey, Style: view.Faint}
	try, tried := c.tries[day.Seed()]
	if tried {
		tile.Hue = view.Gold
		tile.Style = 0
		tile.Note = strconv.Itoa(try.Score)
	}
	return tile
}
