package play

import (
	"slices"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// choosing is the menu of a choice on which the game below it waits.
type choosing struct {
	ui.Menu
	game  *screen
	guard ResultGuard
}

// awaitedChoice returns the choice on which the running game waits, if there is one.
func (p *screen) awaitedChoice() (engine.Choice, bool) {
	if p.Mode().Choice == nil || !p.Driver.IsRunning() {
		return engine.Choice{}, false
	}
	return p.Mode().Choice(p.Driver.World(), p.shell.Language)
}

// offerChoice shows the choice on which the game waits, if there is one.
func (p *screen) offerChoice() {
	s := p.shell
	choice, isOpen := p.awaitedChoice()
	if !isOpen || s.Top() != ui.Screen(p) {
		return
	}
	p.Driver.ClearQueues()
	p.forgetAdvice()
	p.Save()
	p.Look()
	c := &choosing{game: p, guard: GuardResult(s.Now())}
	c.Menu = ui.Menu{Shell: s, Title: choice.Title, Subtitle: choice.Text, Decorate: c.decorate}
	c.Build = func() []ui.Item {
		items := make([]ui.Item, len(choice.Items))
		for i, item := range choice.Items {
			items[i] = ui.Item{Item: item, Choose: func() { c.answer(i) }}
		}
		return items
	}
	s.Open(c)
}

func (c *choosing) answer(item int) {
	s, p := c.Shell, c.game
	admitted := c.guard.Admit(false, s.Now())
	if !admitted || p.catchUp() {
		return
	}
	s.Back()
	p.forgetAdvice()
	p.Move(input.Intent{Action: engine.Answer(item)})
	p.offerChoice()
}

// Interpret gives a key its meaning in the game too, unless a menu has a use for it.
func (c *choosing) Interpret(key engine.Key) input.Intent {
	intent := ui.MenuIntent(key)
	if !slices.Contains(menuKeys, intent.Key) {
		intent.Action = c.game.MeaningOf(key).Action
	}
	return intent
}

var menuKeys = []engine.Key{engine.KeyUp, engine.KeyDown, engine.KeyLeft, engine.KeyRight, engine.KeyEnter, engine.KeySpace, engine.KeyEsc}

func (c *choosing) Act(intent input.Intent) {
	p := c.game
	switch {
	case intent.Key == engine.KeyEsc:
		c.Shell.Back()
		p.leave()
	case intent.Action == engine.Hint:
		if !p.catchUp() {
			p.hint()
		}
	case intent.Key == badgesKey && len(p.badgeHints()) > 0:
		p.explainBadges()
	default:
		c.Menu.Act(intent)
	}
}

func (c *choosing) decorate(picture *view.Screen) {
	p, back := c.game, len(picture.Keys)-1
	picture.Keys[back].Label = c.Shell.Say("menu")
	picture.Keys = slices.Insert(picture.Keys, back, slices.Concat(p.badgeHints(), p.ActionHint(engine.Hint, c.Shell.Say("hint")))...)
	picture.Notice = p.hintWords()
}
