package editor

import (
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// detailsMenu lists what the draft sets in words, and the level's place in its set.
func (e *editor) detailsMenu() *ui.Menu {
	s := e.shell
	m := &ui.Menu{Shell: s, Title: s.Say("Details")}
	m.Build = func() []ui.Item {
		var items []ui.Item
		for _, detail := range e.draft.Details(s.Language) {
			items = append(items, e.detailItem(m, detail))
		}
		return append(items, e.placeItems()...)
	}
	m.Decorate = func(picture *view.Screen) { _, picture.Subtitle = e.status() }
	return m
}

func (e *editor) detailItem(m *ui.Menu, detail engine.Detail) ui.Item {
	row := ui.Item{Item: view.Item{Label: detail.Label, Value: detail.Value, Detail: detail.Help}}
	if detail.Step != nil {
		row.Adjustable = true
		row.Adjust = func(step int) {
			detail.Step(step)
			e.noteChange()
		}
	}
	if detail.Type != nil {
		row.Choose = func() { e.askDetail(m, detail) }
	}
	return row
}

func (e *editor) askDetail(m *ui.Menu, detail engine.Detail) {
	ui.AskText(e.shell, ui.TextRequest{
		Title:     detail.Label,
		Lines:     []string{detail.Help},
		Text:      detail.Value,
		MaxLength: detail.MaxLength,
		Accept: func(text string) error {
			err := detail.Type(text)
			e.noteChange()
			m.Rebuild()
			return err
		},
	})
}

// placeItems move or delete a level, once it is in its set.
func (e *editor) placeItems() []ui.Item {
	s, count := e.shell, len(e.set.Parts)
	if e.index == count {
		return nil
	}
	return []ui.Item{
		ui.Dial(s.Say("Place in the set"), s.Say("%d of %d", e.index+1, count), "", e.move),
		ui.Link(s.Say("Delete"), s.Say("Take it out of the set."), e.confirmDelete),
	}
}

func (e *editor) move(step int) {
	to := min(max(e.index+step, 0), len(e.set.Parts)-1)
	e.set.Swap(e.index, to)
	e.index = to
}

func (e *editor) confirmDelete() {
	s := e.shell
	remove := func() {
		e.set.Remove(e.index)
		s.Close(e)
	}
	ui.Ask(s, view.Dialog{Title: s.Say("Delete it?"), Lines: []string{s.Say("This cannot be undone.")}},
		ui.Answer{Key: "d", Label: s.Say("delete"), Then: remove})
}
