package ui

import (
	"errors"
	"slices"
	"testing"
)

// connection is a screen that notes when it is closed.
type connection struct {
	*Menu
	closed *[]string
}

func (c *connection) Close() { *c.closed = append(*c.closed, c.Title) }

func TestScreensAreClosedFromTheTopDown(t *testing.T) {
	s := newTestShell(t)
	first := s.Top()
	var closed []string
	for _, title := range []string{"lower", "upper"} {
		next := &connection{Menu: newTestMenu(s), closed: &closed}
		next.Title = title
		s.Open(next)
	}
	last := newTestMenu(s)
	s.BackTo(first, last)
	if !slices.Equal(closed, []string{"upper", "lower"}) || !slices.Equal(s.Screens(), []Screen{first, last}) {
		t.Errorf("closed %q, and left %v", closed, s.Screens())
	}
}

func TestAPlaceThatCannotBeShownCostsANotice(t *testing.T) {
	s := newTestShell(t)
	s.route = func(_ *Shell, place Place) error { return errors.New("no way to " + place.(string)) }
	s.Go("the moon")
	if s.Picture().Notice != "no way to the moon" || len(s.Screens()) != 1 {
		t.Errorf("the picture is %+v", s.Picture())
	}
}

func TestARefusalDoesNotFollowThePlayerToAnotherScreen(t *testing.T) {
	s := newTestShell(t)
	s.route = func(*Shell, Place) error { return errors.New("locked") }
	s.Go("the peak")
	s.Open(newTestMenu(s))
	if s.Picture().Notice != "locked" {
		t.Errorf("a refusal that came with the screen became %q", s.Picture().Notice)
	}
	s.now++
	s.Back()
	if s.Picture().Notice != "" {
		t.Errorf("%q is still on show", s.Picture().Notice)
	}
	s.Notify("not saved")
	s.now++
	s.Open(newTestMenu(s))
	if s.Picture().Notice != "not saved" {
		t.Errorf("a notice that is no refusal became %q", s.Picture().Notice)
	}
}
