package store

import (
	"encoding/json"
	"maps"
	"path"
	"slices"

	"puyo64/internal/envelope"
	"puyo64/internal/replay"
	"puyo64/lang"
)

var exportFormat = envelope.Format{Name: "puyo64-progress", Version: 1}

// exportFile is all of a player's progress in one file. Each part is a whole file with a version
// of its own. The secret is left out, because the file may be passed around.
type exportFile struct {
	Records   json.RawMessage    `json:"records"`
	Seen      json.RawMessage    `json:"seen,omitempty"`
	Pupils    json.RawMessage    `json:"pupils,omitempty"`
	Practice  []json.RawMessage  `json:"practice,omitempty"` // a log for each pupil
	Replays   []json.RawMessage  `json:"replays"`
	Saves     []json.RawMessage  `json:"saves"`
	Settings  string             `json:"settings"`
	Documents []exportedDocument `json:"documents"`
}

type exportedDocument struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Text string `json:"text"`
}

// IsExport reports whether a file is meant for [Store.Import].
func IsExport(data []byte) bool { return exportFormat.Names(data) }

// Export returns the player's progress as one file, with whatever could not yet be written.
func (s *Store) Export() ([]byte, error) {
	s.Refresh()
	settings, _ := withSettings([]byte(newSettingsFile), s.settings) // a new file can always be changed
	file := exportFile{Settings: string(settings)}
	var err error
	file.Records, err = s.records.encode()
	if err != nil {
		return nil, err
	}
	file.Seen, err = s.seen.encode()
	if err != nil {
		return nil, err
	}
	if len(s.roster.Names) > 0 {
		file.Pupils, err = rosterFormat.Seal(s.roster)
	}
	if err != nil {
		return nil, err
	}
	file.Practice, err = s.exportPractice()
	if err != nil {
		return nil, err
	}
	file.Replays, err = encodeGames(s.recordedGames())
	if err != nil {
		return nil, err
	}
	file.Saves, err = encodeGames(s.saves)
	if err != nil {
		return nil, err
	}
	file.Documents, err = s.exportDocuments()
	if err != nil {
		return nil, err
	}
	data, err := exportFormat.Seal(file)
	if len(data) > MaxFileBytes {
		return nil, lang.Errorf("your progress %w", ErrTooLarge)
	}
	return data, err
}

// recordedGames returns the replays of the records. An entry whose replay is lost goes without.
func (s *Store) recordedGames() []replay.Game {
	var games []replay.Game
	for _, name := range slices.Sorted(maps.Keys(s.records.neededReplays())) {
		game, err := s.Replay(Entry{Replay: name})
		if err == nil {
			games = append(games, game)
		}
	}
	return games
}

func encodeGames(games []replay.Game) ([]json.RawMessage, error) {
	var files []json.RawMessage
	for _, game := range games {
		data, err := game.Encode()
		if err != nil {
			return nil, err
		}
		files = append(files, data)
	}
	return files, nil
}

func (s *Store) exportDocuments() ([]exportedDocument, error) {
	var documents []exportedDocument
	for _, file := range s.documentFiles() {
		kind, name := path.Base(path.Dir(file)), path.Base(file)
		if path.Dir(file) != documentFolder(kind) {
			continue // it is in a folder of the player's own making
		}
		text, err := s.Document(kind, name)
		if err != nil {
			return nil, lang.Errorf("%s: %w", file, err)
		}
		documents = append(documents, exportedDocument{Kind: kind, Name: name, Text: text})
	}
	return documents, nil
}
