package screens

import (
	"slices"

	"puyo64/engine"
	"puyo64/view"
)

// detailsMenu lists what the draft sets in words, and the level's place in its set.
func (e *editor) detailsMenu() *menu {
	s := e.shell
	m := &menu{shell: s, title: s.Say("Details")}
	m.build = func() []item {
		var items []item
		for _, detail := range e.draft.Details(s.Language) {
			items = append(items, e.detailItem(m, detail))
		}
		return append(items, e.placeItems()...)
	}
	m.decorate = func(picture *view.Screen) { _, picture.Subtitle = e.status() }
	return m
}

func (e *editor) detailItem(m *menu, detail engine.Detail) item {
	row := item{Item: view.Item{Label: detail.Label, Value: detail.Value, Detail: detail.Help}}
	if detail.Step != nil {
		row.Adjustable = true
		row.adjust = func(step int) {
			detail.Step(step)
			e.noteChange()
		}
	}
	if detail.Type != nil {
		row.choose = func() { e.askDetail(m, detail) }
	}
	return row
}

func (e *editor) askDetail(m *menu, detail engine.Detail) {
	e.shell.askText(textRequest{
		title:     detail.Label,
		lines:     []string{detail.Help},
		text:      detail.Value,
		maxLength: detail.MaxLength,
		accept: func(text string) error {
			err := detail.Type(text)
			e.noteChange()
			m.rebuild()
			return err
		},
	})
}

// placeItems move or delete a level, once it is in its set.
func (e *editor) placeItems() []item {
	s, count := e.shell, len(e.set.Parts)
	if e.index == count {
		return nil
	}
	return []item{
		dial(s.Say("Place in the set"), s.Say("%d of %d", e.index+1, count), "", e.move),
		link(s.Say("Delete"), s.Say("Take it out of the set."), e.confirmDelete),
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
		s.replaceFrom(slices.Index(s.stack, screen(e)))
	}
	s.ask(view.Dialog{Title: s.Say("Delete it?"), Lines: []string{s.Say("This cannot be undone.")}},
		answer{key: "d", label: s.Say("delete"), then: remove})
}
