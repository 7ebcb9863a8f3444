package screens

import (
	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

// menu is a screen of items to choose from.
type menu struct {
	shell           *Shell
	title, subtitle string
	// build lists the items, of which one at least is no heading. It is called again whenever
	// they may have changed, and may set the subtitle.
	build    func() []item
	items    []item
	selected int
	// decorate, if set, adds to the picture, such as a preview of the selected item.
	decorate func(*view.Screen)
}

type item struct {
	view.Item
	choose func()
	adjust func(step int)
}

func heading(label string) item { return item{Item: view.Item{Label: label, Heading: true}} }

// link is an item that does something when it is chosen.
func link(label, detail string, choose func()) item {
	return item{Item: view.Item{Label: label, Detail: detail}, choose: choose}
}

// dial is an item with a value that Left and Right change.
func dial(label, value, detail string, adjust func(step int)) item {
	return item{Item: view.Item{Label: label, Value: value, Detail: detail, Adjustable: true}, adjust: adjust}
}

// wrap returns i moved by step round a ring of n.
func wrap(i, step, n int) int { return ((i+step)%n + n) % n }

func (m *menu) list() *menu { return m }

func (m *menu) enter() { m.rebuild() }

func (m *menu) rebuild() {
	m.items = m.build()
	m.selected = min(m.selected, len(m.items)-1)
	if !m.canSelect(m.selected) {
		m.move(+1)
	}
}

func (m *menu) act(intent input.Intent) {
	switch intent.Key {
	case engine.KeyUp:
		m.move(-1)
	case engine.KeyDown:
		m.move(+1)
	case engine.KeyLeft:
		m.moveSideways(-1)
	case engine.KeyRight:
		m.moveSideways(+1)
	case engine.KeyEnter, engine.KeySpace:
		m.choose()
	case engine.KeyEsc:
		m.shell.back()
	}
}

func (m *menu) canSelect(i int) bool { return i >= 0 && i < len(m.items) && !m.items[i].Heading }

func (m *menu) move(step int) {
	for range m.items {
		m.selected = wrap(m.selected, step, len(m.items))
		if m.canSelect(m.selected) {
			return
		}
	}
}

// pageLength is how many items Left and Right pass in a list that is long enough to need it.
const pageLength = 10

func (m *menu) moveSideways(step int) {
	if m.items[m.selected].adjust != nil || len(m.items) <= 2*pageLength {
		m.adjust(step)
		return
	}
	for range pageLength {
		m.move(step)
	}
}

func (m *menu) choose() {
	choose := m.items[m.selected].choose
	if choose == nil {
		m.adjust(+1)
		return
	}
	choose()
}

func (m *menu) adjust(step int) {
	adjust := m.items[m.selected].adjust
	if adjust != nil {
		adjust(step)
		m.rebuild()
	}
}

func (m *menu) draw(picture *view.Screen) {
	picture.Layout = view.List
	picture.Title = m.title
	picture.Subtitle = m.subtitle
	picture.Menu = view.Menu{Items: make([]view.Item, len(m.items)), Selected: m.selected}
	for i, item := range m.items {
		picture.Menu.Items[i] = item.Item
	}
	picture.Keys = m.keyHints()
	if m.decorate != nil {
		m.decorate(picture)
	}
}

func (m *menu) keyHints() []view.KeyHint {
	s, selected := m.shell, m.items[m.selected]
	hints := []view.KeyHint{{Keys: "↑↓", Label: s.Say("choose")}}
	if selected.adjust != nil {
		hints = append(hints, view.KeyHint{Keys: "←→", Label: s.Say("change")})
	}
	if selected.choose != nil {
		hints = append(hints, s.keyHint(engine.KeyEnter, s.Say("select")))
	}
	return append(hints, s.keyHint(engine.KeyEsc, s.Say("back")))
}
