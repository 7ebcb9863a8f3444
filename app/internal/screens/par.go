package screens

import (
	"strconv"

	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// parKey names a daily game. The options are in its table.
type parKey struct {
	table store.Table
	seed  uint64
}

// pars holds each daily game's par, once it is known.
type pars map[parKey]int

func parKeyOf(entry *library.Entry, setup engine.Setup) parKey {
	return parKey{table: store.TableFor(&entry.Mode, setup), seed: setup.Seed}
}

func hasPar(entry *library.Entry) bool { return entry.Daily && entry.Par != nil }

// parOf returns a game's par, if it has been worked out.
func (s *Shell) parOf(entry *library.Entry, setup engine.Setup) (int, bool) {
	par, known := s.pars[parKeyOf(entry, setup)]
	return par, known
}

// findPar has a game's par worked out in the background, for as long as a screen is open.
func (s *Shell) findPar(owner screen, entry *library.Entry, setup engine.Setup) {
	_, known := s.parOf(entry, setup)
	if known || !hasPar(entry) {
		return
	}
	key, mode := parKeyOf(entry, setup), entry.Mode
	s.startJob(owner, func(j *job) {
		session, err := engine.NewSession(mode, setup)
		if err != nil {
			return
		}
		par, ok := mode.Par(session, j.yield)
		if ok {
			j.post(func() { s.pars[key] = par })
		}
	})
}

// addParPanel shows how far the score has come toward par. The panel is there before par is
// known, so that the others keep their places.
func (p *play) addParPanel(board *view.Board) {
	if !hasPar(p.game.Entry) {
		return
	}
	panel := view.Panel{Label: p.shell.Say("Par"), Value: "…", Need: 1}
	par, known := p.shell.parOf(p.game.Entry, p.game.Session.Setup())
	if known {
		panel.Value = strconv.Itoa(par)
		panel.Need = max(par, 1)
		panel.Have = min(p.game.Session.Score(), panel.Need)
	}
	board.Left = append(board.Left, panel)
}

// parLines compare a finished game with par.
func (p *play) parLines() []string {
	par, known := p.shell.parOf(p.game.Entry, p.game.Session.Setup())
	if !known {
		return nil
	}
	return []string{p.shell.compareWithPar(p.game.Session.Score(), par)}
}

func (s *Shell) compareWithPar(score, par int) string {
	switch {
	case score > par:
		return s.Say("You beat the bot's par of %d by %d!", par, score-par)
	case score == par:
		return s.Say("You matched the bot's par of %d!", par)
	}
	return s.Say("That is %d%% of the bot's par of %d.", 100*score/max(par, 1), par)
}
