package daily

import (
	"slices"
	"strconv"
	"time"

	"puyo64/app/internal/library"
	"puyo64/view"
)

// A month is shown in weeks from Monday, and always in six, so that nothing moves from one month to the next.
const (
	daysInWeek   = 7
	weeksInMonth = 6
)

// drawMonth shows the month of the selected day.
func (c *calendar) drawMonth(picture *view.Screen) {
	s, selected := c.Shell, c.today
	if c.Selected == c.pastRow {
		selected = c.past
	}
	sheet := &view.Sheet{Title: s.MonthAndYear(selected.Time)}
	for i := range time.Weekday(daysInWeek) {
		sheet.Columns = append(sheet.Columns, s.Weekday((time.Monday+i)%daysInWeek))
	}
	first := selected.Plus(1 - selected.Day())
	sinceMonday := (int(first.Weekday()) + daysInWeek - 1) % daysInWeek
	cells := make([]view.SheetCell, daysInWeek*weeksInMonth)
	for day := first; day.Month() == first.Month(); day = day.Plus(1) {
		cell := c.dayCell(day)
		cell.Selected = day.Equal(selected.Time)
		cells[sinceMonday+day.Day()-1] = cell
	}
	for week := range slices.Chunk(cells, daysInWeek) {
		sheet.Rows = append(sheet.Rows, view.SheetRow{Cells: week})
	}
	picture.Sheet = sheet
}

// dayCell is gold, with its score, for a day that was played. Today is cyan while it waits.
func (c *calendar) dayCell(day library.Day) view.SheetCell {
	cell := view.SheetCell{Label: strconv.Itoa(day.Day())}
	try, tried := c.tries[day.Seed()]
	switch {
	case tried:
		cell.Hue = view.Gold
		cell.Note = strconv.Itoa(try.Score)
	case day.Equal(c.today.Time):
		cell.Hue = view.Cyan
	}
	return cell
}
