package apptest

import (
	"slices"

	"puyo64/engine"
)

// passBriefing answers the dialog that a mode shows when it is first chosen, if that is on show.
func (d *Driver) passBriefing() {
	dialog := d.Screen().Dialog
	for _, mode := range d.Config.Modes {
		if dialog != nil && len(mode.Briefing) > 0 && slices.Equal(dialog.Lines, mode.Briefing) {
			d.Tap(engine.KeyEnter)
			return
		}
	}
}
