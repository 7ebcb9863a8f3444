package screens

import (
	"maps"

	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// keyCapture waits for the key that an action is to have.
type keyCapture struct {
	shell   *Shell
	behind  *menu
	keys    *input.Keymap
	binding engine.Binding
}

func (c *keyCapture) enter() {}

func (c *keyCapture) act(intent input.Intent) {
	if intent.Key.Bindable() {
		c.rebind(intent.Key)
	}
	if intent.Key.Bindable() || intent.Key == engine.KeyEsc {
		c.shell.back()
	}
}

func (c *keyCapture) rebind(key engine.Key) {
	s := c.shell
	changes, exchanged := c.keys.Rebind(c.binding, key)
	s.library.Store.ChangeSettings(func(to *store.Settings) { maps.Copy(to.Keys, changes) })
	if len(exchanged.Keys) > 0 {
		name := s.bindingName(c.keys, exchanged)
		s.Notify(s.Say("%s had %s, and now has %s", name, s.keyLabel(key), s.keyLabels(exchanged.Keys)))
	}
}

func (c *keyCapture) draw(picture *view.Screen) {
	s := c.shell
	c.behind.draw(picture)
	picture.Keys = nil
	picture.Dialog = &view.Dialog{
		Title: s.Say("Press a key"),
		Lines: []string{s.bindingName(c.keys, c.binding)},
		Keys:  []view.KeyHint{s.keyHint(engine.KeyEsc, s.Say("cancel"))},
	}
}
