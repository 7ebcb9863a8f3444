package scene

import "math"

const (
	friction    = 0.95 // the share of its speed that a flung menu keeps over one tick
	leastSpeed  = 0.3  // units a tick, below which it stops
	scrollShare = 0.3  // of its way to the selected row that a menu goes in one tick
)

// scroller is how far a menu has scrolled.
type scroller struct {
	begun         bool
	selected      int // the item that was last brought into sight
	height        float64
	shown, wanted float64
	speed         float64
	previews      bool // once a tap has had to select first, it does for as long as the menu is up
}

// Scroll moves the menu by so many device pixels, leaving its selection where it is.
func (s *Scene) Scroll(pixels float64) {
	s.menu.wanted += pixels / s.Scale
	s.menu.shown = s.menu.wanted
	s.menu.speed = 0
}

// Fling lets the menu coast, from a speed in device pixels a tick.
func (s *Scene) Fling(speed float64) { s.menu.speed = speed / s.Scale }

// Catch stops a menu that coasts, and reports whether it was still too fast to read.
func (s *Scene) Catch() bool {
	fast := math.Abs(s.menu.speed) > 3
	s.menu.speed = 0
	return fast
}

// Pointed says that a pointer selected an item, which is therefore not to be scrolled to.
func (s *Scene) Pointed(item int) { s.menu.selected = item }

// scrollTo keeps the selected row in sight with a row to spare, and returns the offset to draw at.
// The rows are a list of a height in all, seen through a window.
func (s *Scene) scrollTo(selected int, row rect, whole, window float64) float64 {
	m := &s.menu
	if !m.begun || m.selected != selected || m.height != window {
		spare := clamp((window-row.H)/2, 0, row.H*1.5)
		m.wanted = clamp(m.wanted, row.Bottom()+spare-window, row.Y-spare)
		m.speed = 0
	}
	m.coast(s.ticks)
	end := max(whole-window, 0)
	if m.wanted <= 0 || m.wanted >= end {
		m.wanted = clamp(m.wanted, 0, end)
		m.speed = 0
	}
	m.shown = clamp(m.shown+(m.wanted-m.shown)*min(scrollShare*float64(s.ticks), 1), 0, end)
	if !m.begun || s.options.Still || math.Abs(m.wanted-m.shown) < 1 {
		m.shown = m.wanted
	}
	m.begun = true
	m.selected = selected
	m.height = window
	return m.shown
}

func (m *scroller) coast(ticks int) {
	for range ticks {
		if math.Abs(m.speed) < leastSpeed {
			m.speed = 0
			return
		}
		m.wanted += m.speed
		m.shown = m.wanted
		m.speed *= friction
	}
}
