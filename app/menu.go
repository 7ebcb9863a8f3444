package app

import (
	"puyo64/engine"
	"puyo64/view"
)

// menu is a screen of items to choose from.
type menu struct {
	app             *App
	title, subtitle string
	// build lists the items. It is called again whenever they may have changed.
	build    func() []item
	items    []item
	selected int
	// preview, if set, pictures the selected item.
	preview func() []view.Board
}

type item struct {
	view.Item
	choose func()
	adjust func(step int)
}

func heading(label string) item { return item{Item: view.Item{Label: label, Heading: true}} }

func link(label, detail string, choose func()) item {
	return item{Item: view.Item{Label: label, Detail: detail}, choose: choose}
}

// dial is an item with a value that Left and Right change.
func dial(label, value, detail string, adjust func(step int)) item {
	return item{Item: view.Item{Label: label, Value: value, Detail: detail, Adjustable: true}, adjust: adjust}
}

// cycled returns i moved by step round a ring of n.
func cycled(i, step, n int) int { return ((i+step)%n + n) % n }

func (m *menu) asMenu() *menu { return m }

func (m *menu) enter() {
	m.items = m.build()
	if m.selected = min(m.selected, len(m.items)-1); m.items[m.selected].Heading {
		m.move(+1)
	}
}

func (m *menu) press(key engine.Key) {
	switch key {
	case engine.KeyUp:
		m.move(-1)
	case engine.KeyDown:
		m.move(+1)
	case engine.KeyLeft:
		m.sideways(-1)
	case engine.KeyRight:
		m.sideways(+1)
	case engine.KeyEnter, engine.KeySpace:
		m.choose()
	case engine.KeyEsc:
		m.app.back()
	}
}

func (m *menu) move(step int) {
	for range m.items {
		if m.selected = cycled(m.selected, step, len(m.items)); !m.items[m.selected].Heading {
			return
		}
	}
}

// leap is how many items Left and Right pass in a list that is long enough to need it.
const leap = 10

func (m *menu) sideways(step int) {
	if m.items[m.selected].adjust != nil || len(m.items) <= 2*leap {
		m.adjust(step)
		return
	}
	for range leap {
		m.move(step)
	}
}

func (m *menu) selectItem(i int) bool {
	ok := i >= 0 && i < len(m.items) && !m.items[i].Heading
	if ok {
		m.selected = i
	}
	return ok
}

func (m *menu) choose() {
	if choose := m.items[m.selected].choose; choose != nil {
		choose()
	} else {
		m.adjust(+1)
	}
}

func (m *menu) adjust(step int) {
	if adjust := m.items[m.selected].adjust; adjust != nil {
		adjust(step)
		m.enter()
	}
}

func (m *menu) draw(s *view.Screen) {
	s.Layout, s.Title, s.Subtitle = view.List, m.title, m.subtitle
	s.Menu = view.Menu{Items: make([]view.Item, len(m.items)), Selected: m.selected}
	for i, item := range m.items {
		s.Menu.Items[i] = item.Item
	}
	if m.preview != nil {
		s.Boards = m.preview()
	}
	s.Keys = []view.KeyHint{{Keys: "↑↓", Label: "choose"}}
	if m.items[m.selected].adjust != nil {
		s.Keys = append(s.Keys, view.KeyHint{Keys: "←→", Label: "change"})
	}
	if m.items[m.selected].choose != nil {
		s.Keys = append(s.Keys, m.app.keyHint(engine.KeyEnter, "select"))
	}
	s.Keys = append(s.Keys, m.app.keyHint(engine.KeyEsc, "back"))
}
