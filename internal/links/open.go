package links

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/textfile/tomlfile"
)

// Decode reads the first link in a text, however a mail program has wrapped or quoted it. What it returns can be
// played by one of the modes, and its games have been verified. Its errors read on from "the link".
func Decode(text string, modes []engine.Mode) (Content, error) {
	packed, err := unspell(text)
	if err != nil {
		return Content{}, err
	}
	c, err := unpack(packed)
	if err != nil {
		return Content{}, err
	}
	mode, err := c.FindMode(modes)
	if err != nil {
		return Content{}, err
	}
	for n, claimed := range c.Games {
		c.Games[n], err = play(claimed, mode)
		if err != nil {
			return Content{}, err
		}
	}
	return c, c.check(mode)
}

// FindMode returns the mode that the content is for.
func (c Content) FindMode(modes []engine.Mode) (engine.Mode, error) {
	i := slices.IndexFunc(modes, func(mode engine.Mode) bool { return mode.ID == c.Mode })
	if i < 0 {
		return engine.Mode{}, lang.Errorf("is for the mode %.40q, which this program does not have", c.Mode)
	}
	return modes[i], nil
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
	return c, c.check(mode)
}

// play returns the whole of a game of which a link has only the setup, the presses and the ending.
func play(claimed replay.Game, mode engine.Mode) (replay.Game, error) {
	session, err := engine.NewSession(mode, claimed.Setup)
	if err != nil {
		return replay.Game{}, lang.Errorf("its rules or level cannot be played: %w", err)
	}
	session.PlayTo(claimed.Ticks, claimed.Presses)
	game := replay.Of(session, claimed.Label)
	sameEnding := game.Ticks == claimed.Ticks && game.Digest == claimed.Digest && game.Score == claimed.Score
	if !sameEnding || !slices.Equal(game.Presses, claimed.Presses) {
		return replay.Game{}, lang.Errorf("holds a game that does not play as it was recorded")
	}
	return game, nil
}

// check says why a mode cannot play the content.
func (c Content) check(mode engine.Mode) error {
	switch c.Kind {
	case Levels:
		_, err := c.levels(mode)
		return err
	case HandIn:
		_, err := c.Report(mode)
		return err
	case Challenge:
		if mode.Duel != nil || c.Games[0].Result.Rank == nil {
			return lang.Errorf("a challenge needs a game for one, with a result to beat")
		}
	case Rules:
		if !mode.TakesRules {
			return lang.Errorf("holds rules, and %s takes none", mode.Name)
		}
		_, err := engine.NewSession(mode, engine.Setup{Text: c.Text})
		return err
	}
	return nil
}

// levels returns the content's collection, of which one level at least can be played.
func (c Content) levels(mode engine.Mode) ([]engine.Level, error) {
	if mode.Levels == nil {
		return nil, lang.Errorf("holds levels, and %s has none", mode.Name)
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
	return levels, nil
}

// Open reads a link, a replay, a collection of levels or a rules file, whichever the data is. Levels and rules go to
// the first of the modes that can play them, and take their title from the file's name.
func Open(name string, data []byte, modes []engine.Mode) (Content, error) {
	text := textfile.Decode(data)
	switch {
	case strings.TrimSpace(text) == "":
		return Content{}, lang.Errorf("is empty")
	case begins(text):
		return Decode(text, modes)
	case isJSON(text):
		game, err := replay.Verify(data, modes)
		return Content{Kind: Replay, Mode: game.Mode, Games: []replay.Game{game}}, err
	}
	c, levelsErr := openLevels(text, modes)
	if c.Kind == "" {
		var rulesErr error
		c, rulesErr = openRules(name, data, modes)
		if c.Kind == "" {
			return openMention(text, modes, cmp.Or(rulesErr, levelsErr))
		}
	}
	c.Title = shortLine(strings.TrimSuffix(name, path.Ext(name)))
	return c, nil
}

// Carries reports whether a file is there for the sake of a link: it begins with one, or it is a saved message or
// shortcut that has one. A replay, levels or rules that mention a link do not, even if they are broken.
func Carries(name string, data []byte, modes []engine.Mode) bool {
	text := textfile.Decode(data)
	if begins(text) {
		return true
	}
	if !strings.Contains(text, "p64v") || !uncommentedCode.MatchString(text) || isJSON(text) {
		return false
	}
	levels, levelsErr := openLevels(text, modes)
	rules, rulesErr := openRules(name, data, modes)
	return levels.Kind == "" && rules.Kind == "" && levelsErr == nil && rulesErr == nil
}

func isJSON(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "{") }

// openLevels returns no content for a text that is no collection, and an error too if all its levels are broken.
func openLevels(text string, modes []engine.Mode) (Content, error) {
	var mistake error
	for _, mode := range modes {
		if mode.Tutorial {
			continue
		}
		c := Content{Kind: Levels, Mode: mode.ID, Text: text}
		levels, err := c.levels(mode)
		if err == nil {
			return c, nil
		}
		if len(levels) > 0 {
			mistake = cmp.Or(mistake, err)
		}
	}
	return Content{}, mistake
}

// openRules returns no content for a file that is no rules file, and an error too if it was meant as one.
func openRules(name string, data []byte, modes []engine.Mode) (Content, error) {
	settings, err := tomlfile.Parse(data)
	if len(settings) == 0 && !strings.EqualFold(path.Ext(name), ".toml") {
		return Content{}, nil
	}
	if err != nil {
		return Content{}, err
	}
	text, err := tomlfile.Decode(data)
	if err != nil {
		return Content{}, err
	}
	var mistake error
	for _, mode := range modes {
		c := Content{Kind: Rules, Mode: mode.ID, Text: text}
		err := c.check(mode)
		if err == nil {
			return c, nil
		}
		if mode.TakesRules {
			mistake = cmp.Or(mistake, err)
		}
	}
	return Content{}, mistake
}

// openMention reads a text that is no file of ours: a message with a link in it, or else a mistake.
func openMention(text string, modes []engine.Mode, mistake error) (Content, error) {
	if In(text) {
		return Decode(text, modes)
	}
	return Content{}, cmp.Or(mistake, ErrUnknown)
}

// ErrUnknown is for data that [Open] can make nothing of.
var ErrUnknown = lang.Errorf("is not a link, a replay, levels or rules")

// shortLine makes a name or a title harmless to show.
func shortLine(text string) string {
	const maxRunes = 60
	return strings.TrimSpace(fmt.Sprintf("%.*s", maxRunes, textfile.Printable(text)))
}
