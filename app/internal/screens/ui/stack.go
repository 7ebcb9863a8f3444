package ui

import "slices"

// Place says where the player is to go, as a value from package to. A feature goes to another's
// screen by a place, so that it need not import that feature.
type Place any

// Router shows a place, or returns why it cannot.
type Router func(*Shell, Place) error

// Go shows a place, or else a refusal that says why it cannot.
func (s *Shell) Go(place Place) {
	err := s.Try(place)
	if err != nil {
		s.Refuse(s.Explain(err))
	}
}

// Try is [Shell.Go] for a caller that deals with the error itself.
func (s *Shell) Try(place Place) error { return s.route(s, place) }

// Screens returns the open screens, from the main menu to the one on show. Do not change it.
func (s *Shell) Screens() []Screen { return s.stack }

// Top returns the screen on show.
func (s *Shell) Top() Screen { return s.stack[len(s.stack)-1] }

// Open shows a screen over the present one.
func (s *Shell) Open(next Screen) { s.replaceFrom(len(s.stack), next) }

// Back returns to the screen below.
func (s *Shell) Back() { s.replaceFrom(len(s.stack) - 1) }

// BackTo closes every screen above an open one, and shows any others in their place.
func (s *Shell) BackTo(open Screen, next ...Screen) {
	s.replaceFrom(slices.Index(s.stack, open)+1, next...)
}

// Close closes an open screen, and all that are above it.
func (s *Shell) Close(open Screen) { s.replaceFrom(slices.Index(s.stack, open)) }

// Reset closes every screen, and makes another the first.
func (s *Shell) Reset(first Screen) { s.replaceFrom(0, first) }

// replaceFrom closes all but the first so many screens, and puts others over those.
func (s *Shell) replaceFrom(depth int, next ...Screen) {
	s.endEarlierRefusal()
	for _, old := range slices.Backward(s.stack[depth:]) {
		s.closeScreen(old)
	}
	s.stack = append(slices.Clone(s.stack[:depth]), next...)
	s.NewScene()
	s.NewCut()
	s.Top().Enter()
}

func (s *Shell) closeScreen(old Screen) {
	s.CancelJobs(old)
	if old, ok := old.(Saver); ok {
		old.Save()
	}
	if old, ok := old.(Closer); ok {
		old.Close()
	}
}
