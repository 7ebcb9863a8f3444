package ebiten

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/scene"
)

// typist gives the app text from the system's input method or a phone's keyboard, while a screen has a field.
type typist struct {
	app      *app.App
	scene    *scene.Scene
	composer textinput.Composer
	typing   bool
}

func (t *typist) connect(a *app.App, s *scene.Scene) {
	t.app = a
	t.scene = s
	t.composer.OnNewSession = func() *textinput.SessionOptions {
		caret := image.Rect(int(s.Caret.X), int(s.Caret.Y), int(s.Caret.Right()), int(s.Caret.Bottom()))
		return &textinput.SessionOptions{CaretBounds: caret}
	}
	t.composer.OnComposition = func(c *textinput.Composition) { s.Composing = c.Text() }
	t.composer.OnCommit = func(c *textinput.Commit) { a.Type(c.Text()) }
}

// update passes on what has been typed, and takes the keys that typed it out of state.
func (t *typist) update(state *input.State) error {
	typing := t.scene.HasField()
	switch {
	case typing && !t.typing:
		showKeyboard()
	case t.typing && !typing:
		t.composer.Cancel()
	}
	t.typing = typing
	if !typing {
		return nil
	}
	handled, err := t.composer.Update()
	isText := func(key engine.Key) bool {
		return handled || len(key) == 1 || key == engine.KeySpace || key.IsModifier()
	}
	state.Struck = slices.DeleteFunc(state.Struck, isText)
	state.Down = slices.DeleteFunc(state.Down, isText)
	presses := len(state.Struck) > 0 || state.Mouse.Left || len(state.Touches) > 0
	if presses && t.scene.Composing != "" { // it may end the field, which must have all of its text by then
		t.composer.Confirm()
	}
	return err
}
