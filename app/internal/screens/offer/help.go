package offer

import (
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// Help is the way to any screen that gives away something of a level or a deal. It notes the help, and then shows
// the screen. If that would mark a day's one try, it asks first.
func Help(s *ui.Shell, entry *library.Entry, setup engine.Setup, help store.Help, show func()) {
	accept := func() {
		s.Library.NoteHelp(entry, setup, help)
		show()
	}
	if !s.Library.HelpWouldMarkTry(entry, setup) {
		accept()
		return
	}
	ui.Ask(s, view.Dialog{
		Title: s.Say("Look ahead?"),
		Lines: []string{s.Say("Your one try at these pairs is not over. If you look, it is marked as played with help.")},
	}, ui.Answer{Key: engine.KeyEnter, Label: s.Say("look anyway"), Then: accept})
}
