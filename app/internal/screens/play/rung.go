package play

import (
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/to"
	"puyo64/components"
)

// nextRung returns the rung of the mode's ladder that this game's win leads to, or false if there is none.
// A win that does not count leaves a locked rung locked.
func (p *screen) nextRung() (ladder library.Ladder, rung int, ok bool) {
	if p.Driver.Status() != components.Won || p.Mode().Levels != nil || p.Rival() != nil {
		return ladder, 0, false
	}
	ladder, ok = p.shell.Library.LadderOf(p.Entry)
	if !ok {
		return ladder, 0, false
	}
	rung = ladder.RungOf(p.Session.Setup().Options) + 1
	return ladder, rung, rung > 0 && rung < len(ladder.Beaten) && !ladder.IsLocked(rung)
}

func (p *screen) hasNextRung() bool {
	_, _, ok := p.nextRung()
	return ok
}

func (p *screen) nextRungLabel() string {
	ladder, rung, _ := p.nextRung()
	return p.shell.Say("next: %s", p.shell.Translate(ladder.Name(rung)))
}

func (p *screen) climb() {
	ladder, rung, _ := p.nextRung()
	p.shell.Library.Choose(p.Entry, ladder.Option.Name, ladder.Option.Ladder[rung].Value)
	_ = p.shell.Library.ChooseTwists(p.Entry, p.Session.Setup().Twists) // They have just been played together.
	p.shell.Go(to.Launch{Entry: p.Entry})
}
