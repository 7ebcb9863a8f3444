package sokoban

import (
	"cmp"
	_ "embed"
	"fmt"

	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/variants/sokoban/internal/collection"
)

//go:embed levels.sok
var builtIn string

func levels(file []byte) ([]engine.Level, error) {
	ours := file == nil
	if ours {
		file = []byte(builtIn)
	}
	found, err := collection.Parse(file)
	if err != nil {
		return nil, err
	}
	all := make([]engine.Level, len(found))
	for i, level := range found {
		title := cmp.Or(level.Title, fmt.Sprint("Level ", i+1))
		all[i] = engine.Level{Title: title, Author: level.Author, Err: level.Err, Translatable: ours}
		all[i].Cells = level.Board.Columns * level.Board.Rows
		if level.Err == nil {
			all[i].Text = level.String()
		}
	}
	return all, nil
}

// parseLevel returns the first level of a text, or the starter level if there is no text.
func parseLevel(text string) (collection.Level, error) {
	return collection.ParseOne(cmp.Or(text, builtIn))
}

// identify returns a level's board, without its title, author or par.
func identify(text string) string {
	level, err := parseLevel(text)
	if err != nil {
		return text
	}
	return level.Board.String()
}

// Size is how large a level is, scenery included.
type Size struct{ Columns, Rows, Boxes int }

// Measure returns the size of one of the mode's levels, or why it cannot be played.
func Measure(level engine.Level) (Size, error) {
	if level.Err != nil {
		return Size{}, level.Err
	}
	parsed, err := parseLevel(level.Text)
	return Size{parsed.Board.Columns, parsed.Board.Rows, parsed.Board.Count(board.Box)}, err
}
