package screens

import (
	"puyo64/app/internal/library"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// onwardKey leads from an ending to the mode that it points to.
const onwardKey engine.Key = "g"

// onward returns the mode that this game's ending points to, and why: the first of the mode's
// choices that the player has not played. A mode with levels ends when its last is won.
func (p *play) onward() (entry *library.Entry, why string) {
	ended := p.driver.Status().Over() && !p.driver.HasRemote()
	if p.mode().Levels != nil {
		ended = p.driver.Status() == components.Won && !p.hasNeighbour(+1)
	}
	if !ended {
		return nil, ""
	}
	for _, next := range p.mode().Onward {
		entry = p.shell.library.Find(next.Mode)
		if entry != nil && !p.shell.hasPlayed(entry) {
			return entry, next.Why
		}
	}
	return nil, ""
}

// pointOnward adds the pointer to a result, before its last answer, which leads back.
func (p *play) pointOnward(dialog *view.Dialog) {
	s := p.shell
	entry, why := p.onward()
	if entry != nil {
		dialog.Lines = append(dialog.Lines, s.Translate(why))
		dialog.Keys = beforeLast(dialog.Keys, s.keyHint(onwardKey, s.Translate(entry.Name)))
	}
}

func (p *play) hasOnward() bool {
	entry, _ := p.onward()
	return entry != nil
}

func (p *play) goOnward() {
	entry, _ := p.onward()
	p.shell.toMainMenu()
	p.shell.enterMode(entry)
}
