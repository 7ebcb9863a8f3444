package screens

import (
	"cmp"
	"slices"
	"time"

	"puyo64/app/internal/input"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/lang"
	"puyo64/view"
)

const (
	// resultInputDelay is how long a result ignores keys.
	resultInputDelay = 400 * time.Millisecond
	// keyRest is how long the game's own keys must have rested before one of them answers a result.
	// It outlasts the gap between taps at two a second.
	keyRest = 650 * time.Millisecond
)

// resultGuard keeps the keys that were meant for the game from dismissing its result.
type resultGuard struct {
	seenAt   time.Duration // from then on a key can be an answer
	restedAt time.Duration // and from then on a key that plays the game can
}

// notePlay notes a key that plays the game.
func (g *resultGuard) notePlay(now time.Duration) { g.restedAt = now + keyRest }

// admit notes a key, and reports whether it answers the result.
func (g *resultGuard) admit(playsGame bool, now time.Duration) bool {
	if playsGame && now < g.restedAt {
		g.notePlay(now)
		return false
	}
	return now >= g.seenAt
}

// hasResult reports whether the game has stopped, at its end or at the end of a stage.
func (p *play) hasResult() bool {
	return p.driver.Status() != components.Playing && !p.driver.IsRunning()
}

func (p *play) showResult() {
	until := p.shell.now + resultInputDelay
	p.result = resultGuard{seenAt: until, restedAt: max(until, p.result.restedAt)}
	p.driver.ClearQueues()
	p.shell.newScene()
	p.save()
	if p.driver.Status().Over() {
		p.shell.share = cmp.Or(p.shareLine(), p.shell.share)
	}
}

func (p *play) answerResult(intent input.Intent) {
	if intent.Key.IsModifier() { // it begins a shortcut, such as for a screenshot, and is not "any key"
		return
	}
	_, isPosition := p.keys.Position(intent.Key, p.boards[0].Columns)
	playsGame := isPosition || intent.IsMove()
	admitted := p.result.admit(playsGame, p.shell.now)
	if !admitted {
		return
	}
	if intent.Key == shareKey && p.canShare() {
		p.shell.openShareGame(p.game.Entry, replay.Of(p.game.Session, p.game.Label))
		return
	}
	if asksForReview(intent, p.game.Entry) && p.driver.Status().Over() {
		p.shell.openReview(replay.Of(p.game.Session, p.game.Label), p.driver.World().Player())
		return
	}
	if intent.Key == onwardKey && intent.Action == engine.None && p.hasOnward() {
		p.goOnward()
		return
	}
	switch intent.Action {
	case engine.Undo, engine.Redo, engine.NextLevel, engine.PreviousLevel:
		p.navigate(intent.Action)
	case engine.Restart:
		p.restartFromResult()
	default:
		p.goOn()
	}
}

// restartFromResult starts again, except after a stage, where the game is not over and any key goes on.
func (p *play) restartFromResult() {
	if p.driver.Status() == components.Cleared && p.mode().Levels == nil {
		p.goOn()
		return
	}
	p.navigate(engine.Restart)
}

// goOn does what "any key" does.
func (p *play) goOn() {
	status := p.driver.Status()
	switch {
	case status == components.Cleared:
		p.shell.newScene()
		p.driver.Continue(p.shell.now)
		if p.mode().Countdown {
			p.countDown()
		}
	case status != components.Won || p.mode().Levels == nil:
		p.navigate(engine.Restart)
	case p.hasNeighbour(+1):
		p.navigate(engine.NextLevel)
	case p.game.Entry.Origin.Kind == links.Levels:
		p.shell.openEndOfSet(p.game.Entry)
	default:
		p.shell.toMainMenu()
	}
}

// goOnLabel names what goOn will do.
func (p *play) goOnLabel() string {
	s, status := p.shell, p.driver.Status()
	switch {
	case status == components.Cleared:
		return s.Say("continue")
	case p.mode().Levels == nil:
		return s.Say("new game")
	case status != components.Won:
		return s.Say("try again")
	case p.hasNeighbour(+1):
		return s.Say("next level")
	}
	return s.Say("finish")
}

// verdicts are the dialogs of a game that has no banner of its own.
var verdicts = map[components.Status]view.Dialog{
	components.Cleared: {Mood: view.Glad, Title: lang.Mark("Cleared!")},
	components.Won:     {Mood: view.Triumphant, Title: lang.Mark("You win!")},
	components.Lost:    {Mood: view.Sad, Title: lang.Mark("Game over")},
	components.Drawn:   {Mood: view.Calm, Title: lang.Mark("A draw")},
}

func (p *play) resultDialog(banner view.Banner) *view.Dialog {
	s, status, result := p.shell, p.driver.Status(), p.game.Session.Result()
	dialog := verdicts[status]
	dialog.Title = cmp.Or(banner.Title, s.Translate(dialog.Title))
	dialog.Lines = slices.Clone(banner.Lines)
	switch {
	case banner.Setback:
		dialog.Mood = view.Sad
	case status == components.Lost && p.keys.IsForTwo(): // the other person has won
		dialog.Mood = view.Triumphant
	}
	if len(dialog.Lines) == 0 && result.Rank != nil {
		dialog.Lines = []string{s.Say("Score %s", result.Words(s.Language))}
	}
	if status.Over() {
		dialog.Stars = result.Stars
		dialog.Lines = append(dialog.Lines, p.recordLines(result)...)
	}
	dialog.Keys = p.resultKeys()
	p.pointOnward(&dialog)
	return &dialog
}

// maxShareShown keeps a long solution from filling the screen. The whole is printed on exit.
const maxShareShown = 120

// recordLines say what a finished game means for the records.
func (p *play) recordLines(result engine.Result) []string {
	s := p.shell
	lines := append(p.challengeLines(result), p.parLines()...)
	if p.game.Best().Rank != nil && p.game.BeatsBest(result) {
		lines = append(lines, s.Say("A new best!"))
	}
	if p.game.Label.Practice && p.mode().Daily {
		lines = append(lines, s.Say("Practice: only a day's first try counts"))
	} else if p.game.Label.Practice {
		lines = append(lines, s.Say("Practice: this game is not ranked"))
	}
	if result.Share != "" {
		lines = append(lines, s.describeShare(p.mode(), p.shareLine()))
	}
	return lines
}

// describeShare shows the start of a game's line to copy, after the mode's word for it.
func (s *Shell) describeShare(mode *engine.Mode, share string) string {
	runes := []rune(share)
	if len(runes) > maxShareShown {
		share = string(runes[:maxShareShown-1]) + "…"
	}
	if mode.ShareLabel == "" {
		return share
	}
	return s.Say("%s: %s", s.Translate(mode.ShareLabel), share)
}

func (p *play) resultKeys() []view.KeyHint {
	s := p.shell
	anyKey := s.keyHint(engine.KeyEnter, p.goOnLabel())
	anyKey.Keys = s.Say("Any key")
	keys := []view.KeyHint{anyKey}
	if p.driver.Status() != components.Won {
		keys = append(keys, p.actionHint(engine.Undo, s.Say("undo"))...)
	} else if p.mode().Levels != nil {
		keys = append(keys, p.actionHint(engine.Restart, s.Say("restart"))...)
	}
	if p.driver.Status().Over() {
		keys = append(keys, s.reviewHint(p.game.Entry)...)
	}
	if p.canShare() {
		keys = append(keys, s.shareHint())
	}
	return append(keys, s.keyHint(engine.KeyEsc, s.Say("menu")))
}
