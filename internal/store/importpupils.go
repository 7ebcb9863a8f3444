package store

import (
	"slices"
	"time"

	"puyo64/internal/replay"
)

// matchPupils gives each pupil of an export their ID here, and returns those who are new.
func (s *Store) matchPupils(theirs *progress) (newcomers roster) {
	ids := map[string]string{}
	newcomers.Names = map[string][]naming{}
	for _, id := range append(theirs.roster.added(), firstPupil) {
		here, known := s.matchPupil(theirs, id)
		if !known {
			here = s.freeID(theirs.roster.latest(id).Name, newcomers)
		}
		if !known || here == firstPupil && s.pupilOf(here).Name == "" {
			newcomers.Names[here] = theirs.roster.Names[id]
		}
		ids[id] = here
	}
	theirs.relabel(func(mode, id string) string {
		here, listed := ids[id]
		if !listed || s.modes[mode].Daily {
			return id
		}
		return here
	})
	return newcomers
}

// matchPupil knows a pupil by a game that is on both sides, or else by their name. Failing those, a player who was
// alone is the one who imports, and a first pupil is ours if ours has no name.
func (s *Store) matchPupil(theirs *progress, id string) (here string, known bool) {
	here, known = s.ownerOfAny(theirs, id)
	if known {
		return here, true
	}
	name := theirs.roster.latest(id).Name
	namesake, known := s.FindPupil(name)
	switch {
	case known && name != "":
		return namesake.ID, true
	case len(theirs.roster.added()) == 0:
		return s.playing, true
	}
	isOursNameless := s.pupilOf(firstPupil).Name == ""
	return firstPupil, id == firstPupil && isOursNameless && (name == "" || !s.IsShared())
}

// ownerOfAny returns who has, here, any game of an export's pupil.
func (s *Store) ownerOfAny(theirs *progress, id string) (owner string, found bool) {
	games := map[string]bool{}
	for _, e := range slices.Concat(theirs.records.History, bareEntries(theirs.saves)) {
		games[e.ID] = e.Pupil == id && !s.modes[e.Mode].Daily && !e.IsOnline()
	}
	for _, e := range slices.Concat(s.records.History, bareEntries(s.saves)) {
		if games[e.ID] {
			return e.Pupil, true
		}
	}
	return "", false
}

// bareEntries returns entries that have only the games' summaries.
func bareEntries(games []replay.Game) (entries []Entry) {
	for i := range games {
		entries = append(entries, Entry{Summary: games[i].Summary()})
	}
	return entries
}

// relabel changes the pupil's ID on all that bears one.
func (p *progress) relabel(newID func(mode, id string) string) {
	for _, entries := range [][]Entry{p.records.History, p.records.Latest, p.records.Best} {
		for i := range entries {
			entries[i].Pupil = newID(entries[i].Mode, entries[i].Pupil)
		}
	}
	for _, games := range [][]replay.Game{p.replays, p.saves} {
		for i := range games {
			games[i].Pupil = newID(games[i].Mode, games[i].Pupil)
		}
	}
	for i := range p.practice {
		p.practice[i].Pupil = newID("", p.practice[i].Pupil)
	}
	seen := accounts{}
	for subject, account := range p.seen {
		subject.Pupil = newID(subject.Mode, subject.Pupil)
		seen[subject] = seen[subject].merged(account)
	}
	p.seen = seen
}

// admit adds an export's new pupils to the roster.
func (s *Store) admit(newcomers roster) {
	if len(newcomers.added()) > 0 {
		s.noteName(firstPupil, s.pupilOf(firstPupil).Name, time.Time{})
		s.addToRoster(newcomers)
	}
}
