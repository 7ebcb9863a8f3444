package online

import (
	"puyo64/engine"
	"puyo64/lang"
)

// errServerLacksTwists is for a server that would make a plain room of one that was asked for with twists.
var errServerLacksTwists = lang.Errorf("That server is too old for twists. Choose none, or ask its host to update it.")

// checkTwists names a twist of the game that none of this program's modes can play. Any other fault
// is found when a match begins.
func (g *Game) checkTwists(modes []engine.Mode) error {
	mode, found := engine.FindMode(modes, g.Mode)
	for _, id := range g.Twists {
		if found && !mode.Offers(id) {
			return lang.Errorf("That room has the twist %.40q, which this game lacks. Update it to join.", id)
		}
	}
	return nil
}

// checkRoom says why the client cannot stay in the room that it has just heard of.
func (c *Client) checkRoom() error {
	if c.game != nil {
		return c.game.checkTwists(c.config.Modes)
	}
	if c.config.Game != nil && len(c.config.Game.Twists) > 0 { // Every server that knows twists says what a room plays.
		return errServerLacksTwists
	}
	return nil
}
