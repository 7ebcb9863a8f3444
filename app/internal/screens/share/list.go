package share

import (
	"cmp"

	"puyo64/app/internal/screens/ui"
	"puyo64/internal/intake"
)

// listMenu has a row for each line of a text with several links, of which none is a hand-in that can be opened.
func listMenu(s *ui.Shell, list intake.Item) *ui.Menu {
	opened := 0
	for _, line := range list.Lines {
		if line.Err == nil {
			opened++
		}
	}
	items := otherItems(s, list, list.Lines)
	m := &ui.Menu{Shell: s, Title: s.Say("Hand-ins and links"), Build: func() []ui.Item { return items }}
	m.Subtitle = s.Say("%d of %d can be opened", opened, len(list.Lines))
	return m
}

// otherItems has a row for each of some lines of a list, with the cause if it cannot be opened, and one for all the
// lines that were passed over.
func otherItems(s *ui.Shell, list intake.Item, lines []intake.Line) (items []ui.Item) {
	for _, line := range lines {
		items = append(items, lineItem(s, line))
	}
	passedOver := list.PassedOverWarning()
	if passedOver != nil {
		items = append(items, ui.Link(s.Say("Other lines"), s.Explain(passedOver), nil))
	}
	return items
}

func lineItem(s *ui.Shell, line intake.Line) ui.Item {
	name := cmp.Or(line.Name, line.Content.Title, s.Say("No name"))
	row := ui.Link(s.Say("Line %d: %s", line.Number, name), "", nil)
	if line.Err != nil {
		row.Value = s.Say("cannot be opened")
		row.Detail = s.Explain(line.Refusal())
		return row
	}
	row.Value = s.Translate(s.Library.Find(line.Content.Mode).Name)
	row.Choose = func() {
		content, _ := s.Library.Keep(line.Content, s.Language) // What came in a link fits in one.
		refuse(s, showContent(s, content))
	}
	return row
}
