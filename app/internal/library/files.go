package library

import (
	"errors"
	"fmt"
	"strings"

	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/textfile/tomlfile"
)

// UseRules has the mode play by a rules file, unless it refuses the file.
func (e *Entry) UseRules(file []byte) error {
	text, err := tomlfile.Decode(file)
	if err != nil {
		return err
	}
	setup := e.Setup(0)
	setup.Text = text
	_, err = engine.NewSession(e.Mode, setup)
	if err != nil {
		return err
	}
	e.Rules = setup.Text
	return nil
}

// UseLevels gives a collection to the first of some modes that finds levels in it, and returns that mode.
func UseLevels(modes []*Entry, file []byte) (*Entry, error) {
	file = append([]byte{}, file...) // never nil, which asks for the built-in levels
	var refusals []string
	for _, entry := range modes {
		levels, err := entry.Levels(file)
		if err == nil && len(levels) == 0 {
			err = lang.Errorf("it has no levels")
		}
		if err == nil {
			entry.levels = levels
			entry.Origin = links.Content{Kind: links.Levels, Mode: entry.ID, Text: textfile.Decode(file)}
			return entry, nil
		}
		refusals = append(refusals, fmt.Sprintf("as %s, %v", entry.Name, err))
	}
	return nil, errors.New(strings.Join(refusals, "; "))
}
