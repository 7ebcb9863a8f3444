package store

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"net/url"
	"strings"

	"puyo64/internal/envelope"
)

var (
	secretFormat  = envelope.Format{Name: "puyo64-secret", Version: 1}
	keyringFormat = envelope.Format{Name: "puyo64-keyring", Version: 1}
)

// secrets are what servers know the player by. A server can play as anyone whose secret it has
// seen, so no two servers get the same one.
type secrets struct {
	hasOneServer bool
	single       string // of secretFile, once it has been read
	keyring      keyring
}

// keyring gives each server a secret of its own.
type keyring struct {
	Key string `json:"key"` // is never sent
	// Heir is the one server that goes on getting the secret of secretFile, if there was one before the keyring.
	Heir string `json:"heir,omitempty"`
}

// KeepToOneServer declares that this program can reach only its own server, by whatever address,
// as a page or a game over SSH can.
func (s *Store) KeepToOneServer() { s.secrets.hasOneServer = true }

// BindSecret ties the single secret of an earlier version to the server that the player last used,
// so that they keep their places there. Call it before they can choose another.
func (s *Store) BindSecret(lastServer string) {
	if s.files.exists(secretFile) && !s.files.exists(keyringFile) {
		s.loadKeyring(serverName(lastServer))
	}
}

// Secret returns the random text by which the server at a URL knows this player.
func (s *Store) Secret(server string) string {
	if s.secrets.hasOneServer {
		return s.singleSecret()
	}
	ring, name := s.loadKeyring(""), serverName(server)
	if ring.Heir != "" && name == ring.Heir {
		return s.singleSecret()
	}
	mac := hmac.New(sha256.New, []byte(ring.Key))
	mac.Write([]byte(name))
	return hex.EncodeToString(mac.Sum(nil))
}

// serverName leaves out the scheme, so that a server which turns to HTTPS still knows its players.
func serverName(server string) string {
	parsed, err := url.Parse(server)
	if err != nil {
		return server
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]
	return strings.TrimSuffix(strings.ToLower(parsed.Host), usualPort) + strings.TrimSuffix(parsed.Path, "/")
}

func (s *Store) singleSecret() string {
	if s.secrets.single == "" {
		s.secrets.single = readOrCreate(s, secretFile, secretFormat, rand.Text())
	}
	return s.secrets.single
}

func (s *Store) loadKeyring(heirIfNew string) keyring {
	if s.secrets.keyring.Key == "" {
		s.secrets.keyring = readOrCreate(s, keyringFile, keyringFormat, keyring{Key: rand.Text(), Heir: heirIfNew})
	}
	return s.secrets.keyring
}

// readOrCreate returns what a file holds, which is the fresh value if there was no file. If the file
// is there but cannot be read, it is left alone, and the fresh value lasts for this run.
func readOrCreate[T comparable](s *Store, name string, format envelope.Format, fresh T) T {
	if !s.files.exists(name) {
		// This change is waited for: a copy that did not find it would be another player.
		s.apply(&change{file: name, write: func() error { return s.writeIfNew(name, format, fresh) }})
		_ = s.Flush() // the player has had a notice
	}
	var stored, empty T
	data, err := s.files.read(name)
	if err == nil {
		err = format.Open(data, &stored)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.notices.add(unreadable(name, err))
	}
	if err != nil || stored == empty {
		return fresh
	}
	return stored
}

func (s *Store) writeIfNew(name string, format envelope.Format, value any) error {
	if s.files.exists(name) {
		return nil // another copy was first
	}
	data, err := format.Seal(value)
	if err != nil {
		return err
	}
	return s.files.write(name, data)
}
