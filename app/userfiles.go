package app

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/internal/program"
	"puyo64/textfile"
)

// candidates returns the modes that can take a file: the one asked for, or else any.
func (a *App) candidates(asked *shelved, flag string, takes func(*shelved) bool) ([]*shelved, error) {
	games := slices.DeleteFunc(slices.Clone(a.shelf), func(g *shelved) bool { return !takes(g) || asked != nil && g != asked })
	if len(games) == 0 {
		return nil, program.Usagef("%s is not for %s", flag, cmp.Or(asked, a.shelf[0]).Name)
	}
	return games, nil
}

func (a *App) loadRules(asked *shelved) error {
	games, err := a.candidates(asked, "--rules", func(g *shelved) bool { return g.TakesRules })
	if err != nil {
		return err
	}
	data, err := program.Read(a.config.RulesFile, os.Stdin)
	if err == nil {
		games[0].rules = textfile.Decode(data)
		_, err = engine.NewSession(games[0].Mode, games[0].setup(0))
	}
	return program.InFile(a.config.RulesFile, err)
}

// loadLevels gives the file to the first mode that finds levels in it.
func (a *App) loadLevels(asked *shelved) (*shelved, error) {
	games, err := a.candidates(asked, "--levels", func(g *shelved) bool { return g.Levels != nil && !g.Tutorial })
	if err != nil {
		return nil, err
	}
	data, err := program.Read(a.config.LevelsFile, os.Stdin)
	if err != nil {
		return nil, program.InFile(a.config.LevelsFile, err)
	}
	var refusals []string
	for _, game := range games {
		levels, err := game.Levels(append([]byte{}, data...)) // never nil, which asks for the built-in ones
		if err == nil && len(levels) > 0 {
			game.levels = levels
			return game, nil
		}
		refusals = append(refusals, fmt.Sprintf("as %s, %v", game.Name, cmp.Or(err, errors.New("it has no levels"))))
	}
	return nil, program.InFile(a.config.LevelsFile, errors.New(strings.Join(refusals, "; ")))
}
