package share

import (
	"cmp"
	"fmt"

	"puyo64/app/internal/screens/ui"
	"puyo64/internal/intake"
	"puyo64/internal/links"
)

// listMenu has a row for each line of a text with several links, such as a class's hand-ins. A line that cannot be
// opened has its row too, with the cause.
func listMenu(s *ui.Shell, list intake.Item) *ui.Menu {
	var items []ui.Item
	opened := 0
	for _, line := range list.Lines {
		items = append(items, lineItem(s, line))
		if line.Err == nil {
			opened++
		}
	}
	m := &ui.Menu{Shell: s, Title: s.Say("Hand-ins and links"), Build: func() []ui.Item { return items }}
	m.Subtitle = s.Say("%d of %d can be opened", opened, len(list.Lines))
	passedOver := list.PassedOverWarning()
	if passedOver != nil {
		items = append(items, ui.Link(s.Say("Other lines"), s.Explain(passedOver), nil))
	}
	return m
}

func lineItem(s *ui.Shell, line intake.Line) ui.Item {
	content := line.Content
	row := ui.Link(fmt.Sprintf("%d  %s", line.Number, cmp.Or(line.Name, content.Title, s.Say("No name"))), "", nil)
	if line.Err != nil {
		row.Value = s.Say("cannot be opened")
		row.Detail = s.Explain(line.Refusal())
		return row
	}
	mode := s.Library.Find(content.Mode)
	row.Value = s.Translate(mode.Name)
	row.Choose = func() {
		if content.Kind != links.HandIn { // A hand-in is only looked at, and the list is kept already.
			content, _ = s.Library.Keep(content, s.Language) // What came in a link fits in one.
		}
		refuse(s, showContent(s, content))
	}
	if content.Kind == links.HandIn {
		row.Value = s.Say("%d of %d solved", line.Report.Solved, len(line.Report.Rows))
		row.Detail = line.Report.Summary(s.Language)
	}
	return row
}
