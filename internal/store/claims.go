package store

import (
	"fmt"
	"hash/crc32"
	"strings"
	"sync"

	"puyo64/internal/replay"
)

// claim is what this copy of the game knows of a save's file. If the file holds anything else,
// another copy has played on with the same game, and this copy must leave the file alone.
type claim struct {
	id   string // of the game in the file, which is a new one once the two copies have parted
	file string
	play string // the [playOf] the game in the file; empty if there is no file
}

// claims are the claims on saves, by the ID that the caller knows each game by.
type claims struct {
	mu   sync.Mutex
	byID map[string]claim
}

func (c *claims) get(id string) claim {
	c.mu.Lock()
	defer c.mu.Unlock()
	known, ok := c.byID[id]
	if !ok {
		return claim{id: id, file: saveFile(id)}
	}
	return known
}

func (c *claims) set(id string, known claim) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byID == nil {
		c.byID = map[string]claim{}
	}
	c.byID[id] = known
}

// playOf tells apart the states that a game's save goes through.
func playOf(game *replay.Game) string { return fmt.Sprintf("%08x", game.Signature()) }

// branchID names a game that has parted from another of the same ID. The same reason gives the same name.
func branchID(id, reason string) string {
	const maxStem = 70 // leaves room in an ID for the suffix, and in a replay's name for its own
	suffix := fmt.Sprintf("-%08x", crc32.ChecksumIEEE([]byte(reason)))
	if strings.HasSuffix(id, suffix) {
		return id
	}
	return id[:min(len(id), maxStem)] + suffix
}

// renamed returns a game under another ID. Only the game that it parted from can be a day's first try.
func (s *Store) renamed(game replay.Game, id string) replay.Game {
	if id != game.ID && s.modes[game.Mode].Daily {
		game.Practice = true
	}
	game.ID = id
	return game
}
