package store

import (
	"bytes"
	"errors"
	"maps"
	"reflect"
	"slices"

	"puyo64/internal/envelope"
)

var seenFormat = envelope.Format{Name: "puyo64-seen", Version: 1}

// accounts are what the player has seen of each subject. A map is never changed once it is made,
// so the background writer can hold one.
type accounts map[Subject]Account

func (a accounts) merged(other accounts) accounts { return mergeMaps(a, other, Account.merged) }

// seenContent is the content of the file of accounts.
type seenContent struct {
	Accounts []storedAccount `json:"accounts"`
}

type storedAccount struct {
	Subject
	Account
}

func (a accounts) encode() ([]byte, error) {
	var content seenContent
	for _, subject := range slices.SortedFunc(maps.Keys(a), compareSubjects) {
		content.Accounts = append(content.Accounts, storedAccount{subject, a[subject]})
	}
	return seenFormat.Seal(content)
}

func decodeAccounts(data []byte) (accounts, error) {
	var content seenContent
	err := seenFormat.Open(data, &content)
	if err != nil {
		return nil, err
	}
	all := accounts{}
	for _, stored := range content.Accounts {
		all[stored.Subject] = all[stored.Subject].merged(stored.Account)
	}
	return all, nil
}

func (s *Store) note(subject Subject, more Account) { s.noteAll(accounts{subject: more}) }

// noteAll adds to the accounts, and has them written.
func (s *Store) noteAll(more accounts) {
	s.seen = s.seen.merged(more)
	s.withSaves = nil
	s.apply(s.changeOfSeen(s.seen))
}

func (s *Store) changeOfSeen(all accounts) *change {
	return &change{file: seenFile, whole: true, write: func() error { return s.writeSeen(all) }}
}

// loadSeen takes in what other copies have noted. If the file is damaged, or lacks something that
// this copy knows, it is written again.
func (s *Store) loadSeen() {
	data, _ := s.files.read(seenFile) // readWithBackup reports a failure
	if data != nil && bytes.Equal(data, s.seenData) {
		return
	}
	s.seenData = data
	stored, damage, err := readWithBackup(s, seenFile, decodeAccounts)
	switch {
	case errors.Is(err, envelope.ErrNewer):
		s.notices.add(tooNew(seenFile))
		return
	case err != nil:
		s.notices.add(unreadable(seenFile, err))
		return
	}
	s.seen = s.seen.merged(stored)
	s.withSaves = nil
	if damage != nil || len(s.seen) > 0 && !reflect.DeepEqual(s.seen, stored) {
		s.noteAll(nil)
	}
}

// writeSeen adds accounts to those in the file.
func (s *Store) writeSeen(ours accounts) error {
	return addToFile(s, seenFile, decodeAccounts, func(stored accounts) ([]byte, error) {
		return stored.merged(ours).encode()
	})
}
