package ui

import (
	"image"
	"slices"

	"puyo64/view"
)

// Arrange tells the menu on show where the frontend has put its items, so that the arrows move as they point.
// Until it is told, a menu is one column.
func (s *Shell) Arrange(places []image.Point) {
	top, ok := s.Top().(listing)
	if ok && !slices.Equal(top.list().places, places) {
		top.list().places = slices.Clone(places)
		s.dirty = true
	}
}

func (m *Menu) isArranged() bool { return len(m.places) == len(m.Items) }

// moveByLine selects the item of the line above (-1) or below (+1) that is nearest the column it set out from.
// Past the last line it goes on in the next column, so that these two keys alone reach every item.
func (m *Menu) moveByLine(step int) {
	if !m.isArranged() {
		m.move(step)
		return
	}
	from := m.places[m.Selected]
	if m.cameTo != from {
		m.column = from.X
	}
	for range m.Items {
		m.move(step)
		if m.places[m.Selected].Y != from.Y {
			break
		}
	}
	line := m.places[m.Selected].Y
	if (line-from.Y)*step <= 0 {
		m.column = m.columnAfter(m.column, step)
	}
	distance := func(i int) int { return max(m.places[i].X-m.column, m.column-m.places[i].X) }
	for i, place := range slices.Backward(m.places) {
		if m.canSelect(i) && place.Y == line && distance(i) <= distance(m.Selected) {
			m.Selected = i
		}
	}
	m.cameTo = m.places[m.Selected]
}

// columnAfter returns the next X to the right (+1) or left (-1) at which there is an item, round a ring.
func (m *Menu) columnAfter(x, step int) int {
	columns := []int{x}
	for _, place := range m.places {
		columns = append(columns, place.X)
	}
	slices.Sort(columns)
	columns = slices.Compact(columns)
	return columns[Wrap(slices.Index(columns, x), step, len(columns))]
}

// movesSideways reports whether Left and Right move from the selected item, rather than change it.
func (m *Menu) movesSideways() bool {
	item := m.Items[m.Selected]
	isAmongTiles := slices.ContainsFunc(m.Items, func(other Item) bool { return other.Form == view.AsTile })
	return m.isArranged() && (item.Form != view.AsRow || item.Adjust == nil && isAmongTiles)
}

// moveAlongLine selects the neighbour to the left (-1) or right (+1). A trail's lines run both ways, so that
// may be the item before or the item after. At the end of a line it goes on to the next.
func (m *Menu) moveAlongLine(step int) {
	from := m.places[m.Selected]
	for _, i := range []int{m.Selected + step, m.Selected - step} {
		if m.canSelect(i) && m.places[i].Y == from.Y && (m.places[i].X-from.X)*step > 0 {
			m.Selected = i
			return
		}
	}
	was := m.Selected
	m.move(step)
	if m.places[m.Selected].Y == from.Y {
		m.Selected = was
	}
}
