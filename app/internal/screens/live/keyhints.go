package live

import (
	"fmt"
	"slices"

	"puyo64/engine"
	"puyo64/view"
)

// KeyHints returns the keys that answer while the game runs, with Esc last.
// They are made again only when the plugins change, unless the frontend labels the keys: its layout may change at any time.
func (g *Game) KeyHints() []view.KeyHint {
	s := g.shell
	plugins := g.Driver.World().Plugins()
	if g.hints != nil && s.Platform.KeyLabel == nil && slices.Equal(plugins, g.hintsFor) {
		return g.hints
	}
	g.hints = nil
	g.hintsFor = plugins
	for _, binding := range g.Keys.Bindings {
		if g.offers(binding.Action) {
			for _, hint := range s.BindingHints(binding) {
				hint.Seldom = g.isSeldom(binding.Action)
				g.hints = append(g.hints, hint)
			}
		}
		if binding.Action == engine.Right && g.Keys.Positions {
			positions := fmt.Sprintf("1-%d", min(g.Boards[0].Columns-1, 9))
			g.hints = append(g.hints, view.KeyHint{Keys: positions, Label: s.Say("jump")})
		}
	}
	back := s.KeyHint(engine.KeyEsc, s.Say("menu"))
	back.Seldom = g.isSeldom(engine.Quit) && g.Keys.Has(engine.Undo) && g.Keys.Has(engine.Drop) // undo takes its place
	g.hints = append(g.hints, back)
	return g.hints
}

// PausedActions are those that a small screen may offer only in the pause.
var PausedActions = []engine.Action{engine.Redo, engine.PreviousLevel, engine.NextLevel}

// isSeldom reports whether a game can be played without a button for an action.
func (g *Game) isSeldom(action engine.Action) bool {
	if action == engine.Down { // with no clock, a piece need not be hurried
		return g.IsUntimed() && g.Keys.Has(engine.Drop)
	}
	isInPause := action == engine.Restart || action == engine.Quit || slices.Contains(PausedActions, action)
	return isInPause && g.Keys.Has(engine.Pause) && g.offers(engine.Pause)
}

// PausedHints returns the hints for those of the [PausedActions] that the game has now.
func (g *Game) PausedHints() []view.KeyHint {
	var hints []view.KeyHint
	for _, action := range PausedActions {
		binding, _ := g.Keys.ForAction(action, 0)
		if g.offers(action) {
			hints = append(hints, g.shell.BindingHints(binding)...)
		}
	}
	return hints
}

// offers reports whether an action is worth a hint while the game runs.
func (g *Game) offers(action engine.Action) bool {
	switch {
	case action.InGame():
		return !g.awaitsPlugin(action)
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

// awaitsPlugin reports whether an action belongs to a plugin of the stock that the game does not have now.
func (g *Game) awaitsPlugin(action engine.Action) bool {
	w := g.Driver.World()
	isAction := func(binding engine.Binding) bool { return binding.Action == action }
	binds := func(p *engine.Plugin) bool { return slices.ContainsFunc(p.Bindings, isAction) }
	return slices.ContainsFunc(w.Stock(), binds) && !slices.ContainsFunc(w.Plugins(), binds) &&
		!slices.ContainsFunc(g.Mode().Controls.Bindings, isAction)
}
