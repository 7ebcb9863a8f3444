package app

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// look has a mode fill a board for each world, reusing the storage of boards.
func look(mode *engine.Mode, s *engine.Session, boards []view.Board) []view.Board {
	if len(boards) != len(s.Worlds()) {
		boards = make([]view.Board, len(s.Worlds()))
	}
	for i, w := range s.Worlds() {
		boards[i].Reset()
		mode.Look(w, &boards[i])
	}
	return boards
}

// lookAsSet is look, without the aids that the player has turned off.
func (a *App) lookAsSet(mode *engine.Mode, s *engine.Session, boards []view.Board) []view.Board {
	boards = look(mode, s, boards)
	if !a.store.Settings().Ghost {
		for i := range boards {
			boards[i].Ghost = view.Ghost{}
			for j := range boards[i].Tiles {
				boards[i].Tiles[j].Note = ""
			}
		}
	}
	return boards
}

func (p *play) draw(s *view.Screen) {
	p.boards = p.app.lookAsSet(&p.game.Mode, p.session, p.boards)
	s.Layout, s.Title, s.Boards = view.Play, p.game.Name, p.boards
	s.Subtitle, s.Keys = p.subtitle(), p.keyHints()
	if p.game.Duel == nil {
		p.addBest(&p.boards[0])
	}
	switch {
	case p.paused:
		s.Dialog = p.pauseDialog()
		for i := range p.boards {
			if !p.game.Untimed {
				hideBlocks(&p.boards[i])
			}
		}
	case !p.running():
		s.Dialog = p.resultDialog(p.boards[0].Banner)
	default:
		p.boards[0].Hint, s.Notice = p.advice.Tiles, p.advice.Text
	}
}

// keyHints are made once, unless the frontend labels the keys: the layout may change at any time.
func (p *play) keyHints() []view.KeyHint {
	if frontend := &p.app.config.Frontend; p.hints == nil || frontend.KeyLabel != nil {
		p.hints = append(p.app.controlHints(&p.keys, frontend.Window), p.app.keyHint(engine.KeyEsc, "menu"))
	}
	return p.hints
}

func (p *play) subtitle() string {
	number := p.session.Setup().Level
	switch level := "level " + strconv.Itoa(number); {
	case p.label.Practice:
		return "practice"
	case number > 0 && !strings.HasPrefix(strings.ToLower(p.boards[0].Title)+" ", level+" "):
		return level
	}
	return ""
}

// hideBlocks keeps a pause from being free thinking time. The frame and the panels stay.
func hideBlocks(b *view.Board) {
	b.Tiles = slices.DeleteFunc(b.Tiles, func(t view.Tile) bool { return t.Shape != view.Barrier && t.Shape != view.Gate })
	b.Ghost, b.Caption, b.Danger = view.Ghost{}, "", 0
}

// best returns the game to beat, whose Rank is nil if there is none. A level has one best,
// however it was reached; otherwise a game with help competes with its like.
func (p *play) best() store.Entry {
	table := p.table
	if p.game.Levels != nil {
		best, _ := p.tops.Overall(table)
		return best
	}
	table.Assisted = p.label.Assisted
	return p.tops[table]
}

// beatsBest reports whether a result would head its table.
func (p *play) beatsBest(result engine.Result) bool {
	return result.Rank != nil && !p.label.Practice && slices.Compare(result.Rank, p.best().Rank) > 0
}

// addBest puts the best result after the score or, if there is none, last on the right.
func (p *play) addBest(b *view.Board) {
	best := p.best()
	if result := p.session.Result(); p.beatsBest(result) {
		best.Result, best.Assisted = result.Text, p.label.Assisted
	}
	if best.Result == "" {
		return
	}
	panel := view.Panel{Label: "Best", Value: best.Result}
	if best.Assisted {
		panel.Note = "with help"
	}
	for _, side := range []*[]view.Panel{&b.Left, &b.Right} {
		if i := slices.IndexFunc(*side, func(p view.Panel) bool { return p.Role == view.Score }); i >= 0 {
			*side = slices.Insert(*side, i+1, panel)
			return
		}
	}
	b.Right = append(b.Right, panel)
}

func (p *play) pauseDialog() *view.Dialog {
	keys := p.app.actionHints(&p.keys, engine.Pause)
	for i := range keys {
		keys[i].Label = "resume"
	}
	return &view.Dialog{Title: "Paused", Keys: append(keys, p.app.keyHint(engine.KeyEsc, "menu"))}
}

var verdicts = map[components.Status]view.Dialog{
	components.Cleared: {Mood: view.Glad, Title: "Cleared!"},
	components.Won:     {Mood: view.Triumphant, Title: "You win!"},
	components.Lost:    {Mood: view.Sad, Title: "Game over"},
	components.Drawn:   {Mood: view.Calm, Title: "A draw"},
}

// maxShareShown keeps a long solution from filling the screen. The whole is printed on exit.
const maxShareShown = 120

func (p *play) resultDialog(banner view.Banner) *view.Dialog {
	status, result := p.session.Status(), p.session.Result()
	dialog := verdicts[status]
	dialog.Title, dialog.Lines = cmp.Or(banner.Title, dialog.Title), slices.Clone(banner.Lines)
	switch {
	case banner.Setback:
		dialog.Mood = view.Sad
	case status == components.Lost && p.keys.twoPeople: // the other person has won
		dialog.Mood = view.Triumphant
	}
	if len(dialog.Lines) == 0 && result.Rank != nil {
		dialog.Lines = []string{"Score " + result.Text}
	}
	if status.Over() {
		dialog.Stars = result.Stars
		if p.best().Rank != nil && p.beatsBest(result) {
			dialog.Lines = append(dialog.Lines, "A new best!")
		}
		if p.label.Practice {
			dialog.Lines = append(dialog.Lines, "Practice: only a day's first try counts")
		}
		if result.Share != "" {
			dialog.Lines = append(dialog.Lines, shortened(result.Share, maxShareShown))
		}
	}
	anyKey := view.KeyHint{Keys: "Any key", Label: p.whatComesNext(), Press: string(engine.KeyEnter)}
	otherWay := engine.Undo
	if status == components.Won {
		otherWay = engine.Restart
	}
	dialog.Keys = slices.Concat([]view.KeyHint{anyKey}, p.app.actionHints(&p.keys, otherWay),
		[]view.KeyHint{p.app.keyHint(engine.KeyEsc, "menu")})
	return &dialog
}

func (p *play) whatComesNext() string {
	switch status := p.session.Status(); {
	case status == components.Cleared:
		return "continue"
	case p.game.Levels == nil:
		return "new game"
	case status != components.Won:
		return "try again"
	}
	if _, ok := p.game.neighbour(p.session.Setup(), +1); ok {
		return "next level"
	}
	return "finish"
}

func shortened(s string, most int) string {
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return s
}
