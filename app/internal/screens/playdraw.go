package screens

import (
	"fmt"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/view"
)

func (p *play) draw(picture *view.Screen) {
	s := p.shell
	p.boards = s.look(p.mode(), p.game.Session, p.boards)
	own := &p.boards[p.driver.World().Player()]
	if p.game.Rival() != nil {
		addAfterScore(own, p.rivalPanel())
	} else if p.mode().Duel == nil {
		p.addBestPanel(own)
		p.addParPanel(own)
	}
	picture.Layout = view.Play
	picture.Title = s.Translate(p.mode().Name)
	picture.Subtitle = p.subtitle(own)
	picture.Boards = p.boards
	picture.Keys = p.keyHints()
	switch {
	case p.paused:
		picture.Dialog = p.pauseDialog()
		p.hideTimedBoards()
	case p.hasResult():
		picture.Dialog = p.resultDialog(own.Banner)
	default:
		p.drawCountdown()
		own.Hint = p.advice.Tiles
		picture.Notice = p.hintWords()
	}
}

func (p *play) hideTimedBoards() {
	if p.isUntimed() {
		return
	}
	for i := range p.boards {
		hideBlocks(&p.boards[i])
	}
}

func (p *play) subtitle(board *view.Board) string {
	s, number := p.shell, p.game.Session.Setup().Level
	if p.game.Label.Practice {
		return s.Say("practice")
	}
	level := s.Say("level %d", number)
	titleSaysIt := strings.HasPrefix(strings.ToLower(board.Title)+" ", level+" ")
	if number == 0 || titleSaysIt {
		return ""
	}
	return level
}

func (p *play) addBestPanel(board *view.Board) {
	best, result := p.game.Best(), p.game.Session.Result()
	panel := p.shell.bestPanel(best.Outcome(), best.Assisted)
	if p.game.BeatsBest(result) {
		panel = p.shell.bestPanel(result, p.game.Label.Assisted)
	}
	if panel.Value != "" {
		addAfterScore(board, panel)
	}
}

// addAfterScore puts a panel after the score or, if there is none, last on the right.
func addAfterScore(board *view.Board, panel view.Panel) {
	for _, side := range []*[]view.Panel{&board.Left, &board.Right} {
		i := slices.IndexFunc(*side, func(other view.Panel) bool { return other.Role == view.Score })
		if i >= 0 {
			*side = slices.Insert(*side, i+1, panel)
			return
		}
	}
	board.Right = append(board.Right, panel)
}

// keyHints are made once, unless the frontend labels the keys: its layout may change at any time.
func (p *play) keyHints() []view.KeyHint {
	s := p.shell
	if p.hints != nil && s.platform.KeyLabel == nil {
		return p.hints
	}
	p.hints = nil
	for _, binding := range p.keys.Bindings {
		if p.offers(binding.Action) {
			p.hints = append(p.hints, s.bindingHints(binding)...)
		}
		if binding.Action == engine.Right && p.keys.Positions {
			positions := fmt.Sprintf("1-%d", min(p.boards[0].Columns-1, 9))
			p.hints = append(p.hints, view.KeyHint{Keys: positions, Label: s.Say("jump")})
		}
	}
	p.hints = append(p.hints, s.keyHint(engine.KeyEsc, s.Say("menu")))
	return p.hints
}

// offers reports whether an action is worth a hint while the game runs.
func (p *play) offers(action engine.Action) bool {
	switch {
	case action.InGame():
		return true
	case p.driver.HasRemote():
		return false
	case action == engine.NextLevel:
		return p.hasNeighbour(+1)
	case action == engine.PreviousLevel:
		return p.hasNeighbour(-1)
	case action == engine.Restart: // other games offer it in the pause
		return p.mode().Levels != nil
	}
	return true
}

// actionHint returns the hint for an action under another label, if the game has a key for it.
func (p *play) actionHint(action engine.Action, label string) []view.KeyHint {
	binding, _ := p.keys.ForAction(action, 0)
	hints := p.shell.bindingHints(binding)
	for i := range hints {
		hints[i].Label = label
	}
	return hints
}
