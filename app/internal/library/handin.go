package library

import (
	"cmp"
	"slices"

	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/lang"
)

// Collection returns the entry's levels as the content of a link.
func (e *Entry) Collection() links.Content {
	c := links.Content{Kind: links.Levels, Mode: e.ID, Title: e.Name}
	if e.Origin.Kind == links.Levels {
		c.Title = cmp.Or(e.Origin.Title, e.Name)
		c.Text = e.Origin.Text
	}
	return c
}

// HandIn returns the entry's collection with the best game of each level that the player has solved. Each has the
// marks that the level's account gives it.
func (l *Library) HandIn(entry *Entry) (links.Content, error) {
	c := entry.Collection()
	c.Kind = links.HandIn
	tops := l.Tops()
	for i, level := range entry.LevelList() {
		best, solved := entry.Best(tops, i+1)
		if !solved || level.Err != nil {
			continue
		}
		game, err := l.Store.Replay(best)
		if err != nil {
			return c, lang.Errorf("level %d: %w", i+1, err)
		}
		if !slices.ContainsFunc(c.Games, func(other replay.Game) bool { return other.ID == game.ID }) {
			c.Games = append(c.Games, game)
		}
	}
	return c, nil
}
