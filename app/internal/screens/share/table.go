package share

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/download"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/gradebook"
	"puyo64/internal/intake"
	"puyo64/internal/links"
	"puyo64/internal/store"
	"puyo64/view"
)

// rowsPerHeading is how often the puzzles' numbers are repeated, so that they are in sight in a long table.
const rowsPerHeading = 10

// classTable shows a class's hand-ins: a row for each pupil, with a cell for each puzzle of one set.
type classTable struct {
	ui.Menu
	list intake.Item
	book gradebook.Book
	set  int // among the book's tables
	page int // of puzzles, in a set with more than a row can hold
}

// listScreen shows a text with several links: as a table if any is a hand-in, and otherwise as a list.
func listScreen(s *ui.Shell, list intake.Item) ui.Screen {
	t := &classTable{list: list, book: gradebook.Of(list.Lines, s.Library.EngineModes())}
	if len(t.book.Tables) == 0 {
		return listMenu(s, list)
	}
	t.Menu = ui.Menu{Shell: s, Build: t.buildItems}
	return t
}

func (t *classTable) buildItems() []ui.Item {
	s, table := t.Shell, t.book.Tables[t.set]
	t.Title = cmp.Or(table.Title, s.Say("Hand-ins"))
	t.Subtitle = legend(s, table)
	items := slices.Concat(t.dials(table), []ui.Item{troublesItem(s, table)}, otherItems(s, t.list, t.book.Others))
	first := t.page * view.MaxRowCells
	end := min(first+view.MaxRowCells, len(table.Puzzles))
	heading := ui.Heading(s.Count(len(table.Pupils), "%d pupil", "%d pupils"))
	for _, puzzle := range table.Puzzles[first:end] {
		heading.Cells = append(heading.Cells, view.SheetCell{Label: strconv.Itoa(puzzle.Number)})
	}
	for i, pupil := range table.Pupils {
		if i%rowsPerHeading == 0 {
			items = append(items, heading)
			heading.Label = ""
		}
		items = append(items, pupilItem(s, pupil, pupil.Report.Rows[first:end]))
	}
	return append(items, t.saveItem())
}

// dials choose among the sets, and among the puzzles of a long one.
func (t *classTable) dials(table *gradebook.Table) (dials []ui.Item) {
	s, sets, puzzles := t.Shell, len(t.book.Tables), len(table.Puzzles)
	if sets > 1 {
		detail := s.Say("These hand-ins are of different sets. This one is %s.", table.Set)
		dials = append(dials, ui.Dial(s.Say("Set"), s.Say("%d of %d", t.set+1, sets), detail, func(step int) {
			t.set = ui.Wrap(t.set, step, sets)
			t.page = 0
		}))
	}
	pages := (puzzles + view.MaxRowCells - 1) / view.MaxRowCells
	if pages > 1 {
		shown := fmt.Sprintf("%d-%d", t.page*view.MaxRowCells+1, min((t.page+1)*view.MaxRowCells, puzzles))
		dials = append(dials, ui.Dial(s.Say("Puzzles"), shown, "", func(step int) { t.page = ui.Wrap(t.page, step, pages) }))
	}
	return dials
}

// cells differ by their labels as well as by colour.
var cells = map[links.Outcome]view.SheetCell{
	links.FirstTry: {Label: "1", Hue: view.Green},
	links.Later:    {Label: "2", Hue: view.Yellow},
	links.WithHelp: {Label: "?", Hue: view.Blue},
	links.Missed:   {Label: "×", Hue: view.Red},
	links.Untried:  {Label: "·"},
	links.Solved:   {Label: "+", Hue: view.Cyan},
	links.Unsolved: {Label: "-"},
}

// remarkSign follows the name of a pupil whose hand-in has something more to say.
const remarkSign = "*"

// legend explains the signs that a table has.
func legend(s *ui.Shell, table *gradebook.Table) string {
	used := map[links.Outcome]bool{}
	hasRemark := false
	for _, pupil := range table.Pupils {
		hasRemark = hasRemark || len(pupil.Report.Remarks(s.Language)) > 0
		for _, row := range pupil.Report.Rows {
			used[row.Outcome] = true
		}
	}
	var parts []string
	for outcome := range links.Outcome(len(cells)) {
		if used[outcome] {
			parts = append(parts, cells[outcome].Label+" "+outcome.Words(s.Language))
		}
	}
	if hasRemark {
		parts = append(parts, remarkSign+" "+s.Say("another name first"))
	}
	return describe.Join(parts, ", ")
}

func pupilItem(s *ui.Shell, pupil gradebook.Pupil, shown []links.Row) ui.Item {
	item := ui.Link(cmp.Or(pupil.Name, s.Say("No name")), "", func() { openReport(s, pupil.Report, pupil.Notes(s.Language)) })
	item.Value = fmt.Sprintf("%d/%d", pupil.Report.Solved, len(pupil.Report.Rows))
	if len(pupil.Report.Remarks(s.Language)) > 0 {
		item.Label = remarkSign + item.Label
	}
	for _, row := range shown {
		item.Cells = append(item.Cells, cells[row.Outcome])
	}
	return item
}

// troublesItem names the first few facts that the class missed, and leads to them all.
func troublesItem(s *ui.Shell, table *gradebook.Table) ui.Item {
	const named = 3
	item := ui.Link(s.Say("Missed most"), "", nil)
	var topics []string
	var rows []ui.Item
	for _, trouble := range table.Troubles() {
		topics = append(topics, trouble.Topic)
		row := ui.Link(trouble.Topic, "", nil)
		row.Value = s.Say("%d of %d", trouble.Missed, trouble.Tried)
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		item.Value = s.Say("no known miss")
		return item
	}
	item.Value = describe.Join(topics[:min(len(topics), named)], ", ")
	item.Choose = func() {
		subtitle := s.Say("Pupils who missed it or needed help, of those who tried it")
		s.Open(&ui.Menu{Shell: s, Title: item.Label, Subtitle: subtitle, Build: func() []ui.Item { return rows }})
	}
	return item
}

func (t *classTable) saveItem() ui.Item {
	s := t.Shell
	if !download.IsPossible(s) {
		return ui.Link(s.Say("Copy as CSV"), "", func() { s.CopyText(string(t.book.CSV(s.Language))) }).As(view.AsButton)
	}
	label := s.Say("Save as CSV")
	return ui.Link(label, "", func() {
		download.Save(s, download.File{
			Name: store.NameForTitle(t.Title, ".csv"), Type: "text/csv", Data: t.book.CSV(s.Language),
			Asking: label, Done: s.Say("Saved"), Next: s.Say("Open it in a spreadsheet."),
		})
	}).As(view.AsButton)
}
