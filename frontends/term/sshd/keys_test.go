package sshd

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"puyo64/internal/store"
)

// certify returns a key with a new certificate.
func certify(t *testing.T, key ssh.Signer) ssh.Signer {
	certificate := &ssh.Certificate{Key: key.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"ann"}}
	must(t, certificate.SignCert(rand.Reader, newKey(t)))
	certified, err := ssh.NewCertSigner(certificate, key)
	must(t, err)
	return certified
}

// releasedFolder is where the first release kept the files of whoever offered a key or a certificate.
func releasedFolder(folder string, offered ssh.Signer) string {
	return filepath.Join(folder, "players", fmt.Sprintf("%x", sha256.Sum256(offered.PublicKey().Marshal())))
}

// leaveSave plays a pair, and moves the files that this leaves to a folder.
func (s *testServer) leaveSave(folder string) {
	other := newKey(s.t)
	p := s.join(ssh.PublicKeys(other))
	p.dropOnePair()
	p.leave(s.t)
	must(s.t, os.Rename(releasedFolder(s.config.Folder, other), folder))
}

func TestPlayersOfTheFirstReleaseKeepTheirFoldersThroughARenewal(t *testing.T) {
	folder := t.TempDir()
	s := serve(t, folder, usualLimits)
	plain, key := newKey(t), newKey(t)
	certified := certify(t, key)
	s.leaveSave(releasedFolder(folder, plain))
	s.leaveSave(releasedFolder(folder, certified))
	for _, offered := range []ssh.Signer{plain, certified, certify(t, key), key} {
		p := s.join(ssh.PublicKeys(offered))
		p.Expect(`Continue`)
		p.leave(t)
		if strings.Contains(p.Screen.Output(), "first visit") {
			t.Errorf("%s is a newcomer", offered.PublicKey().Type())
		}
	}
}

func TestAPlayerWhoCameWithAndWithoutACertificateGetsBothFolders(t *testing.T) {
	folder := t.TempDir()
	s := serve(t, folder, usualLimits)
	key := newKey(t)
	certified := certify(t, key)
	s.leaveSave(releasedFolder(folder, key))
	s.leaveSave(releasedFolder(folder, certified))
	p := s.join(ssh.PublicKeys(certified))
	p.Expect(`Continue`)
	p.leave(t)
	saves := store.Open(releasedFolder(folder, key), fragile()).Saves()
	if len(saves) != 2 {
		t.Errorf("the key has %d saved games", len(saves))
	}
}

func TestAFirstVisitSaysWhichKeyKeepsTheRecords(t *testing.T) {
	first := newKey(t)
	p := serve(t, t.TempDir(), usualLimits).join(ssh.PublicKeys(first, newKey(t)))
	fingerprint := ssh.FingerprintSHA256(first.PublicKey())
	p.Expect(`first visit`, regexp.QuoteMeta(fingerprint[:16]))
	p.leave(t)
	_, parting, _ := strings.Cut(p.Screen.Output(), "\x1b[?1049l")
	if !strings.Contains(parting, fingerprint) {
		t.Errorf("the parting words are %q", parting)
	}
}

// borrowedKey is someone else's public key, which cannot sign.
type borrowedKey struct{ ssh.Signer }

func (borrowedKey) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return nil, errors.New("there is no private key")
}

func TestAKeyThatIsOfferedAndNotProvedOpensNoFolder(t *testing.T) {
	s := serve(t, t.TempDir(), usualLimits)
	s.join(ssh.PublicKeys(borrowedKey{newKey(t)}), asGuest).Expect(`only for this visit`)
}

func TestADamagedHostKeyIsNotReplaced(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "host_key"), []byte("oops"), 0o600))
	_, err := loadHostKey(folder)
	if err == nil || !strings.Contains(err.Error(), "restore it") {
		t.Errorf("got %v", err)
	}
}

func TestAFullDiskLeavesNoHostKeyToBlockTheNextStart(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "host_key")
	if !exists("/dev/full") {
		t.Skip("this system has no device that is always full")
	}
	must(t, os.Symlink("/dev/full", path+".new"))
	_, err := loadHostKey(folder)
	if err == nil || exists(path) {
		t.Fatalf("got %v, and a key: %v", err, exists(path))
	}
	must(t, os.WriteFile(path, nil, 0o600)) // as the first release left it
	_, err = loadHostKey(folder)
	must(t, err)
}

func TestServersThatStartTogetherHaveOneHostKey(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "ssh")
	var starts sync.WaitGroup
	var fingerprints [8]string
	for i := range fingerprints {
		starts.Go(func() {
			key, err := loadHostKey(folder)
			if err == nil {
				fingerprints[i] = ssh.FingerprintSHA256(key.PublicKey())
			}
		})
	}
	starts.Wait()
	for _, fingerprint := range fingerprints {
		if fingerprint == "" || fingerprint != fingerprints[0] {
			t.Fatalf("the keys are %q", fingerprints)
		}
	}
}
