package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"puyo64/internal/envelope"
	"puyo64/internal/practice"
	"puyo64/internal/replay"
	"puyo64/lang"
)

// Imported counts what an import brought that was not there before.
type Imported struct {
	Games, Saves, Documents int
	Tries                   int // at practice
}

// progress is an export that has been read.
type progress struct {
	records   Records
	seen      accounts
	roster    roster
	practice  []practice.Log
	replays   []replay.Game
	saves     []replay.Game
	settings  Settings
	documents []exportedDocument
}

var errNoExport = lang.Errorf("is not a file of exported progress. Export, in Settings, makes one")

// Import merges an export into the store, and returns once it is written. Nothing on either side is
// lost, and importing a file again changes nothing. A file with any fault is refused whole.
func (s *Store) Import(data []byte) (Imported, error) {
	theirs, err := s.decodeExport(data)
	if err != nil {
		return Imported{}, err
	}
	s.Refresh()
	gamesBefore, documentsBefore := s.records.Games, len(s.documentFiles())
	s.admit(s.matchPupils(&theirs))
	err = s.keepGames(&theirs)
	if err != nil {
		return Imported{}, lang.Errorf("cannot be imported: %w", err)
	}
	var saves, tries int
	err = s.writeNow(func() {
		saves = s.importSaves(theirs.saves)
		tries = s.importPractice(theirs.practice)
		s.ChangeSettings(func(ours *Settings) { ours.adopt(theirs.settings) })
		shelf := s.newShelf()
		for _, document := range theirs.documents {
			shelf.add(document.Kind, document.Name, document.Text)
		}
	})
	if err != nil {
		return Imported{}, lang.Errorf("gave its records, but not all its saved games, settings and files: %w", err)
	}
	return Imported{
		Games:     s.records.Games - gamesBefore,
		Saves:     saves,
		Tries:     tries,
		Documents: len(s.documentFiles()) - documentsBefore,
	}, nil
}

// keepGames writes an export's accounts, records and replays. If they do not fit, it frees the room
// that the replays took.
func (s *Store) keepGames(theirs *progress) error {
	_, err := s.readRecords()
	err = cmp.Or(s.unusable, err, s.Flush())
	if err != nil {
		return err
	}
	replays := s.filesIn(replaysFolder)
	all := s.seen.merged(theirs.seen)
	err = s.writeNow(func() { s.apply(s.changeOfSeen(all)) })
	if err != nil {
		return err
	}
	s.loadSeen()
	err = s.writeNow(func() { s.importRecords(theirs) })
	if err == nil {
		return nil
	}
	needed := s.records.neededReplays()
	for _, game := range theirs.replays {
		name := replayName(&game)
		if !needed[name] && !slices.Contains(replays, replayFile(name)) {
			_ = s.files.remove(replayFile(name)) // the failed import is the news
		}
	}
	return err
}

// writeNow makes some changes and waits until they are written. Those that cannot be are taken back,
// so that the store shows nothing that it has not kept.
func (s *Store) writeNow(makeChanges func()) error {
	before := s.writer.pending()
	makeChanges()
	err := s.Flush()
	isLeft := slices.ContainsFunc(s.writer.pending(), func(c *change) bool { return !slices.Contains(before, c) })
	if !isLeft {
		return nil
	}
	s.writer.drop(before)
	s.Refresh()
	return cmp.Or(err, errLockHeld)
}

func (s *Store) decodeExport(data []byte) (progress, error) {
	if len(data) > MaxFileBytes {
		return progress{}, ErrTooLarge
	}
	var file exportFile
	err := exportFormat.Open(data, &file)
	if err != nil && !IsExport(data) && !errors.Is(err, envelope.ErrCutShort) {
		return progress{}, errNoExport
	}
	if err != nil {
		return progress{}, err
	}
	stored, err := s.decodeRecords(file.Records, false)
	if err != nil {
		return progress{}, lang.Errorf("holds a file of records that %w", err)
	}
	p := progress{records: stored.Records, documents: file.Documents}
	p.settings, _ = parseSettings([]byte(file.Settings)) // a setting that is unknown here is passed over
	if file.Seen != nil {
		p.seen, err = decodeAccounts(file.Seen)
	}
	if file.Pupils != nil && err == nil {
		p.roster, err = decodeRoster(file.Pupils)
	}
	if err != nil {
		return progress{}, lang.Errorf("holds a file of records that %w", err)
	}
	p.practice, err = decodePractice(file.Practice)
	if err != nil {
		return progress{}, lang.Errorf("holds a file of records that %w", err)
	}
	p.replays, err = decodeGames(file.Replays)
	if err != nil {
		return progress{}, err
	}
	p.saves, err = decodeGames(file.Saves)
	return p, err
}

func decodeGames(files []json.RawMessage) ([]replay.Game, error) {
	var games []replay.Game
	for _, data := range files {
		game, err := replay.Decode(data)
		if err != nil {
			return nil, lang.Errorf("holds a game that %w", err)
		}
		games = append(games, game)
	}
	return games, nil
}

func (s *Store) importRecords(theirs *progress) {
	show := func() {
		s.records.merge(theirs.records)
		s.withSaves = nil
		for _, game := range theirs.replays {
			s.replays[replayName(&game)] = game
		}
	}
	s.apply(&change{show: show, record: func(b *batch) error { return s.writeImport(b, theirs) }})
	for _, save := range s.saves {
		playedOn := slices.ContainsFunc(theirs.replays, func(game replay.Game) bool {
			return game.ID == save.ID && game.Finished() && game.Includes(&save)
		})
		if playedOn {
			s.dropSave(save)
		}
	}
}

// dropSave removes a save once the records are written, without adding it to them.
func (s *Store) dropSave(save replay.Game) {
	s.apply(&change{
		file: saveFile(save.ID),
		show: func() { s.hideSave(save.ID) },
		record: func(b *batch) error {
			b.cleanup = append(b.cleanup, func() error { return s.removeSave(&save) })
			return nil
		},
	})
}

func (s *Store) writeImport(b *batch, theirs *progress) error {
	b.records.merge(theirs.records)
	needed := b.records.neededReplays()
	for _, game := range theirs.replays {
		name := replayName(&game)
		if !needed[name] || s.files.exists(replayFile(name)) {
			continue
		}
		err := s.writeGame(replayFile(name), &game)
		if err != nil {
			return err
		}
	}
	return nil
}

// merge takes in other records. A game that both have is one game, which has perhaps ended twice.
func (r *Records) merge(other Records) {
	r.Earlier = union(r.Earlier, other.Earlier)
	r.Tried = union(r.Tried, other.Tried)
	r.add(slices.Concat(other.Best, reversed(other.Latest))...)
	r.remember(other.History)
}

// union returns a new map, in which ours has the last word.
func union[V any](ours, theirs map[string]V) map[string]V {
	all := map[string]V{}
	maps.Copy(all, theirs)
	maps.Copy(all, ours)
	return all
}

// importSaves keeps each save that has come further than any game here, and returns how many did.
func (s *Store) importSaves(saves []replay.Game) (kept int) {
	for _, save := range slices.Backward(saves) {
		if save.Finished() || s.hasPlayed(&save) && !s.isUnknownTry(&save) {
			continue
		}
		ours, saved := s.findSave(save.ID)
		ended := slices.ContainsFunc(s.records.History, func(e Entry) bool { return e.ID == save.ID && e.Finished() })
		parted := saved && !save.Includes(&ours) || !saved && ended
		if parted {
			save = s.renamed(save, branchID(save.ID, playOf(&save)))
		}
		s.Save(save)
		kept++
	}
	return kept
}

// isUnknownTry reports whether a save is a day's try that is new here. It may be the one that counts,
// even if a game here began with the same moves.
func (s *Store) isUnknownTry(save *replay.Game) bool {
	isSame := func(e Entry) bool { return e.ID == save.ID }
	return s.modes[save.Mode].Daily && !save.Practice && !slices.ContainsFunc(s.playedOn(s.subjectOf(save)), isSame)
}

// hasPlayed reports whether a save or a recorded game here includes a game.
func (s *Store) hasPlayed(game *replay.Game) bool {
	if slices.ContainsFunc(s.saves, func(ours replay.Game) bool { return ours.Pupil == game.Pupil && ours.Includes(game) }) {
		return true
	}
	for _, e := range slices.Concat(s.records.Latest, s.records.Best) {
		if e.Mode != game.Mode || e.Seed != game.Setup.Seed || e.Pupil != game.Pupil {
			continue
		}
		ours, err := s.Replay(e)
		if err == nil && ours.Includes(game) {
			return true
		}
	}
	return false
}

// adopt takes another's choices wherever the player has made none.
func (s *Settings) adopt(other Settings) {
	usual := defaultSettings()
	adoptValue(&s.Theme, other.Theme, usual.Theme)
	adoptValue(&s.Volume, other.Volume, usual.Volume)
	adoptValue(&s.ReducedMotion, other.ReducedMotion, usual.ReducedMotion)
	adoptValue(&s.Ghost, other.Ghost, usual.Ghost)
	adoptValue(&s.RepeatDelayMS, other.RepeatDelayMS, usual.RepeatDelayMS)
	adoptValue(&s.RepeatIntervalMS, other.RepeatIntervalMS, usual.RepeatIntervalMS)
	adoptValue(&s.Language, other.Language, usual.Language)
	adoptValue(&s.Name, other.Name, usual.Name)
	adoptValue(&s.Server, other.Server, usual.Server)
	adoptValue(&s.Page, other.Page, usual.Page)
	s.Options = union(s.Options, other.Options)
	for _, introduction := range other.Seen {
		s.see(introduction)
	}
	rebound := map[string]bool{} // two players' changes to one set of controls could clash
	for slot := range s.Keys {
		rebound[slot.Controls] = true
	}
	for slot, keys := range other.Keys {
		if !rebound[slot.Controls] {
			s.Keys[slot] = keys
		}
	}
}

func adoptValue[T comparable](ours *T, theirs, usual T) {
	if *ours == usual {
		*ours = theirs
	}
}
