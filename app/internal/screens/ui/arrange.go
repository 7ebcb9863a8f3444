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

// moveByLine selects the nearest item of the line above (-1) or below (+1), and wraps round at the ends.
func (m *Menu) moveByLine(step int) {
	if !m.isArranged() {
		m.move(step)
		return
	}
	from := m.places[m.Selected]
	for range m.Items {
		m.move(step)
		if m.places[m.Selected].Y != from.Y {
			break
		}
	}
	distance := func(i int) int { return max(m.places[i].X-from.X, from.X-m.places[i].X) }
	line := m.places[m.Selected].Y
	for i, place := range slices.Backward(m.places) {
		if m.canSelect(i) && place.Y == line && distance(i) <= distance(m.Selected) {
			m.Selected = i
		}
	}
}

// sharesItsLine reports whether Left and Right move from the selected item, rather than change it.
func (m *Menu) sharesItsLine() bool { return m.isArranged() && m.Items[m.Selected].Form != view.AsRow }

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
