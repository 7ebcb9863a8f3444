package share

import (
	"cmp"
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/gradebook"
	"puyo64/internal/links"
)

// A hand-in is one line for a teacher: who solved how much of a collection, and a link that holds the solutions.

// HandIn confirms the pupil's name, for a class often shares its machines, and then copies and shows their line.
// Someone else is taken to their own work on the collection instead.
func HandIn(s *ui.Shell, entry *library.Entry) {
	showLine := func() {
		content, report, err := reportOn(s, entry)
		if err != nil {
			s.NotifyError(err)
			return
		}
		ShowLink(s, report.Line(s.Language), content)
	}
	offer.ConfirmPupil(s, showLine, func() {
		s.Go(to.Home{})
		s.Go(to.Levels{Entry: entry})
	})
}

func reportOn(s *ui.Shell, entry *library.Entry) (links.Content, links.Report, error) {
	content, err := s.Library.HandIn(entry)
	if err != nil {
		return content, links.Report{}, err
	}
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
	items := append([]ui.Item{offer.HandIn(s, entry), ui.Heading(s.Say("Your solutions"))}, reportItems(s, report)...)
	subtitle := s.Say("%d of %d solved", report.Solved, len(report.Rows))
	s.Open(&ui.Menu{Shell: s, Title: report.Title, Subtitle: subtitle, Build: func() []ui.Item { return items }})
}

// openHandIn shows a hand-in that somebody has sent.
func openHandIn(s *ui.Shell, entry *library.Entry) error {
	report, err := entry.Origin.Report(entry.Mode)
	if err == nil {
		openReport(s, report, report.Remarks(s.Language))
	}
	return err
}

// openReport shows some notes on a hand-in, and each solution to watch.
func openReport(s *ui.Shell, report links.Report, notes []string) {
	report.Rows = slices.Clone(report.Rows)
	for i, row := range report.Rows {
		report.Rows[i].Title = gradebook.TopicOf(row, s.Library.Trainer())
	}
	items := reportItems(s, report)
	if len(notes) > 0 {
		note := ui.Link(s.Say("Note"), describe.Join(notes, " · "), nil)
		note.Value = remarkSign
		items = slices.Insert(items, 0, note)
	}
	s.Open(&ui.Menu{
		Shell:    s,
		Title:    cmp.Or(report.Name, s.Say("No name")),
		Subtitle: report.Summary(s.Language),
		Build:    func() []ui.Item { return items },
	})
}

func reportItems(s *ui.Shell, report links.Report) []ui.Item {
	var items []ui.Item
	for _, row := range report.Rows {
		line := ui.Link(gradebook.Puzzle{Number: row.Number, Topic: row.Title}.Heading(), "", nil)
		line.Value = row.Outcome.Words(s.Language)
		if row.Game != nil {
			line.Value = row.Game.Result.Words(s.Language)
			line.Stars = row.Game.Result.Stars
			line.Detail = s.Say("Select it to watch the solution.")
			line.Choose = func() { s.Go(to.Replay{Game: *row.Game}) }
		}
		var notes []string
		if row.Outcome == links.WithHelp {
			notes = append(notes, row.Outcome.Words(s.Language))
		}
		if row.Misses > 0 {
			notes = append(notes, s.Count(row.Misses, "%d miss", "%d misses"))
		}
		line.Note = describe.Join(notes, ", ")
		items = append(items, line)
	}
	return items
}
