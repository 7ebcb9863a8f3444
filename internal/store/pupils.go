package store

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"puyo64/internal/envelope"
	"puyo64/internal/replay"
	"puyo64/textfile"
)

// Several pupils may share one store. Each game, account and log of practice bears its pupil's ID, and the store
// shows those of the pupil who is playing. Settings, documents, daily games and online matches belong to them all,
// because a server knows only the machine.

var rosterFormat = envelope.Format{Name: "puyo64-pupils", Version: 1}

// firstPupil is the ID of whoever had the store before anyone else was added, and of a player who has it alone.
const firstPupil = ""

// Pupil is one of those who play here.
type Pupil struct {
	ID   string // never changes
	Name string // may be empty for the first
}

// roster is the content of the file of pupils. It only grows, and its map and slices are never changed.
type roster struct {
	Names   map[string][]naming `json:"names"` // by ID, the oldest first
	Playing string              `json:"playing,omitempty"`
	Since   time.Time           `json:"since,omitzero"` // when Playing was chosen
}

// naming is a name, and when a pupil took it.
type naming struct {
	Name  string    `json:"name"`
	Since time.Time `json:"since,omitzero"`
}

func (r roster) merged(other roster) roster {
	if other.Since.After(r.Since) {
		r.Playing = other.Playing
		r.Since = other.Since
	}
	r.Names = mergeMaps(r.Names, other.Names, func(a, b []naming) []naming {
		order := func(x, y naming) int { return cmp.Or(x.Since.Compare(y.Since), cmp.Compare(x.Name, y.Name)) }
		all := slices.SortedFunc(slices.Values(slices.Concat(a, b)), order)
		return slices.CompactFunc(all, func(x, y naming) bool { return order(x, y) == 0 })
	})
	return r
}

// latest returns a pupil's present name, which is the zero value if they have had none.
func (r roster) latest(id string) naming {
	names := r.Names[id]
	if len(names) == 0 {
		return naming{}
	}
	return names[len(names)-1]
}

// added returns the IDs of all but the first pupil.
func (r roster) added() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(r.Names)), func(id string) bool { return id == firstPupil })
}

// IsShared reports whether more than one pupil plays here.
func (s *Store) IsShared() bool { return len(s.roster.added()) > 0 }

// Pupil returns the one who is playing.
func (s *Store) Pupil() Pupil { return s.pupilOf(s.playing) }

// pupilOf gives a player who is alone the name in the settings, which is also theirs online.
func (s *Store) pupilOf(id string) Pupil {
	if !s.IsShared() {
		return Pupil{ID: id, Name: s.settings.Name}
	}
	return Pupil{ID: id, Name: s.roster.latest(id).Name}
}

// Pupils returns all who play here, by name, with those whom other copies of the game have added.
func (s *Store) Pupils() []Pupil {
	s.loadRoster()
	pupils := []Pupil{s.pupilOf(firstPupil)}
	for _, id := range s.roster.added() {
		pupils = append(pupils, s.pupilOf(id))
	}
	slices.SortStableFunc(pupils, func(a, b Pupil) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return pupils
}

// FindPupil returns the pupil who has a name, in any letter case.
func (s *Store) FindPupil(name string) (Pupil, bool) {
	for _, pupil := range s.Pupils() {
		if strings.EqualFold(pupil.Name, name) {
			return pupil, true
		}
	}
	return Pupil{}, false
}

// ChoosePupil has the store show the work of the pupil with a name, who is added if there is none.
// That pupil is also the one who plays when the store is next opened.
func (s *Store) ChoosePupil(name string, now time.Time) {
	pupil, known := s.FindPupil(name)
	if !known {
		pupil.ID = s.addPupil(name, now)
	}
	s.playing = pupil.ID
	s.withSaves = nil
	s.addToRoster(roster{Playing: pupil.ID, Since: justAfter(s.roster.Since, now).UTC()})
}

// addPupil returns the new ID.
func (s *Store) addPupil(name string, now time.Time) string {
	s.noteName(firstPupil, s.pupilOf(firstPupil).Name, now)
	id := s.freeID(name, roster{})
	s.noteName(id, name, now)
	return id
}

// freeID returns an ID that is neither ours nor in another roster. It follows from the name, so that two copies that
// add one pupil agree, and is a hash, so that a replay's file names nobody.
func (s *Store) freeID(name string, other roster) string {
	id := fingerprint("pupil " + strings.ToLower(name))
	for slices.Contains(s.roster.merged(other).added(), id) {
		id = fingerprint(id)
	}
	return id
}

// NamePupil confirms or changes the name of the pupil who is playing. All their work stays theirs.
// The name must be no other pupil's.
func (s *Store) NamePupil(name string, now time.Time) {
	s.noteName(s.playing, s.Pupil().Name, now)
	s.noteName(s.playing, name, now)
	if !s.IsShared() && s.settings.Name != name {
		s.ChangeSettings(func(settings *Settings) { settings.Name = name })
	}
}

// IsNameConfirmed reports whether the pupil who is playing has given a name for their work.
func (s *Store) IsNameConfirmed() bool { return s.roster.latest(s.playing).Name != "" }

func (s *Store) noteName(id, name string, now time.Time) {
	latest := s.roster.latest(id)
	if name != latest.Name {
		s.addToRoster(roster{Names: map[string][]naming{id: {{Name: name, Since: justAfter(latest.Since, now).UTC()}}}})
	}
}

// NameAt returns the name that the pupil who is playing had at some time, or else the first that they gave after it.
func (s *Store) NameAt(then time.Time) (name string) {
	for _, n := range s.roster.Names[s.playing] {
		if name == "" || !n.Since.After(then) {
			name = n.Name
		}
	}
	return name
}

// PupilFor returns the ID that a new game of a mode bears.
func (s *Store) PupilFor(mode string) string {
	if s.modes[mode].Daily {
		return firstPupil
	}
	return s.playing
}

// isOnShow reports whether a game is one that the pupil who is playing may see.
func (s *Store) isOnShow(game *replay.Summary) bool {
	return game.Pupil == s.PupilFor(game.Mode) || game.IsOnline()
}

// ownPart returns the records without the games of other pupils.
func (s *Store) ownPart(records Records) Records {
	for _, list := range []*[]Entry{&records.History, &records.Latest, &records.Best} {
		*list = slices.DeleteFunc(slices.Clone(*list), func(e Entry) bool { return !s.isOnShow(&e.Summary) })
	}
	if s.playing != firstPupil {
		records.Earlier = nil
	}
	records.recount()
	return records
}

func (s *Store) addToRoster(more roster) {
	s.roster = s.roster.merged(more)
	ours := s.roster
	s.apply(&change{file: rosterFile, whole: true, write: func() error { return s.writeRoster(ours) }})
}

func (s *Store) loadRoster() {
	stored, damage, err := s.readRoster()
	switch {
	case errors.Is(err, envelope.ErrNewer):
		s.notices.add(tooNew(rosterFile))
	case err != nil:
		s.notices.add(unreadable(rosterFile, err))
	}
	s.roster = s.roster.merged(stored)
	if damage != nil {
		s.addToRoster(roster{})
	}
}

func decodeRoster(data []byte) (stored roster, err error) {
	err = rosterFormat.Open(data, &stored)
	if err != nil {
		return roster{}, err
	}
	for _, names := range stored.Names {
		for i := range names {
			names[i].Name = textfile.Name(names[i].Name, maxPupilName) // The file may have come from anyone.
		}
	}
	return stored, nil
}

const maxPupilName = 60

func (s *Store) readRoster() (stored roster, damage, err error) {
	return readWithBackup(s, rosterFile, decodeRoster)
}

func (s *Store) writeRoster(ours roster) error {
	return addToFile(s, rosterFile, decodeRoster, func(stored roster) ([]byte, error) {
		return rosterFormat.Seal(stored.merged(ours))
	})
}
