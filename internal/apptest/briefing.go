package apptest

import "puyo64/engine"

// PassBriefing answers the dialog that a mode shows when it is first chosen, and reports whether that was on show.
func (d *Driver) PassBriefing() bool {
	screen := d.Screen()
	for _, mode := range d.Config.Modes {
		if screen.Dialog == nil || len(mode.Briefing) == 0 || len(screen.Dialog.Lines) == 0 {
			continue
		}
		if screen.Dialog.Lines[0] == screen.Language.Translate(mode.Briefing[0]) {
			d.Tap(engine.KeyEnter)
			return true
		}
	}
	return false
}
