package replay

import (
	"regexp"
	"slices"
)

// maxPlugins is the most IDs in a game's twists, and in its pool.
const maxPlugins = 1000

var pluginID = regexp.MustCompile(`^[a-z0-9-]{1,32}$`)

// NamesPlugins reports whether the game has twists or a pool. A reader that knows of neither would
// play it wrongly, so its file and its link must have a version that such a reader refuses.
func (g *Game) NamesPlugins() bool { return len(g.Setup.Twists) > 0 || len(g.Setup.Pool) > 0 }

// ArePluginIDs reports whether a list from outside could be a game's twists or pool in some program.
// If so, it is harmless to show.
func ArePluginIDs(ids []string) bool {
	return len(ids) <= maxPlugins && !slices.ContainsFunc(ids, func(id string) bool { return !pluginID.MatchString(id) })
}
