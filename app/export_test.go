package app

import (
	"puyo64/app/internal/driver"
	"puyo64/app/internal/screens/play"
	"puyo64/engine"
)

// PlayFromSecondSeat starts a duel in which the first seat is remote, and returns that seat and the session.
func (a *App) PlayFromSecondSeat(mode string, setup engine.Setup) (*driver.Remote, *engine.Session, error) {
	entry := a.library.Find(mode)
	game, err := a.library.StartSeeded(entry, setup)
	if err != nil {
		return nil, nil, err
	}
	remote := &driver.Remote{}
	play.With(a.shell, game, remote, driver.NewPerson(&entry.Mode))
	return remote, game.Session, nil
}
