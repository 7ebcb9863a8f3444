package lang

import "time"

var months = [...]string{
	Mark("January"), Mark("February"), Mark("March"), Mark("April"), Mark("May"), Mark("June"),
	Mark("July"), Mark("August"), Mark("September"), Mark("October"), Mark("November"), Mark("December"),
}

var weekdays = [...]string{Mark("Su"), Mark("Mo"), Mark("Tu"), Mark("We"), Mark("Th"), Mark("Fr"), Mark("Sa")}

// Date words a date, such as "3 March 2026".
func (l Language) Date(t time.Time) string { return l.Say("%d %s %d", t.Day(), l.month(t), t.Year()) }

// DayAndMonth words a date without its year.
func (l Language) DayAndMonth(t time.Time) string { return l.Say("%[1]d %[2]s", t.Day(), l.month(t)) }

// MonthAndYear words a date without its day.
func (l Language) MonthAndYear(t time.Time) string { return l.Say("%[1]s %[2]d", l.month(t), t.Year()) }

// Weekday returns the short name that heads a calendar's column.
func (l Language) Weekday(day time.Weekday) string { return l.Translate(weekdays[day]) }

func (l Language) month(t time.Time) string { return l.Translate(months[t.Month()-1]) }
