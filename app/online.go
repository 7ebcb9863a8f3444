package app

import (
	"cmp"

	"puyo64/app/internal/screens/ui"
	"puyo64/internal/online"
	"puyo64/internal/online/network"
	"puyo64/internal/program"
	"puyo64/internal/store"
)

// online returns the way to servers. A page can reach only the one that it came from.
func (c *Config) online() ui.Online {
	if c.Bookmark == nil {
		c.Bookmark = network.Bookmark
	}
	return ui.Online{
		Bookmark: c.Bookmark,
		Network:  cmp.Or[online.Network](c.Network, network.Real{}),
		Server:   cmp.Or(c.Server, c.Frontend.Address),
	}
}

// checkJoin refuses a room that is no link or code, and flags that a room has no use for.
func (c *Config) checkJoin() error {
	if c.Mode+c.LevelsFile+c.RulesFile+c.ReplayFile+c.Open != "" || c.choosesGame() {
		return program.Usagef("a room has its own game: to choose one, make the room in the Online menu")
	}
	_, err := online.ParseRoom(c.Join, "the player's server")
	if err != nil && c.Join != "" {
		return program.Usagef("--join %.60q: %w", c.Join, err)
	}
	return nil
}

func (c *Config) keepName(files *store.Store) {
	name := online.CleanName(c.Name)
	if name != "" {
		files.ChangeSettings(func(settings *store.Settings) { settings.Name = name })
	}
}

// bindSecret tells the store which servers can be reached: only the given one, or any if that is empty.
func bindSecret(files *store.Store, onlyServer string) {
	if onlyServer != "" {
		files.KeepToOneServer()
		return
	}
	files.BindSecret(online.ServerOrDefault(files.Settings().Server))
}
