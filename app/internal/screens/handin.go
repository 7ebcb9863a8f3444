package screens

import (
	"cmp"
	"fmt"

	"puyo64/app/internal/library"
	"puyo64/internal/links"
)

// A hand-in is one line for a teacher: who solved how much of a collection, and a link that holds the solutions.

func (s *Shell) handInItem(entry *library.Entry) item {
	detail := s.Say("One line with your name, your stars and a link that proves them.")
	return link(s.Say("Hand in"), detail, func() { s.handIn(entry) })
}

// handIn confirms the player's name, for a class often shares its machines, and then copies and shows their line.
func (s *Shell) handIn(entry *library.Entry) {
	s.askName(func() {
		content, report, err := s.reportOn(entry)
		if err != nil {
			s.notifyError(err)
			return
		}
		s.showLink(report.Line(s.Language), content)
	})
}

func (s *Shell) reportOn(entry *library.Entry) (links.Content, links.Report, error) {
	content, err := s.library.HandIn(entry)
	if err != nil {
		return content, links.Report{}, err
	}
	content.Name = s.library.Store.Settings().Name
	report, err := content.Report(entry.Mode)
	return content, report, err
}

// openEndOfSet follows the last level of a collection that the player has opened.
func (s *Shell) openEndOfSet(entry *library.Entry) {
	_, report, err := s.reportOn(entry)
	s.toMainMenu()
	if err != nil {
		s.notifyError(err)
		return
	}
	s.openLevels(entry)
	items := append([]item{s.handInItem(entry), heading(s.Say("Your solutions"))}, s.reportItems(report)...)
	subtitle := s.Say("%d of %d solved", report.Solved, len(report.Rows))
	s.open(&menu{shell: s, title: report.Title, subtitle: subtitle, build: func() []item { return items }})
}

// openReport shows a hand-in that somebody has sent, with each solution to watch.
func (s *Shell) openReport(entry *library.Entry) error {
	report, err := entry.Origin.Report(entry.Mode)
	if err != nil {
		return err
	}
	items := s.reportItems(report)
	s.open(&menu{
		shell:    s,
		title:    cmp.Or(report.Name, s.Say("No name")),
		subtitle: report.Summary(s.Language),
		build:    func() []item { return items },
	})
	return nil
}

func (s *Shell) reportItems(report links.Report) []item {
	var items []item
	for _, row := range report.Rows {
		line := link(fmt.Sprintf("%d  %s", row.Number, row.Title), "", nil)
		line.Value = s.Say("not solved")
		if row.Game != nil {
			line.Value = row.Game.Result.Words(s.Language)
			line.Stars = row.Game.Result.Stars
			line.Detail = s.Say("Select it to watch the solution.")
			line.choose = func() { s.watchOrNotify(*row.Game) }
		}
		if row.Game != nil && row.Game.Assisted {
			line.Note = s.Say("with help")
		}
		items = append(items, line)
	}
	return items
}
