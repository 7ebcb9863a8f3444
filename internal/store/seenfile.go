package store

import (
	"bytes"
	"errors"
	"io/fs"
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
	data, _ := s.files.read(seenFile) // readSeen reports a failure
	if data != nil && bytes.Equal(data, s.seenData) {
		return
	}
	s.seenData = data
	stored, damage, err := s.readSeen()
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

// readSeen changes no file. If the file is missing or damaged, it returns the accounts in its backup.
func (s *Store) readSeen() (stored accounts, damage, err error) {
	data, err := s.files.read(seenFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	if err == nil {
		stored, damage = decodeAccounts(data)
		if damage == nil || errors.Is(damage, envelope.ErrNewer) {
			return stored, nil, damage
		}
	}
	stored, _ = decodeAccounts(s.readBackup(seenFile)) // without one, the recorded games tell what they can
	return stored, damage, nil
}

// writeSeen adds accounts to those in the file.
func (s *Store) writeSeen(ours accounts) error {
	stored, damage, err := s.readSeen()
	if errors.Is(err, envelope.ErrNewer) {
		return nil // the player has had a notice, and each game still carries its own marks
	}
	if damage != nil {
		err = s.setAside(seenFile, damage)
	}
	if err != nil {
		return err
	}
	data, err := stored.merged(ours).encode()
	if err != nil {
		return err
	}
	return s.writeWithBackup(seenFile, data)
}
