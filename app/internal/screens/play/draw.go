package play

import (
	"slices"
	"strings"

	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/textfile"
	"puyo64/view"
)

func (p *screen) Draw(picture *view.Screen) {
	s := p.shell
	p.Look()
	own := &p.Boards[p.Driver.World().Player()]
	if p.Rival() != nil {
		addAfterScore(own, p.rivalPanel())
	} else if !p.Mode().Duel.Enabled {
		p.addBestPanel(own)
		p.addParPanel(own)
	}
	picture.Layout = view.Play
	picture.Title = s.Translate(p.Mode().Name)
	picture.Subtitle = p.subtitle(own)
	picture.Boards = p.Boards
	picture.Keys = p.KeyHints()
	switch {
	case p.paused:
		picture.Dialog = p.pauseDialog()
		p.hideTimedBoards()
	case p.HasResult():
		picture.Dialog = p.resultDialog(own.Banner)
	default:
		p.drawCountdown()
		own.Hint = p.advice.Tiles
		picture.Notice = p.hintWords()
	}
	if p.sandbox != nil {
		p.drawSandbox(picture)
	}
}

func (p *screen) hideTimedBoards() {
	if p.IsUntimed() {
		return
	}
	for i := range p.Boards {
		hideBlocks(&p.Boards[i])
	}
}

// subtitle says which game this is, and what it is worth.
func (p *screen) subtitle(board *view.Board) string {
	s := p.shell
	twists := describe.Twists(s, p.Entry, p.Session.Setup().Twists)
	if p.Label.Practice {
		return describe.Join([]string{s.Say("practice"), twists}, " · ")
	}
	parts := []string{p.levelName(board), twists}
	if !p.Mode().Daily { // A day's try is the machine's, and no one pupil's.
		parts = slices.Insert(parts, 0, offer.PupilName(s))
	}
	if p.IsTry() {
		parts = append(parts, s.Say("your one try"))
	}
	if p.Label.Assisted {
		parts = append(parts, s.Say("with help"))
	}
	return describe.Join(parts, " · ")
}

func (p *screen) levelName(board *view.Board) string {
	s, number := p.shell, p.Session.Setup().Level
	level := s.Say("level %d", number)
	titleSaysIt := strings.HasPrefix(strings.ToLower(board.Title)+" ", level+" ")
	if number == 0 || titleSaysIt {
		return ""
	}
	return level
}

func (p *screen) addBestPanel(board *view.Board) {
	best, result := p.Best(), p.Session.Result()
	panel := bestPanel(p.shell, best.Outcome(), best.Assisted)
	if p.BeatsBest(result) {
		panel = bestPanel(p.shell, result, p.Label.Assisted)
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

// bestPanel has room for a result's first amount. The others go in its small print.
func bestPanel(s *ui.Shell, result engine.Result, assisted bool) view.Panel {
	var notes []string
	if len(result.Amounts) > 1 {
		notes = append(notes, engine.Result{Amounts: result.Amounts[1:]}.Words(s.Language))
		result.Amounts = result.Amounts[:1]
	}
	if assisted {
		notes = append(notes, s.Say("with help"))
	}
	value := textfile.Printable(result.Words(s.Language))
	return view.Panel{Label: s.Say("Best"), Value: value, Note: describe.Join(notes, ", ")}
}
