package play

import (
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// onwardKey leads from an ending to the mode that it points to.
const onwardKey engine.Key = "g"

// onward returns the mode that this game's ending points to, and why: the first of the mode's
// choices that the player has not played. A mode with levels ends when its last is won.
func (p *screen) onward() (entry *library.Entry, why string) {
	ended := p.Driver.Status().Over() && !p.Driver.HasRemote()
	if p.Mode().Levels != nil {
		ended = p.Driver.Status() == components.Won && !p.HasNeighbour(+1)
	}
	if !ended {
		return nil, ""
	}
	for _, next := range p.Mode().Onward {
		entry = p.shell.Library.Find(next.Mode)
		if entry != nil && !p.shell.Library.HasPlayed(entry) {
			return entry, next.Why
		}
	}
	return nil, ""
}

// pointOnward adds the pointer to a result, before its last answer, which leads back.
func (p *screen) pointOnward(dialog *view.Dialog) {
	s := p.shell
	entry, why := p.onward()
	if entry != nil {
		dialog.Lines = append(dialog.Lines, s.Translate(why))
		dialog.Keys = ui.BeforeLast(dialog.Keys, s.KeyHint(onwardKey, s.Translate(entry.Name)))
	}
}

func (p *screen) hasOnward() bool {
	entry, _ := p.onward()
	return entry != nil
}

func (p *screen) goOnward() {
	entry, _ := p.onward()
	p.shell.Go(to.Home{})
	p.shell.Go(to.Mode{Entry: entry})
}
