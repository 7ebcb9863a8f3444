package store

import (
	"slices"
	"time"

	"puyo64/components"
	"puyo64/internal/replay"
)

// Account returns what the player has seen of a subject.
func (s *Store) Account(subject Subject) Account {
	account := s.seen[subject]
	for _, e := range s.playedOn(subject) {
		account = account.merged(s.impliedBy(&e))
	}
	return account
}

// playedOn returns the recorded and saved games of a subject.
func (s *Store) playedOn(subject Subject) []Entry {
	var played []Entry
	for _, entries := range [][]Entry{s.records.History, s.savedEntries(subject.Mode)} {
		for i := range entries {
			if entries[i].Pupil == subject.Pupil && entries[i].Subject() == subject {
				played = append(played, entries[i])
			}
		}
	}
	return played
}

// impliedBy returns what a game itself tells of its subject. That is all that is known of a game
// that was played before accounts were kept.
func (s *Store) impliedBy(e *Entry) Account {
	var account Account
	afterIt := e.arrival().Add(time.Nanosecond)
	if e.Assisted {
		account.Help = map[Help]time.Time{unknownHelp: afterIt}
	}
	if s.countsTries(e.Mode, e.Level) {
		try := Try{Game: e.ID, Began: e.arrival(), Practice: e.Practice}
		if e.Practice {
			try.Began = afterIt
		}
		try.Won = e.Level > 0 && !e.Practice && e.Status == components.Won.String()
		if e.Status == components.Lost.String() && !e.Assisted { // With an undo, it may have been won before.
			try.Misses = 1
		}
		account.Tries = []Try{try}
	}
	return account
}

func (s *Store) countsTries(mode string, level int) bool { return level > 0 || s.modes[mode].Daily }

// FirstToSee returns the ID of the pupil who first tried any of some subjects or had help with one, or false.
func (s *Store) FirstToSee(subjects []Subject) (pupil string, found bool) {
	var first time.Time
	for _, id := range append(s.roster.added(), firstPupil) {
		seen := s.FirstSeen(subjects, id)
		if !seen.IsZero() && (!found || seen.Before(first)) {
			first, pupil, found = seen, id, true
		}
	}
	return pupil, found
}

// FirstSeen returns when a pupil first tried any of some subjects or had help with one, or the zero time.
func (s *Store) FirstSeen(subjects []Subject, pupil string) (first time.Time) {
	for _, subject := range subjects {
		first = earlier(first, s.Account(subject.For(pupil)).FirstSeen())
	}
	return first
}

// NoteHelp adds help to a subject's account. It marks every game of the subject that is played from now on.
func (s *Store) NoteHelp(subject Subject, help Help, now time.Time) {
	_, known := s.seen[subject].Help[help]
	if !known {
		s.note(subject, Account{Help: map[Help]time.Time{help: s.afterAllOf(subject, now)}})
	}
}

// NoteRestart adds to a level's account that a saved game of it was taken back to its start.
func (s *Store) NoteRestart(subject Subject, game string) {
	try, known := s.Account(subject).tryOf(game)
	if known && !try.Won {
		try.Restarts++
		s.note(subject, Account{Tries: []Try{try}})
	}
}

// NoteSent adds to a day's account that its try has an entry on a server's board.
func (s *Store) NoteSent(subject Subject, server string, entry int64) {
	s.note(subject, Account{Sent: map[string]int64{server: entry}})
}

// noteTry adds a game to its subject's account, when it is first saved and whenever it ends.
func (s *Store) noteTry(game *replay.Game) {
	if !s.countsTries(game.Mode, game.Setup.Level) {
		return
	}
	subject := s.subjectOf(game)
	try, known := s.seen[subject].tryOf(game.ID)
	if known && !game.Finished() {
		return
	}
	if !known {
		try, known = s.Account(subject).tryOf(game.ID)
	}
	if !known {
		try = Try{Game: game.ID, Began: s.afterAllOf(subject, game.Date), Practice: game.Practice}
	}
	if game.Finished() {
		try.Ended = game.Date.UTC()
	}
	if game.Status == components.Lost && !try.Won {
		try.Misses++
	}
	try.Won = try.Won || game.Setup.Level > 0 && !game.Practice && game.Status == components.Won
	s.note(subject, Account{Tries: []Try{try}})
}

func (s *Store) subjectOf(game *replay.Game) Subject {
	mode := s.modes[game.Mode]
	return SubjectOf(&mode, game.Setup).For(game.Pupil)
}

// afterAllOf dates something new in an account. It comes after all that is known of the subject,
// even if the clock has been set back.
func (s *Store) afterAllOf(subject Subject, now time.Time) time.Time {
	for _, e := range s.playedOn(subject) {
		now = justAfter(e.Date, now)
	}
	for _, try := range s.seen[subject].Tries {
		now = justAfter(try.Began, now)
		now = justAfter(try.Ended, now)
	}
	return now.UTC()
}

// endOfTime is the date of a game that is still in play, which all that is known comes before.
var endOfTime = time.Date(9999, 12, 31, 0, 0, 0, 0, time.UTC)

// Judge marks a game in play as assisted or as practice, if what any copy of the program has seen
// of its subject makes it so. It never takes a mark away.
func (s *Store) Judge(label *replay.Label, subject Subject) {
	s.loadSeen()
	s.judgeInPlay(label, subject)
}

func (s *Store) judgeInPlay(label *replay.Label, subject Subject) {
	hasParted := s.claims.get(label.ID).id != label.ID
	game := replay.Summary{ID: label.ID, Mode: label.Mode, Assisted: label.Assisted}
	game.Practice = label.Practice || hasParted && s.modes[label.Mode].Daily
	game.Players = label.Players
	s.judge(&game, s.Account(subject), endOfTime)
	label.Assisted = game.Assisted
	label.Practice = game.Practice
}

// judge is the one rule for what a game is worth, given what had been seen by the time it was played.
func (s *Store) judge(game *replay.Summary, account Account, played time.Time) {
	isDaily := s.modes[game.Mode].Daily
	first, tried := account.firstTry()
	if isDaily && tried && first.Game != game.ID {
		game.Practice = true
	}
	if game.Practice || game.IsOnline() {
		return
	}
	if account.helpedBy(played) || isDaily && account.foreseenBy(game.ID, played) {
		game.Assisted = true
	}
}

// judged returns records in which each game is worth what the accounts say. The stored entries
// cannot know that, because help and tries may come to light later, from another copy or an import.
func (s *Store) judged(records Records) Records {
	implied := map[Subject]Account{}
	for i := range records.History {
		e := &records.History[i]
		if e.Assisted || s.modes[e.Mode].Daily {
			implied[e.Subject()] = implied[e.Subject()].merged(s.impliedBy(e))
		}
	}
	accounts := mergeMaps(s.seen, implied, Account.merged)
	for _, list := range []*[]Entry{&records.History, &records.Latest, &records.Best} {
		*list = slices.Clone(*list)
		for i := range *list {
			e := &(*list)[i]
			s.judge(&e.Summary, accounts[e.Subject()], e.Date)
		}
	}
	records.Best = ranked(records.Best)
	return records
}

// Tried reports whether a daily mode's first try of a date, which is its seed, has been begun.
func (s *Store) Tried(mode string, date uint64) bool {
	_, begun := s.Account(Subject{Mode: mode, Seed: date}).firstTry()
	return begun || s.records.Tried[mode] == date
}
