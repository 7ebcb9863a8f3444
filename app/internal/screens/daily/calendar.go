// Package daily is the calendar of a daily mode: today's game, the days played, and past days to practise.
package daily

import (
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/play"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// calendar is the front of a daily mode: today's game, the days played so far, and past days to practise.
type calendar struct {
	ui.Menu
	entry   *library.Entry
	today   library.Day
	past    library.Day // the one that is offered for practice
	pastRow int
	tries   library.Tries
}

// NewCalendar returns the front screen of a daily mode.
func NewCalendar(s *ui.Shell, entry *library.Entry) ui.Screen {
	c := &calendar{entry: entry, past: s.Library.Today().Plus(-1)}
	c.Menu = ui.Menu{Shell: s, Title: s.Translate(entry.Name), Build: c.buildItems, Decorate: c.drawMonth}
	return c
}

func (c *calendar) Enter() {
	c.Shell.Library.Store.Refresh() // another copy may have had today's try
	c.Rebuild()
	play.FindPar(c.Shell, c, c.entry, c.setupOf(c.today))
}

// Draw lists the items afresh, because par may have come in.
func (c *calendar) Draw(picture *view.Screen) {
	c.Rebuild()
	c.Menu.Draw(picture)
}

func (c *calendar) buildItems() []ui.Item {
	s := c.Shell
	c.today = s.Library.Today()
	c.tries = s.Library.Tries(c.entry)
	c.Subtitle = c.describeStreak()
	items := c.todayItems()
	c.pastRow = len(items)
	items = append(items, c.pastItem(), c.boardItem())
	items = append(items, offer.Options(s, c.entry)...)
	items = append(items, ui.Heading(describe.NextDaily(s)))
	return append(items, offer.Companions(s, c.entry)...)
}

func (c *calendar) describeStreak() string {
	s := c.Shell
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
	c.Shell.Go(to.SeededGame{Entry: c.entry, Setup: c.setupOf(day)})
}

// todayItems offers today's game and, once the try is over, what can be done with it.
func (c *calendar) todayItems() []ui.Item {
	s := c.Shell
	row := ui.Link(s.Say("Play today"), s.Say("The same pairs for everyone. Your first try counts."), func() {
		c.play(s.Library.Today()) // midnight may have passed
	})
	row.Value = s.DayAndMonth(c.today.Time)
	par, known := s.Library.Par(c.entry, c.setupOf(c.today))
	if known {
		row.Note = s.Say("par %d", par)
	}
	save, saved := s.Library.SaveOfSeed(c.entry, c.setupOf(c.today))
	try, tried := c.tries[c.today.Seed()]
	switch {
	case saved && !save.Practice:
		return []ui.Item{offer.Continue(s, save)}
	case !s.Library.Store.Tried(c.entry.ID, c.today.Seed()):
		return []ui.Item{row}
	}
	row.Label = s.Say("Practise today")
	row.Detail = s.Say("You have had today's try, so this game will not count.")
	if !tried {
		return []ui.Item{row}
	}
	return append(c.tryItems(try), row)
}

// tryItems offers to share and to watch a try, while its replay is kept.
func (c *calendar) tryItems(try store.Entry) []ui.Item {
	s := c.Shell
	try, kept := s.Library.WithReplay(try)
	if !kept {
		return nil
	}
	watch := ui.Link(s.Say("Today's try"), s.Say("Watch it again."), func() { s.Go(to.ReplayOfRecord{Record: try}) })
	watch.Value = describe.Record(s, try)
	par, known := s.Library.Par(c.entry, c.setupOf(c.today))
	if known {
		watch.Detail = describe.Par(s, try.Score, par)
	}
	items := []ui.Item{watch}
	if c.entry.Coach() != nil {
		items = append(items, ui.Link(s.Say("Review"), s.Say("See your worst moves, and find better ones."), func() {
			s.Go(to.ReviewOfRecord{Record: try})
		}))
	}
	if try.Share == "" {
		return items
	}
	line := describe.ShareLine(s, try.Summary)
	return append(items, ui.Link(s.Say("Share"), describe.UnaskedShare(s, &c.entry.Mode, line), func() { s.CopyText(line) }))
}

func (c *calendar) pastItem() ui.Item {
	s := c.Shell
	row := ui.Dial(s.Say("Past day"), describe.Day(s, c.past.Time), c.describePast(), func(step int) {
		if c.past.Plus(step).Before(c.today.Time) {
			c.past = c.past.Plus(step)
		}
	})
	row.Choose = func() { c.play(c.past) }
	return row
}

func (c *calendar) describePast() string {
	s := c.Shell
	save, saved := s.Library.SaveOfSeed(c.entry, c.setupOf(c.past))
	try, tried := c.tries[c.past.Seed()]
	switch {
	case saved && !save.Practice:
		return s.Say("That day's try is half played, and still counts.")
	case tried:
		return s.Say("You made %s that day. Play it again as practice.", describe.Record(s, try))
	}
	return s.Say("Not played on the day. Play it as practice.")
}

func (c *calendar) boardItem() ui.Item {
	s := c.Shell
	return ui.Link(s.Say("Today's board"), s.Say("Compare first tries with friends, on a server."), func() {
		s.Go(to.DailyBoard{Entry: c.entry, Day: s.Library.Today()})
	})
}
