// Package simulate has bots play many games through the real systems, on all cores.
package simulate

import (
	"errors"
	"fmt"
	"strings"

	"puyo64/engine"
	"puyo64/systems"
)

// Plan is a set of games. Game i, from 0, is dealt by Seed + i, whichever core plays it.
type Plan struct {
	Mode     engine.Mode
	Options  map[string]string
	Twists   []string
	Rules    string   // the text of a rules file
	Players  []Player // one for each world
	Games    int
	Seed     uint64
	MaxPairs int // a game that lasts this long is stopped, and counted as unfinished
	// PicksAtRandom has the player answer a mode's choices by chance, and not by its judgement.
	PicksAtRandom bool
	// Keep, if it is set, is given each game when it has been played, from any goroutine.
	Keep func(*engine.Session) error
}

// ModeNamed returns the mode with an ID, if the bots can play it. An empty ID names the first that they can.
func ModeNamed(modes []engine.Mode, id string) (engine.Mode, error) {
	var ids []string
	for _, mode := range modes {
		if !dealsPairs(mode) {
			continue
		}
		if mode.ID == id || id == "" {
			return mode, nil
		}
		ids = append(ids, mode.ID)
	}
	if len(ids) == 0 {
		return engine.Mode{}, errors.New("has no game to name: the bots play only those that deal pairs")
	}
	return engine.Mode{}, notOneOf(id, ids)
}

// dealsPairs reports whether a mode is a game of numbers and operators that needs no level.
func dealsPairs(mode engine.Mode) bool {
	if mode.Levels != nil {
		return false
	}
	session, err := engine.NewSession(mode, engine.Setup{})
	return err == nil && session.World().Has(systems.Rules)
}

func notOneOf(name string, names []string) error {
	return fmt.Errorf("must be one of %s, not %.30q", strings.Join(names, ", "), name)
}
