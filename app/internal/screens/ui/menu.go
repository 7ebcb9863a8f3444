package ui

import (
	"image"

	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

// Menu is a screen of items to choose from. A screen that is a menu and more embeds one.
type Menu struct {
	Shell           *Shell
	Title, Subtitle string
	// Build lists the items, of which one at least is no heading. It is called again whenever
	// they may have changed, and may set the subtitle.
	Build    func() []Item
	Items    []Item
	Selected int
	// Decorate, if set, adds to the picture, such as a preview of the selected item.
	Decorate func(*view.Screen)

	places []image.Point // of the items, as the frontend last drew them; see [Shell.Arrange]
	column int           // the X that Up and Down keep to,
	cameTo image.Point   // for as long as the selection is where they left it
}

// Item is a row of a menu, and what it does.
type Item struct {
	view.Item
	Choose func()
	Adjust func(step int)
}

// Heading is an item that names those after it, and cannot be selected.
func Heading(label string) Item { return Item{Item: view.Item{Label: label, Heading: true}} }

// Link is an item that does something when it is chosen.
func Link(label, detail string, choose func()) Item {
	return Item{Item: view.Item{Label: label, Detail: detail}, Choose: choose}
}

// Dial is an item with a value that Left and Right change.
func Dial(label, value, detail string, adjust func(step int)) Item {
	return Item{Item: view.Item{Label: label, Value: value, Detail: detail, Adjustable: true}, Adjust: adjust}
}

// As returns the item in another form, such as a tile.
func (i Item) As(form view.Form) Item {
	i.Form = form
	return i
}

// Wrap returns i moved by step round a ring of n.
func Wrap(i, step, n int) int { return ((i+step)%n + n) % n }

func (m *Menu) list() *Menu { return m }

// Enter is part of [Screen].
func (m *Menu) Enter() { m.Rebuild() }

// Rebuild lists the items afresh.
func (m *Menu) Rebuild() {
	m.Items = m.Build()
	m.Selected = min(m.Selected, len(m.Items)-1)
	if !m.canSelect(m.Selected) {
		m.move(+1)
	}
}

// Act is part of [Screen].
func (m *Menu) Act(intent input.Intent) {
	switch intent.Key {
	case engine.KeyUp:
		m.moveByLine(-1)
	case engine.KeyDown:
		m.moveByLine(+1)
	case engine.KeyLeft:
		m.moveSideways(-1)
	case engine.KeyRight:
		m.moveSideways(+1)
	case engine.KeyEnter, engine.KeySpace:
		m.choose()
	case engine.KeyEsc:
		m.Shell.Back()
	}
}

func (m *Menu) canSelect(i int) bool { return i >= 0 && i < len(m.Items) && !m.Items[i].Heading }

func (m *Menu) move(step int) {
	for range m.Items {
		m.Selected = Wrap(m.Selected, step, len(m.Items))
		if m.canSelect(m.Selected) {
			return
		}
	}
}

// pageLength is how many items Left and Right pass in a list that is long enough to need it.
const pageLength = 10

func (m *Menu) moveSideways(step int) {
	if m.movesSideways() {
		m.moveAlongLine(step)
		return
	}
	if m.Items[m.Selected].Adjust != nil || len(m.Items) <= 2*pageLength {
		m.adjust(step)
		return
	}
	for range pageLength {
		m.move(step)
	}
}

func (m *Menu) choose() {
	choose := m.Items[m.Selected].Choose
	if choose == nil {
		m.adjust(+1)
		return
	}
	choose()
}

func (m *Menu) adjust(step int) {
	adjust := m.Items[m.Selected].Adjust
	if adjust != nil {
		adjust(step)
		m.Rebuild()
	}
}

// Draw is part of [Screen].
func (m *Menu) Draw(picture *view.Screen) {
	picture.Layout = view.List
	picture.Title = m.Title
	picture.Subtitle = m.Subtitle
	picture.Menu = view.Menu{Items: make([]view.Item, len(m.Items)), Selected: m.Selected}
	for i, row := range m.Items {
		picture.Menu.Items[i] = row.Item
	}
	picture.Keys = m.keyHints()
	if m.Decorate != nil {
		m.Decorate(picture)
	}
}

func (m *Menu) keyHints() []view.KeyHint {
	s, selected := m.Shell, m.Items[m.Selected]
	hints := []view.KeyHint{{Keys: "↑↓", Label: s.Say("choose")}}
	switch {
	case selected.Form != view.AsRow && m.isArranged():
		hints[0].Keys = "←↑↓→"
	case selected.Adjust != nil:
		hints = append(hints, view.KeyHint{Keys: "←→", Label: s.Say("change")})
	}
	if selected.Choose != nil || selected.Form != view.AsRow {
		hints = append(hints, s.KeyHint(engine.KeyEnter, s.Say("select")))
	}
	return append(hints, s.KeyHint(engine.KeyEsc, s.Say("back")))
}
