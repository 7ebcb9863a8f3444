//go:build !js

package ebiten

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/scene"
)

// typist gives the app text from the keyboard and the system's input method, while a screen has a field.
type typist struct {
	app      *app.App
	scene    *scene.Scene
	composer textinput.Composer
	typing   bool
	chars    []rune
}

func (t *typist) connect(g *game) {
	s := &g.loop.Scene
	t.app = g.app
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
		t.strikeSigns(state)
		return nil
	}
	handled, err := t.composer.Update()
	hasEdited := !handled && t.edit()
	isText := func(key engine.Key) bool {
		return handled || hasEdited || len(key) == 1 || key == engine.KeySpace || key.IsModifier()
	}
	state.Struck = slices.DeleteFunc(state.Struck, isText)
	state.Down = slices.DeleteFunc(state.Down, isText)
	presses := len(state.Struck) > 0 || state.Mouse.Left
	if presses && t.scene.Composing != "" { // it may end the field, which must have all of its text by then
		t.composer.Confirm()
	}
	return err
}

// strikeSigns presses the key that a sign such as × stands for, wherever the layout has that sign.
func (t *typist) strikeSigns(state *input.State) {
	t.chars = ebiten.AppendInputChars(t.chars[:0])
	var signs []engine.Key
	for _, char := range t.chars {
		key := engine.KeyOfSign(char)
		if key != "" {
			signs = append(signs, key)
		}
	}
	if len(signs) == 0 {
		return
	}
	// The key that a US keyboard has in a sign's place must count neither as struck nor as held.
	isCharacter := func(key engine.Key) bool { return len(key) == 1 }
	state.Down = slices.DeleteFunc(state.Down, isCharacter)
	state.Struck = append(slices.DeleteFunc(state.Struck, isCharacter), signs...)
}

// A held key that edits acts again after so many ticks, and then every so many.
const (
	editDelay    = 21
	editInterval = 4
)

// edit passes on the keys such as Home and Ctrl+A, and reports whether there was one.
func (t *typist) edit() (hasEdited bool) {
	held := ebiten.IsKeyPressed
	isCommand := held(ebiten.KeyControl) && !held(ebiten.KeyAlt) || held(ebiten.KeyMeta)
	for key := range ebiten.KeyMax {
		edit := editOf(key, isCommand)
		if edit == 0 {
			continue
		}
		ticks := inpututil.KeyPressDuration(key)
		if inpututil.IsKeyJustPressed(key) || ticks > editDelay && ticks%editInterval == 0 {
			t.app.Edit(edit)
			hasEdited = true
		}
	}
	return hasEdited
}
