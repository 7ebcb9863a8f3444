//go:build !js

package ebiten

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/scene"
)

// typist gives the app text from the keyboard and the system's input method, while a screen has a field.
type typist struct {
	scene    *scene.Scene
	composer textinput.Composer
	typing   bool
}

func (t *typist) connect(g *game) {
	s := &g.loop.Scene
	t.scene = s
	t.composer.OnNewSession = func() *textinput.SessionOptions {
		caret := image.Rect(int(s.Caret.X), int(s.Caret.Y), int(s.Caret.Right()), int(s.Caret.Bottom()))
		return &textinput.SessionOptions{CaretBounds: caret}
	}
	t.composer.OnComposition = func(c *textinput.Composition) { s.Composing = c.Text() }
	t.composer.OnCommit = func(c *textinput.Commit) { g.app.Type(c.Text()) }
}

// update passes on what has been typed, and takes the keys that typed it out of state.
func (t *typist) update(state *input.State) error {
	typing := !t.scene.Field.Empty()
	if t.typing && !typing {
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
	presses := len(state.Struck) > 0 || state.Mouse.Left
	if presses && t.scene.Composing != "" { // it may end the field, which must have all of its text by then
		t.composer.Confirm()
	}
	return err
}
