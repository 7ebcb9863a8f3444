package store

import (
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
	stored, err := s.readSecret()
	if err == nil && stored != "" {
		s.secret = stored
		return stored
	}
	secret := rand.Text()
	s.secret = secret
	if errors.Is(err, fs.ErrNotExist) {
		s.apply(&change{file: secretFile, write: func() error { return s.writeSecret(secret) }})
	} else if err != nil {
		s.notices.add(unreadable(secretFile, err))
	}
	return secret
}

func (s *Store) readSecret() (string, error) {
	data, err := s.files.read(secretFile)
	if err != nil {
		return "", err
	}
	var secret string
	err = secretFormat.Open(data, &secret)
	return secret, err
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
