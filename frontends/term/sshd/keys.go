package sshd

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"
)

// keyExtension is where a connection's permissions hold the hash of the key that its player has
// proved to own. Only the permissions of the method that succeeds are kept.
const keyExtension = "puyo64-key"

// sshConfig lets everyone in. A client tries its keys first, and then answers a challenge that has no questions.
func (s *Server) sshConfig() *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		ServerVersion:               "SSH-2.0-puyo64",
		PublicKeyCallback:           admitKey,
		KeyboardInteractiveCallback: admitGuest,
	}
	config.AddHostKey(s.hostKey)
	return config
}

func admitKey(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	hash := sha256.Sum256(key.Marshal())
	return &ssh.Permissions{Extensions: map[string]string{keyExtension: hex.EncodeToString(hash[:])}}, nil
}

func admitGuest(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
	return &ssh.Permissions{}, nil
}

// loadHostKey never replaces a key that it cannot read, as every client would take that for an attack.
func loadHostKey(folder string) (ssh.Signer, error) {
	path := filepath.Join(folder, "host_key")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = createHostKey(path)
	}
	if err != nil {
		return nil, err
	}
	key, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s is no host key (%w): restore it, or delete it to get a new one", path, err)
	}
	return key, nil
}

func createHostKey(path string) ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, err
	}
	err = os.MkdirAll(filepath.Dir(path), 0o700)
	if err != nil {
		return nil, err
	}
	text := pem.EncodeToMemory(block)
	return text, os.WriteFile(path, text, 0o600)
}
