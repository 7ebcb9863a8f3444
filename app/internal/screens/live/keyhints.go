package live

import (
	"fmt"

	"puyo64/engine"
	"puyo64/view"
)

// KeyHints returns the keys that answer while the game runs, with Esc last.
// They are made once, unless the frontend labels the keys: its layout may change at any time.
func (g *Game) KeyHints() []view.KeyHint {
	s := g.shell
	if g.hints != nil && s.Platform.KeyLabel == nil {
		return g.hints
	}
	g.hints = nil
	for _, binding := range g.Keys.Bindings {
		if g.offers(binding.Action) {
			g.hints = append(g.hints, s.BindingHints(binding)...)
		}
		if binding.Action == engine.Right && g.Keys.Positions {
			positions := fmt.Sprintf("1-%d", min(g.Boards[0].Columns-1, 9))
			g.hints = append(g.hints, view.KeyHint{Keys: positions, Label: s.Say("jump")})
		}
	}
	g.hints = append(g.hints, s.KeyHint(engine.KeyEsc, s.Say("menu")))
	return g.hints
}

// offers reports whether an action is worth a hint while the game runs.
func (g *Game) offers(action engine.Action) bool {
	switch {
	case action.InGame():
		return true
	case g.Driver.HasRemote():
		return false
	case action == engine.NextLevel:
		return g.HasNeighbour(+1)
	case action == engine.PreviousLevel:
		return g.HasNeighbour(-1)
	case action == engine.Restart: // other games offer it in the pause
		return g.Mode().Levels != nil
	}
	return true
}

// ActionHint returns the hint for an action under another label, if the game has a key for it.
func (g *Game) ActionHint(action engine.Action, label string) []view.KeyHint {
	binding, _ := g.Keys.ForAction(action, 0)
	hints := g.shell.BindingHints(binding)
	for i := range hints {
		hints[i].Label = label
	}
	return hints
}
