package app

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"puyo64/app/internal/languages"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/share"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/intake"
	"puyo64/internal/program"
	"puyo64/internal/replay"
	"puyo64/lang"
	"puyo64/textfile"
)

// launch is the first screen that a config asks for: a replay, something to open, a game, or else the main menu.
type launch struct {
	config  *Config
	library *library.Library
	entry   *library.Entry
	replay  *replay.Game
	opened  *intake.Item
	warning error // about a file that was read all the same
}

// planLaunch checks a config, and reads the files that it names.
func planLaunch(config *Config, lib *library.Library) (*launch, error) {
	l := &launch{config: config, library: lib}
	err := l.checkLanguage()
	if err != nil {
		return nil, err
	}
	if config.Join != "" || config.Anyone {
		return l, config.checkJoin()
	}
	if config.Open != "" {
		return l, l.readOpened()
	}
	if config.ReplayFile != "" {
		return l, l.readReplay()
	}
	for _, step := range []func() error{l.findMode, l.readRules, l.readLevels, l.chooseOptions, l.checkLevel} {
		err := step()
		if err != nil {
			return nil, err
		}
	}
	return l, nil
}

// load returns a file that the config names, or the one that a link holds.
func (l *launch) load(name string) ([]byte, error) {
	data, err := program.Load(name, os.Stdin, l.config.Modes)
	l.warning = cmp.Or(l.warning, program.InFile(name, textfile.Warning(data)))
	return data, err
}

// readOpened gives a file to the mode that was asked for, or else to any that can play it.
func (l *launch) readOpened() error {
	c := l.config
	if c.choosesGame() || c.LevelsFile != "" || c.RulesFile != "" || c.ReplayFile != "" {
		return program.Usagef("--open goes with no other file, and no --level, --option or --with")
	}
	err := l.findMode()
	if err != nil {
		return err
	}
	modes := c.Modes
	if l.entry != nil {
		modes = []engine.Mode{l.entry.Mode}
	}
	item, err := program.Sort(c.Open, os.Stdin, modes)
	l.opened = &item
	return program.InFile(c.Open, err)
}

// checkLanguage also accepts a whole locale, such as "ko_KR", and leaves its tag in the config.
func (l *launch) checkLanguage() error {
	c := l.config
	tags := languages.Tags(c.Modes)
	if c.Language != "" && !slices.Contains(tags, languages.TagOf(c.Language)) {
		return program.Usagef("there is no language %.30q: use one of %v", c.Language, tags)
	}
	c.Language = languages.TagOf(c.Language)
	return nil
}

func (l *launch) readReplay() error {
	c := l.config
	if c.Mode != "" || c.Seed != nil || c.choosesGame() || c.LevelsFile != "" || c.RulesFile != "" {
		return program.Usagef("a replay carries its own mode, seed, rules and level: give --replay alone")
	}
	data, err := l.load(c.ReplayFile)
	if err != nil {
		return program.InFile(c.ReplayFile, err)
	}
	game, err := replay.Verify(data, c.Modes)
	l.replay = &game
	return program.InFile(c.ReplayFile, err)
}

func (l *launch) findMode() error {
	c := l.config
	l.entry = l.library.Find(c.Mode)
	switch {
	case l.entry != nil:
		return nil
	case c.Mode != "":
		return program.Usagef("there is no mode %.30q: use one of %s", c.Mode, modeIDs(c.Modes))
	case c.RulesFile != "" && c.LevelsFile != "":
		return program.Usagef("give --rules or --levels, not both")
	}
	return nil
}

func modeIDs(modes []engine.Mode) string {
	var ids []string
	for _, mode := range modes {
		ids = append(ids, mode.ID)
	}
	return strings.Join(ids, ", ")
}

// modesFor returns the modes that can take a flag's file: the one asked for, or else any.
func (l *launch) modesFor(flag string, takes func(*library.Entry) bool) ([]*library.Entry, error) {
	var modes []*library.Entry
	for _, entry := range l.library.Modes {
		if takes(entry) && (l.entry == nil || l.entry == entry) {
			modes = append(modes, entry)
		}
	}
	if len(modes) == 0 {
		return nil, program.Usagef("%s is not for %s", flag, cmp.Or(l.entry, l.library.Modes[0]).Name)
	}
	return modes, nil
}

func (l *launch) readRules() error {
	path := l.config.RulesFile
	if path == "" {
		return nil
	}
	modes, err := l.modesFor("--rules", func(entry *library.Entry) bool { return entry.TakesRules })
	if err != nil {
		return err
	}
	data, err := l.load(path)
	if err == nil {
		err = modes[0].UseRules(data)
	}
	return program.InFile(path, err)
}

func (l *launch) readLevels() error {
	path := l.config.LevelsFile
	if path == "" {
		return nil
	}
	modes, err := l.modesFor("--levels", (*library.Entry).TakesLevels)
	if err != nil {
		return err
	}
	data, err := l.load(path)
	if err == nil {
		l.entry, err = library.UseLevels(modes, data)
	}
	return program.InFile(path, err)
}

func (l *launch) chooseOptions() error {
	if l.entry == nil {
		if l.config.choosesGame() {
			return program.Usagef("--level, --option and --with need a --mode")
		}
		return nil
	}
	options, err := l.entry.FillOptions(l.config.Options)
	if err != nil {
		return program.Usagef("%w", err)
	}
	l.entry.Chosen = options
	l.entry.ChosenTwists, err = program.Twists(l.config.Modes, l.entry.Mode, l.config.With)
	return err
}

func (l *launch) checkLevel() error {
	level := l.config.Level
	switch {
	case level == 0:
		return nil
	case l.entry.Levels == nil:
		return program.Usagef("%s has no levels", l.entry.Name)
	case level < 0 || level > len(l.entry.LevelList()):
		return program.Usagef("there is no level %d: choose from 1 to %d", level, len(l.entry.LevelList()))
	}
	return nil
}

// modeID returns the ID of the mode to start in, or nothing.
func (l *launch) modeID() string {
	if l.entry == nil {
		return ""
	}
	return l.entry.ID
}

// show takes a shell from its main menu to the first screen.
func (l *launch) show(shell *ui.Shell) error {
	if l.warning != nil {
		shell.Notify(shell.Explain(l.warning))
	}
	switch {
	case l.config.Join != "", l.config.Anyone:
		return shell.Try(to.Room{Link: l.config.Join, Anyone: l.config.Anyone})
	case l.opened != nil:
		return share.Open(shell, *l.opened, program.Title(l.config.Open), program.IsLink(l.config.Open))
	case l.replay != nil:
		return shell.Try(to.Replay{Game: *l.replay})
	case l.entry == nil:
		return nil
	case l.entry.Trainer != nil && !l.config.Inspect: // the inspector is given a single puzzle
		return shell.Try(to.Practice{Entry: l.entry, Skill: l.entry.Chosen[engine.SkillOption]})
	case len(l.entry.LevelList()) == 0:
		return shell.Try(to.Launch{Entry: l.entry})
	}
	return l.showLevel(shell)
}

// showLevel starts the level that was asked for, or else the one to go on with. It gives notice
// of any other that is broken.
func (l *launch) showLevel(shell *ui.Shell) error {
	levels := l.entry.LevelList()
	number := l.config.Level
	if number == 0 {
		number = l.library.LevelToPlay(l.entry)
	}
	if levels[number-1].Err != nil {
		return l.levelError(number)
	}
	broken := slices.IndexFunc(levels, func(level engine.Level) bool { return level.Err != nil })
	if broken >= 0 {
		shell.Notify(shell.Explain(l.levelError(broken + 1)))
	}
	return shell.Try(to.Launch{Entry: l.entry, Level: number})
}

func (l *launch) levelError(number int) error {
	cause := l.entry.LevelList()[number-1].Err
	return program.InFile(l.config.LevelsFile, lang.Errorf("level %d: %w", number, cause))
}
