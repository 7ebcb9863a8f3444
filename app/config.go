package app

import (
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens"
	"puyo64/app/internal/screens/dispatch"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/internal/pool"
	"puyo64/internal/store"
	"puyo64/view"
)

// Config is all that an app begins from. [Main] fills it from the command line.
type Config struct {
	Frontend Frontend
	Modes    []engine.Mode
	Home     string           // the folder for the player's files; empty for the platform's usual ones
	Guest    bool             // keep no files: records last as long as the app
	Now      func() time.Time // for dates only; nil for the system's clock
	Language string           // a tag such as "ko"; empty for that of the settings, or else of the system

	// Network reaches servers; nil for the real one.
	Network online.Network
	// Server is the URL of the only server that Network reaches, or empty if the player chooses.
	Server string
	// Bookmark is given the Join and Anyone that lead back to the player's place, each time they change.
	// If it is nil, a page keeps them in its address.
	Bookmark func(join string, anyone bool)
	// Searches is a pool that this app shares with others, as on a server; nil if it has the machine to itself.
	Searches *pool.Pool

	Join   string // a room's link, or its code on the player's server
	Anyone bool   // play a stranger; with Join, once there is no rival in that room
	Name   string // that others see online; it is kept in the settings

	Mode       string // the ID of the mode to start in; empty for the main menu
	Seed       *uint64
	Options    map[string]string
	With       []string // the values of --with; nil for the twists that were last chosen
	Level      int
	LevelsFile string
	RulesFile  string
	ReplayFile string
	Inspect    bool   // open every game and replay in the inspector
	Open       string // a link, or a file of any kind that a link can hold
}

// choosesGame reports whether the config has choices that only a new game of a mode can use.
func (c *Config) choosesGame() bool { return c.Level != 0 || len(c.Options) > 0 || c.With != nil }

// New opens the player's files and shows the first screen. It checks the config first, and touches no file if
// that is invalid.
func New(config Config) (*App, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	lib, err := library.New(config.Modes, config.Now)
	if err != nil {
		return nil, err
	}
	lib.Seed = config.Seed
	first, err := planLaunch(&config, lib)
	if err != nil {
		return nil, err
	}
	lib.Open(config.openStore(), library.Given{Mode: first.modeID(), Options: config.Options, Twists: config.With != nil})
	platform := config.Frontend.platform()
	platform.Inspects = config.Inspect
	platform.Language = config.Language
	platform.Brand = brandOf(config.Modes)
	platform.Online = config.online()
	if config.Searches != nil {
		platform.Searches = config.Searches.NewShare()
	}
	config.keepName(lib.Store)
	bindSecret(lib.Store, platform.Online.Server)
	shell := screens.New(lib, platform)
	err = first.show(shell)
	if err != nil {
		return nil, err
	}
	a := &App{library: lib, shell: shell, dispatcher: dispatch.New(shell)}
	a.keyboard = input.NewKeyboard(a.dispatcher, config.Frontend.Window)
	a.Advance(0)
	return a, nil
}

func (c *Config) openStore() *store.Store {
	if c.Guest {
		return store.InMemory(c.Modes...)
	}
	return store.Open(c.Home, c.Modes...)
}

// brandOf returns the first brand that any of the modes has, or else ours.
func brandOf(modes []engine.Mode) view.Brand {
	for _, mode := range modes {
		if mode.Brand != (view.Brand{}) {
			return mode.Brand
		}
	}
	return view.Brand{}
}
