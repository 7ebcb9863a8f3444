package app

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"puyo64/engine"
	"puyo64/internal/program"
	"puyo64/internal/replay"
	"puyo64/internal/store"
)

// Config is all that an app begins from. [Main] fills it from the command line.
type Config struct {
	Frontend Frontend
	Modes    []engine.Mode
	Home     string           // the folder for the player's files; empty for the platform's usual ones
	Now      func() time.Time // for dates only; nil for the system's clock

	Mode       string // the ID of the mode to start in; empty for the main menu
	Seed       *uint64
	Options    map[string]string
	Level      int
	LevelsFile string
	RulesFile  string
	ReplayFile string
}

// New opens the player's files and shows the first screen.
func New(config Config) (*App, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	a := &App{config: config}
	if err := a.shelve(config.Modes); err != nil {
		return nil, err
	}
	begin, err := a.plan()
	if err != nil {
		return nil, err
	}
	a.store = store.Open(config.Home)
	a.store.CheckKeys(a.checkSlot)
	a.toMainMenu()
	if err := begin(); err != nil {
		return nil, err
	}
	a.Advance(0)
	return a, nil
}

func (a *App) shelve(modes []engine.Mode) error {
	if len(modes) == 0 {
		return errors.New("there is no mode to play")
	}
	for _, mode := range modes {
		if a.shelved(mode.ID) != nil {
			return fmt.Errorf("two modes have the ID %q: give a variant its own", mode.ID)
		}
		options, _ := mode.FillOptions(nil) // nothing chosen, nothing to refuse
		a.shelf = append(a.shelf, &shelved{Mode: mode, options: options})
	}
	return nil
}

// plan checks what was asked for and reads the files that it names, and returns how to begin.
func (a *App) plan() (begin func() error, err error) {
	c := &a.config
	if c.ReplayFile != "" {
		return a.planReplay()
	}
	game := a.shelved(c.Mode)
	if c.Mode != "" && game == nil {
		return nil, program.Usagef("there is no mode %.30q: use one of %v", c.Mode, modeIDs(c.Modes))
	}
	if c.RulesFile != "" && c.LevelsFile != "" && game == nil {
		return nil, program.Usagef("give --rules or --levels, not both")
	}
	if c.RulesFile != "" {
		if err := a.loadRules(game); err != nil {
			return nil, err
		}
	}
	if c.LevelsFile != "" {
		if game, err = a.loadLevels(game); err != nil {
			return nil, err
		}
	}
	if game == nil {
		if c.Level != 0 || len(c.Options) > 0 {
			return nil, program.Usagef("--level and --option need a --mode")
		}
		return func() error { return nil }, nil
	}
	if game.options, err = game.FillOptions(c.Options); err != nil {
		return nil, program.Usagef("%w", err)
	}
	if c.Level != 0 && game.Levels == nil {
		return nil, program.Usagef("%s has no levels", game.Name)
	}
	if count := len(game.levelList()); c.Level < 0 || c.Level > count {
		return nil, program.Usagef("there is no level %d: choose from 1 to %d", c.Level, count)
	}
	return func() error { return a.startAsAsked(game) }, nil
}

func (a *App) startAsAsked(game *shelved) error {
	if len(game.levelList()) == 0 {
		return a.start(game, game.setup(0))
	}
	number := a.config.Level
	if number == 0 {
		number = game.firstUnsolved(a.tops())
	}
	broken := func(i int) error {
		return program.InFile(a.config.LevelsFile, fmt.Errorf("level %d: %w", i+1, game.levels[i].Err))
	}
	if game.levels[number-1].Err != nil {
		return broken(number - 1)
	}
	if i := slices.IndexFunc(game.levels, func(l engine.Level) bool { return l.Err != nil }); i >= 0 {
		a.notify(broken(i).Error())
	}
	return a.start(game, game.setup(number))
}

func (a *App) planReplay() (begin func() error, err error) {
	c := &a.config
	if c.Mode != "" || c.Seed != nil || c.Level != 0 || c.LevelsFile != "" || c.RulesFile != "" || len(c.Options) > 0 {
		return nil, program.Usagef("a replay carries its own mode, seed, rules and level: give --replay alone")
	}
	data, err := program.Read(c.ReplayFile, os.Stdin)
	if err != nil {
		return nil, program.InFile(c.ReplayFile, err)
	}
	game, err := replay.Verify(data, c.Modes)
	return func() error { a.watch(game); return nil }, program.InFile(c.ReplayFile, err)
}

func modeIDs(modes []engine.Mode) (ids []string) {
	for _, mode := range modes {
		ids = append(ids, mode.ID)
	}
	return ids
}
