package settings

import (
	"maps"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// keyCapture waits for the key that an action is to have.
type keyCapture struct {
	shell   *ui.Shell
	behind  *ui.Menu
	keys    *input.Keymap
	binding engine.Binding
}

func (c *keyCapture) Enter() {}

func (c *keyCapture) Act(intent input.Intent) {
	if intent.Key.Bindable() {
		c.rebind(intent.Key)
	}
	if intent.Key.Bindable() || intent.Key == engine.KeyEsc {
		c.shell.Back()
	}
}

func (c *keyCapture) rebind(key engine.Key) {
	s := c.shell
	changes, exchanged := c.keys.Rebind(c.binding, key)
	s.Library.Store.ChangeSettings(func(to *store.Settings) { maps.Copy(to.Keys, changes) })
	if len(exchanged.Keys) > 0 {
		name := bindingName(s, c.keys, exchanged)
		s.Notify(s.Say("%s had %s, and now has %s", name, s.KeyLabel(key), keyLabels(s, exchanged.Keys)))
	}
}

func (c *keyCapture) Draw(picture *view.Screen) {
	s := c.shell
	c.behind.Draw(picture)
	picture.Keys = nil
	picture.Dialog = &view.Dialog{
		Title: s.Say("Press a key"),
		Lines: []string{bindingName(s, c.keys, c.binding)},
		Keys:  []view.KeyHint{s.KeyHint(engine.KeyEsc, s.Say("cancel"))},
	}
}
