package play

import (
	"slices"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// Sandbox is the options for a game that another screen has set up to be tried out. It has hints and
// undo, but no pause and none of the usual ways on, for those would not lead back to that screen.
type Sandbox struct {
	Subtitle  string
	BackLabel string // says what Esc goes back to
	Restart   func() // shows a fresh game in place of this one
}

// NewSandbox returns the screen of a game that is being tried out.
func NewSandbox(s *ui.Shell, game *library.Game, options Sandbox) ui.Screen {
	p := newScreen(s, game)
	p.sandbox = &options
	return p
}

// actInSandbox carries out a key whose meaning differs in a sandbox, and reports whether it was one.
func (p *screen) actInSandbox(intent input.Intent) bool {
	switch {
	case intent.Key == engine.KeyEsc:
		p.shell.Back()
	case intent.Action == engine.Restart:
		p.sandbox.Restart()
	case p.HasResult() && intent.Action != engine.Undo:
		p.answerInSandbox(intent)
	default:
		return intent.Action == engine.Pause
	}
	return true
}
func (p *screen) answerInSandbox(intent input.Intent) {
	admitted := p.result.Admit(intent.Action != engine.None, p.shell.Now())
	switch {
	case admitted && p.Driver.Status() == components.Won:
		p.shell.Back()
	case admitted:
		p.sandbox.Restart()
	}
}

func (p *screen) drawSandbox(picture *view.Screen) {
	s := p.shell
	picture.Subtitle = p.sandbox.Subtitle
	back := s.KeyHint(engine.KeyEsc, p.sandbox.BackLabel)
	picture.Keys = slices.DeleteFunc(slices.Clone(picture.Keys), func(hint view.KeyHint) bool {
		return hint.Role == view.PauseKey || hint.Role == view.BackKey
	})
	picture.Keys = append(picture.Keys, back)
	if picture.Dialog == nil {
		return
	}
	picture.Dialog.Lines = p.Boards[0].Banner.Lines
	picture.Dialog.Keys = []view.KeyHint{s.KeyHint(engine.KeyEnter, s.Say("try again")), back}
	if p.Driver.Status() == components.Won {
		again := p.ActionHint(engine.Restart, s.Say("try again"))
		picture.Dialog.Keys = append([]view.KeyHint{s.KeyHint(engine.KeyEnter, p.sandbox.BackLabel)}, again...)
	}
}
