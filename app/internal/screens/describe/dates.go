package describe

import (
	"time"

	"puyo64/app/internal/screens/ui"
)

// Day names a date as a person would: "today", "yesterday", "3 March" or, in another year, "3 March 2025".
func Day(s *ui.Shell, date time.Time) string {
	now := s.Library.Now().In(date.Location())
	switch {
	case isSameDay(date, now):
		return s.Say("today")
	case isSameDay(date, now.AddDate(0, 0, -1)):
		return s.Say("yesterday")
	case date.Year() == now.Year():
		return s.DayAndMonth(date)
	}
	return s.Date(date)
}

// Moment is [Day] with the time.
func Moment(s *ui.Shell, date time.Time) string {
	return s.Say("%s at %s", Day(s, date), date.Format("15:04"))
}

func isSameDay(a, b time.Time) bool { return a.Year() == b.Year() && a.YearDay() == b.YearDay() }
