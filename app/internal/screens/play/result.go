package play

import (
	"cmp"
	"slices"
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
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

// ResultGuard keeps the keys that were meant for the game from dismissing its result.
type ResultGuard struct {
	seenAt   time.Duration // from then on a key can be an answer
	restedAt time.Duration // and from then on a key that plays the game can
}

// GuardResult returns the guard of a result that comes up now.
func GuardResult(now time.Duration) ResultGuard { return ResultGuard{seenAt: now + resultInputDelay} }

// notePlay notes a key that plays the game.
func (g *ResultGuard) notePlay(now time.Duration) { g.restedAt = now + keyRest }

// Admit notes a key, and reports whether it answers the result.
func (g *ResultGuard) Admit(playsGame bool, now time.Duration) bool {
	if playsGame && now < g.restedAt {
		g.notePlay(now)
		return false
	}
	return now >= g.seenAt
}

func (p *screen) showResult() {
	until := p.shell.Now() + resultInputDelay
	p.result = ResultGuard{seenAt: until, restedAt: max(until, p.result.restedAt)}
	p.Driver.ClearQueues()
	p.shell.NewScene()
	p.Save()
	if p.Driver.Status().Over() {
		p.shell.KeepShareLine(p.shareLine())
	}
}

func (p *screen) answerResult(intent input.Intent) {
	if intent.Key.IsModifier() { // it begins a shortcut, such as for a screenshot, and is not "any key"
		return
	}
	admitted := p.result.Admit(p.IsMove(intent), p.shell.Now())
	if !admitted {
		return
	}
	if intent.Key == offer.ShareKey && p.canShare() {
		p.shell.Go(to.ShareGame{Entry: p.Entry, Game: replay.Of(p.Session, p.Label)})
		return
	}
	if offer.AsksForReview(intent, p.Entry) && p.Driver.Status().Over() {
		p.shell.Go(to.Review{Game: replay.Of(p.Session, p.Label), Player: p.Driver.World().Player()})
		return
	}
	if intent.Key == sendKey && p.canSend() {
		p.shell.Go(to.DailyBoard{Entry: p.Entry, Day: p.Day()})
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
		p.answerAnyKey()
	}
}

// restartFromResult starts again, except after a stage, where the game is not over and any key goes on.
func (p *screen) restartFromResult() {
	if p.Driver.Status() == components.Cleared && p.Mode().Levels == nil {
		p.answerAnyKey()
		return
	}
	p.navigate(engine.Restart)
}

// answerAnyKey does what "any key" does.
func (p *screen) answerAnyKey() {
	status := p.Driver.Status()
	switch {
	case status == components.Cleared:
		p.shell.NewScene()
		p.Driver.Continue(p.shell.Now())
		if p.Mode().Countdown {
			p.countDown()
		}
		if !p.catchUp() {
			p.offerChoice()
		}
	case p.hasNextRung():
		p.climb()
	case status != components.Won || p.Mode().Levels == nil:
		p.navigate(engine.Restart)
	case p.HasNeighbour(+1):
		p.navigate(engine.NextLevel)
	case p.Entry.Origin.Kind == links.Levels:
		p.shell.Go(to.EndOfSet{Entry: p.Entry})
	default:
		p.shell.Go(to.Home{})
	}
}

// anyKeyLabel names what answerAnyKey will do.
func (p *screen) anyKeyLabel() string {
	s, status := p.shell, p.Driver.Status()
	switch {
	case status == components.Cleared:
		return s.Say("continue")
	case p.hasNextRung():
		return p.nextRungLabel()
	case p.Mode().Levels == nil:
		return s.Say("new game")
	case status != components.Won:
		return s.Say("try again")
	case p.HasNeighbour(+1):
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

// Mood returns the mood of the dialog for a game that has stopped.
func Mood(status components.Status) view.Mood { return verdicts[status].Mood }

func (p *screen) resultDialog(banner view.Banner) *view.Dialog {
	s, status, result := p.shell, p.Driver.Status(), p.Session.Result()
	dialog := verdicts[status]
	dialog.Title = cmp.Or(banner.Title, s.Translate(dialog.Title))
	dialog.Lines = slices.Clone(banner.Lines)
	switch {
	case banner.Setback:
		dialog.Mood = view.Sad
	case status == components.Lost && p.Keys.IsForTwo(): // the other person has won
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

// recordLines say what a finished game means for the records.
func (p *screen) recordLines(result engine.Result) []string {
	s := p.shell
	lines := append(p.challengeLines(result), p.parLines()...)
	if p.Game.Best().Rank != nil && p.BeatsBest(result) {
		lines = append(lines, s.Say("A new best!"))
	}
	if p.Label.Practice && p.Mode().Daily {
		lines = append(lines, s.Say("Practice: only a day's first try counts"))
	} else if p.Label.Practice {
		lines = append(lines, s.Say("Practice: this game is not ranked"))
	}
	if result.Share != "" && p.Mode().ShareLabel == "" { // one that needs a label is for those who ask
		lines = append(lines, describe.UnaskedShare(s, p.Mode(), p.shareLine()))
	}
	if p.IsTry() && p.Game.Day().Equal(s.Library.Today().Time) {
		lines = append(lines, describe.NextDaily(s))
	}
	return lines
}

func (p *screen) resultKeys() []view.KeyHint {
	s := p.shell
	anyKey := s.KeyHint(engine.KeyEnter, p.anyKeyLabel())
	anyKey.Keys = s.Say("Any key")
	keys := []view.KeyHint{anyKey}
	if p.Driver.Status() != components.Won {
		keys = append(keys, p.ActionHint(engine.Undo, s.Say("undo"))...)
	} else if p.Mode().Levels != nil {
		keys = append(keys, p.ActionHint(engine.Restart, s.Say("restart"))...)
	}
	if p.Driver.Status().Over() {
		keys = append(keys, offer.ReviewHint(s, p.Entry)...)
	}
	if p.canSend() {
		keys = append(keys, s.KeyHint(sendKey, s.Say("send")))
	}
	if p.canShare() {
		keys = append(keys, offer.ShareHint(s))
	}
	return append(keys, s.KeyHint(engine.KeyEsc, s.Say("menu")))
}

// shareLine returns the line to copy of the game as it stands.
func (p *screen) shareLine() string {
	game := replay.Of(p.Session, p.Label)
	return describe.ShareLine(p.shell, game.Summary())
}

func (p *screen) canShare() bool { return p.isFreeAtEnd(offer.ShareKey) }

// sendKey leads from the result of a day's try to that day's board.
const sendKey engine.Key = "b"

func (p *screen) canSend() bool { return p.Counts() && p.isFreeAtEnd(sendKey) }

// isFreeAtEnd reports whether the game has ended, and a key means nothing else on a result.
func (p *screen) isFreeAtEnd(key engine.Key) bool {
	binding, _ := p.Keys.ForKey(key)
	return p.Driver.Status().Over() && (binding.Action == engine.None || binding.Action.InGame())
}
