package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"

	"puyo64/internal/envelope"
)

var secretFormat = envelope.Format{Name: "puyo64-secret", Version: 1}

// Secret returns the random text by which a server knows this player. It is made on first use.
// If its file is there but cannot be read, that is left alone, and the secret lasts for this run.
func (s *Store) Secret() string {
	if s.secret != "" {
		return s.secret
	}
	fresh := rand.Text()
	if !s.files.exists(secretFile) {
		// This change is waited for: a copy that did not find it would be another player.
		s.apply(&change{file: secretFile, write: func() error { return s.writeSecret(fresh) }})
		_ = s.Flush() // the player has had a notice
	}
	stored, err := s.readSecret()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.notices.add(unreadable(secretFile, err))
	}
	s.secret = cmp.Or(stored, fresh)
	return s.secret
}

func (s *Store) readSecret() (string, error) {
	data, err := s.files.read(secretFile)
	if err != nil {
		return "", err
	}
	var secret string
	err = secretFormat.Open(data, &secret)
	if err != nil {
		return "", err
	}
	return secret, nil
}

func (s *Store) writeSecret(secret string) error {
	if s.files.exists(secretFile) {
		return nil // another copy was first
	}
	data, err := secretFormat.Seal(secret)
	if err != nil {
		return err
	}
	return s.files.write(secretFile, data)
}
