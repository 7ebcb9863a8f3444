package play

import (
	"strconv"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// FindPar has a game's par worked out in the background, for as long as a screen is open.
func FindPar(s *ui.Shell, owner ui.Screen, entry *library.Entry, setup engine.Setup) {
	_, known := s.Library.Par(entry, setup)
	if known || !entry.HasPar() {
		return
	}
	mode := entry.Mode
	s.StartJob(owner, func(j *ui.Job) {
		session, err := engine.NewSession(mode, setup)
		if err != nil {
			return
		}
		par, ok := mode.Par(session, j.KeepGoing)
		if ok {
			j.Post(func() { s.Library.KeepPar(entry, setup, par) })
		}
	})
}

// addParPanel shows how far the score has come toward par. The panel is there before par is
// known, so that the others keep their places.
func (p *screen) addParPanel(board *view.Board) {
	if !p.Entry.HasPar() {
		return
	}
	panel := view.Panel{Label: p.shell.Say("Par"), Value: "…", Need: 1}
	par, known := p.shell.Library.Par(p.Entry, p.Session.Setup())
	if known {
		panel.Value = strconv.Itoa(par)
		panel.Need = max(par, 1)
		panel.Have = min(p.Session.Score(), panel.Need)
	}
	board.Left = append(board.Left, panel)
}

// parLines compare a finished game with par.
func (p *screen) parLines() []string {
	par, known := p.shell.Library.Par(p.Entry, p.Session.Setup())
	if !known {
		return nil
	}
	return []string{describe.Par(p.shell, p.Session.Score(), par)}
}
