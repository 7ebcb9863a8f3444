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
	if !admitted {
		return
	}
	s.Back()
	p.forgetAdvice()
	p.Move(input.Intent{Action: engine.Answer(item)})
	p.offerChoice()
}

func (c *choosing) Act(intent input.Intent) {
	switch {
	case intent.Key == engine.KeyEsc:
		c.Shell.Back()
		c.game.leave()
	case c.game.MeaningOf(intent.Key).Action == engine.Hint:
		c.game.hint()
	default:
		c.Menu.Act(intent)
	}
}

func (c *choosing) decorate(picture *view.Screen) {
	back := len(picture.Keys) - 1
	picture.Keys[back].Label = c.Shell.Say("menu")
	picture.Keys = slices.Insert(picture.Keys, back, c.game.ActionHint(engine.Hint, c.Shell.Say("hint"))...)
	picture.Notice = c.game.hintWords()
}
