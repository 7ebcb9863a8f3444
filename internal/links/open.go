package links

import (
	"cmp"
	"slices"
	"time"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/lang"
	"puyo64/textfile"
)

// Decode opens the first link in a text. What it returns can be played by one of the modes, and its games have been
// verified.
func Decode(text string, modes []engine.Mode) (Content, error) {
	found := Find(text)
	if len(found) == 0 {
		return Content{}, ErrNoLink
	}
	return found[0].Open(modes, &Budget{})
}

// Peek returns what a link claims to hold, without the work of checking it. Use it only to choose a link to open.
func (f Found) Peek() (Content, error) { return f.unpack(&Budget{}) }

func (f Found) unpack(budget *Budget) (Content, error) {
	packed, err := unspell(f.Code)
	if err != nil {
		return Content{}, err
	}
	data, err := inflate(packed, budget)
	if err != nil {
		return Content{}, err
	}
	return unpack(data)
}

// Open is [Decode] for one of the links that share a budget. Each step is paid for before it is taken.
func (f Found) Open(modes []engine.Mode, budget *Budget) (Content, error) {
	budget.nextLink()
	c, err := f.unpack(budget)
	if err != nil {
		return Content{}, err
	}
	mode, err := c.FindMode(modes)
	if err != nil {
		return Content{}, err
	}
	if c.Kind != Replay && c.Kind != Challenge {
		err = c.checkText(mode, budget)
		if err != nil {
			return Content{}, err
		}
	}
	for n, claimed := range c.Games {
		c.Games[n], err = play(claimed, mode, budget)
		if err != nil {
			return Content{}, err
		}
	}
	if c.Kind == Challenge {
		return c, c.checkChallenge(mode)
	}
	return c, nil
}

// FindMode returns the mode that the content is for.
func (c Content) FindMode(modes []engine.Mode) (engine.Mode, error) {
	mode, found := engine.FindMode(modes, c.Mode)
	if !found {
		return engine.Mode{}, lang.Errorf("it is for the mode %.40q, which this program does not have", c.Mode)
	}
	return mode, nil
}

// AsChallenge returns a replay as a challenge, or says why it cannot be one.
func (c Content) AsChallenge(modes []engine.Mode) (Content, error) {
	mode, err := c.FindMode(modes)
	if err != nil {
		return Content{}, err
	}
	if c.Kind != Replay && c.Kind != Challenge {
		return Content{}, lang.Errorf("only a replay can be a challenge")
	}
	c.Kind = Challenge
	return c, c.checkChallenge(mode)
}

func (c Content) checkChallenge(mode engine.Mode) error {
	if mode.Duel.Enabled || c.Games[0].Result.Rank == nil {
		return lang.Errorf("a challenge needs a game for one, with a result to beat")
	}
	return nil
}

// play returns the whole of a game of which a link has only the setup, the presses and the ending.
func play(claimed replay.Game, mode engine.Mode, budget *Budget) (replay.Game, error) {
	err := budget.spend(readingCost(claimed.Setup.Text))
	if err != nil {
		return replay.Game{}, err
	}
	session, err := engine.NewSession(mode, claimed.Setup)
	if err != nil {
		budget.forfeit()
		return replay.Game{}, lang.Errorf("its rules or level cannot be played: %w", err)
	}
	err = budget.pay(claimed.Cost(session))
	if err != nil {
		return replay.Game{}, err
	}
	for session.Tick() < claimed.Ticks && !session.Status().Over() {
		if !budget.Poll() {
			return replay.Game{}, replay.ErrStopped
		}
		session.PlayTo(min(session.Tick()+replay.Stride, claimed.Ticks), claimed.Presses)
	}
	err = budget.spend(time.Duration(session.Searched()) * positionCost)
	if err != nil {
		return replay.Game{}, err
	}
	game := replay.Of(session, claimed.Label)
	sameEnding := game.Ticks == claimed.Ticks && game.Digest == claimed.Digest && game.Score == claimed.Score
	if !sameEnding || !slices.Equal(game.Presses, claimed.Presses) {
		return replay.Game{}, lang.Errorf("it holds a game that does not play as it was recorded")
	}
	return game, nil
}

// checkText says why a mode cannot play the content's rules or levels.
func (c *Content) checkText(mode engine.Mode, budget *Budget) error {
	err := budget.spend(readingCost(c.Text))
	if err != nil {
		return err
	}
	if c.Kind == Rules {
		return cmp.Or(budget.pay(rulesCost), c.CheckRules(mode))
	}
	levels, err := c.ReadLevels(mode)
	if err != nil {
		budget.forfeit()
		return err
	}
	var boards, texts time.Duration
	for _, level := range levels {
		boards += time.Duration(level.Cells) * cellCost
		texts += readingCost(level.Text)
	}
	if c.Kind == Levels {
		return budget.pay(boards)
	}
	for _, game := range c.Games {
		texts += readingCost(game.Setup.Text)
	}
	return budget.pay(2*boards + texts) // A report reads each level, and each game's level, once more.
}

// CheckRules says why a mode cannot play by the content's text.
func (c Content) CheckRules(mode engine.Mode) error {
	if !mode.TakesRules {
		return lang.Errorf("it holds rules, and %s takes none", mode.Name)
	}
	_, err := engine.NewSession(mode, engine.Setup{Text: c.Text})
	return err
}

// collection is a text as a mode has read it.
type collection struct {
	mode, text string
	levels     []engine.Level
}

// ReadLevels returns the content's collection, with an error unless one level at least can be played. The content
// remembers it, because a large one is slow to read.
func (c *Content) ReadLevels(mode engine.Mode) ([]engine.Level, error) {
	if c.read != nil && c.read.mode == mode.ID && c.read.text == c.Text {
		return c.read.levels, nil
	}
	if mode.Levels == nil {
		return nil, lang.Errorf("it holds levels, and %s has none", mode.Name)
	}
	var file []byte // nil asks for the built-in levels
	if c.Text != "" {
		file = []byte(c.Text)
	}
	levels, err := mode.Levels(file)
	switch {
	case err != nil:
		return nil, err
	case len(levels) == 0:
		return nil, lang.Errorf("it has no levels")
	case !slices.ContainsFunc(levels, func(level engine.Level) bool { return level.Err == nil }):
		return levels, lang.Errorf("level %d: %w", 1, levels[0].Err)
	}
	c.read = &collection{mode: mode.ID, text: c.Text, levels: levels}
	return levels, nil
}

// MaxTitle is the most letters in a title or a name that a link is trusted with.
const MaxTitle = 60

// shortLine makes a name or a title harmless to show.
func shortLine(text string) string { return textfile.Name(text, MaxTitle) }
