package share

import (
	"cmp"
	"fmt"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/links"
)

// A hand-in is one line for a teacher: who solved how much of a collection, and a link that holds the solutions.

func handInItem(s *ui.Shell, entry *library.Entry) ui.Item {
	detail := s.Say("One line with your name, your stars and a link that proves them.")
	return ui.Link(s.Say("Hand in"), detail, func() { handIn(s, entry) })
}

// handIn confirms the player's name, for a class often shares its machines, and then copies and shows their line.
func handIn(s *ui.Shell, entry *library.Entry) {
	offer.AskName(s, func() {
		content, report, err := reportOn(s, entry)
		if err != nil {
			s.NotifyError(err)
			return
		}
		ShowLink(s, report.Line(s.Language), content)
	})
}

func reportOn(s *ui.Shell, entry *library.Entry) (links.Content, links.Report, error) {
	content, err := s.Library.HandIn(entry)
	if err != nil {
		return content, links.Report{}, err
	}
	content.Name = s.Library.Store.Settings().Name
	report, err := content.Report(entry.Mode)
	return content, report, err
}

// OpenEndOfSet follows the last level of a collection that the player has opened.
func OpenEndOfSet(s *ui.Shell, entry *library.Entry) {
	_, report, err := reportOn(s, entry)
	s.Go(to.Home{})
	if err != nil {
		s.NotifyError(err)
		return
	}
	s.Go(to.Levels{Entry: entry})
	items := append([]ui.Item{handInItem(s, entry), ui.Heading(s.Say("Your solutions"))}, reportItems(s, report)...)
	subtitle := s.Say("%d of %d solved", report.Solved, len(report.Rows))
	s.Open(&ui.Menu{Shell: s, Title: report.Title, Subtitle: subtitle, Build: func() []ui.Item { return items }})
}

// openReport shows a hand-in that somebody has sent, with each solution to watch.
func openReport(s *ui.Shell, entry *library.Entry) error {
	report, err := entry.Origin.Report(entry.Mode)
	if err != nil {
		return err
	}
	items := reportItems(s, report)
	s.Open(&ui.Menu{
		Shell:    s,
		Title:    cmp.Or(report.Name, s.Say("No name")),
		Subtitle: report.Summary(s.Language),
		Build:    func() []ui.Item { return items },
	})
	return nil
}

func reportItems(s *ui.Shell, report links.Report) []ui.Item {
	var items []ui.Item
	for _, row := range report.Rows {
		line := ui.Link(fmt.Sprintf("%d  %s", row.Number, row.Title), "", nil)
		line.Value = s.Say("not solved")
		if row.Game != nil {
			line.Value = row.Game.Result.Words(s.Language)
			line.Stars = row.Game.Result.Stars
			line.Detail = s.Say("Select it to watch the solution.")
			line.Choose = func() { s.Go(to.Replay{Game: *row.Game}) }
		}
		if row.Game != nil && row.Game.Assisted {
			line.Note = s.Say("with help")
		}
		items = append(items, line)
	}
	return items
}
