package play

import (
	"slices"
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/live"
	"puyo64/engine"
	"puyo64/view"
)

// resumeDelay is how long a game that is steered in four directions shows its board before it
// goes on. A falling piece leaves time to look, but a chase does not.
const resumeDelay = time.Second

// pauseState is the part of a play screen that holds its game.
type pauseState struct {
	paused     bool // the pause dialog is showing
	restarting bool // and it asks whether to start again
	resuming   bool // the board shows again, but the clock waits until resumeAt
	resumeAt   time.Duration
}

func (p *screen) hasDialog() bool { return p.paused || p.HasResult() }

func (p *screen) LookAway() {
	if p.sandbox == nil && !p.hasDialog() && !p.IsUntimed() && !p.Driver.HasRemote() {
		p.pause()
	}
}

func (p *screen) pause() {
	p.pauseState = pauseState{paused: true}
	p.Driver.Pause(p.shell.Now())
	p.shell.NewScene()
	p.Save()
}

// confirmRestart pauses, so that a second press of the key is needed to give up the game.
func (p *screen) confirmRestart() {
	p.pause()
	p.restarting = true
}

func (p *screen) answerPause(intent input.Intent) {
	switch {
	case intent.Action == engine.Pause, intent.Key == engine.KeyEnter:
		p.resume()
	case intent.Key == badgesKey && len(p.badgeHints()) > 0 && !p.restarting:
		p.explainBadges()
	case intent.Action == engine.Restart && p.restarting:
		p.navigate(engine.Restart)
	case intent.Action == engine.Restart:
		p.confirmRestart()
	case slices.Contains(live.PausedActions, intent.Action) && !p.restarting:
		p.resume()
		p.command(intent.Action)
	}
}

func (p *screen) resume() {
	p.pauseState = pauseState{resuming: true, resumeAt: p.shell.Now() + resumeDelay}
	p.shell.NewScene()
	if p.isCountingDown() {
		p.resuming = false
		p.countDown()
	} else if p.IsUntimed() || !p.Keys.Has(engine.Up) {
		p.skipResumeDelay()
	}
}

func (p *screen) endResumeDelay() {
	if p.shell.Now() >= p.resumeAt {
		p.skipResumeDelay()
	}
}

func (p *screen) skipResumeDelay() {
	if p.resuming {
		p.resuming = false
		p.Driver.Resume(p.shell.Now())
	}
}

func (p *screen) pauseDialog() *view.Dialog {
	s := p.shell
	dialog := &view.Dialog{Title: s.Say("Paused")}
	restart, others := s.Say("restart"), append(p.PausedHints(), p.badgeHints()...)
	if p.restarting {
		dialog.Title = s.Say("Start again?")
		dialog.Lines = []string{s.Say("This game ends here.")}
		restart, others = s.Say("start again"), nil
	}
	if p.restarting && p.IsTry() && p.IsBegun() {
		dialog.Lines = []string{s.Say("This is the day's one try, and it ends here. After it, these pairs are only practice.")}
	}
	dialog.Keys = slices.Concat(
		p.ActionHint(engine.Pause, s.Say("resume")),
		p.ActionHint(engine.Restart, restart),
		others,
		[]view.KeyHint{s.KeyHint(engine.KeyEsc, s.Say("menu"))},
	)
	return dialog
}

// hideBlocks keeps a pause from being free thinking time. The frame, the scenery and the panels
// stay, but not what they tell of the pieces to come.
func hideBlocks(board *view.Board) {
	board.Tiles = slices.DeleteFunc(board.Tiles, func(tile view.Tile) bool { return tile.Style&view.Scenery == 0 })
	board.Ghost = view.Ghost{}
	board.Caption = ""
	board.Danger = 0
	for _, panels := range [][]view.Panel{board.Left, board.Right} {
		for i := range panels {
			panels[i].Pictures = blankPictures(panels[i].Pictures)
			if panels[i].Secret {
				panels[i].Value = ""
			}
		}
	}
}

// blankPictures returns empty pictures of the same sizes, so that the panels keep their places.
func blankPictures(pictures []view.Picture) []view.Picture {
	var blanks []view.Picture
	for _, picture := range pictures {
		blanks = append(blanks, view.Picture{Columns: picture.Columns, Rows: picture.Rows})
	}
	return blanks
}
