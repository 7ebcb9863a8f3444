package sshd

import (
	"cmp"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"golang.org/x/crypto/ssh"
)

// loadHostKey never replaces a key that it cannot read, as every client would take that for an attack. An empty
// file holds no key that a client could have seen, so it counts as none.
func loadHostKey(folder string) (ssh.Signer, error) {
	err := os.MkdirAll(folder, 0o700)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "host_key")
	lock := flock.New(path + ".lock") // two servers that start together must end with the same key
	err = lock.Lock()
	if err != nil {
		return nil, err
	}
	defer lock.Close()

	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(text) == 0 {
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

// createHostKey writes the key under another name first, so that a full disk or a crash leaves no half of one.
func createHostKey(path string) ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, err
	}
	text := pem.EncodeToMemory(block)
	file, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name()) // it is gone, unless something failed
	_, err = file.Write(text)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err != nil {
		return nil, err
	}
	return text, os.Rename(file.Name(), path)
}
