//go:build !js

package store

import (
	"errors"
	"sync"
	"testing"
)

func TestASecretLastsAndIsThePlayersOwn(t *testing.T) {
	home := t.TempDir()
	secret := open(t, home).Secret()
	if contentOf(home, secretFile) == "" {
		t.Fatal("the secret was given out before it was in its file")
	}
	if len(secret) < 20 || open(t, home).Secret() != secret || InMemory().Secret() == secret {
		t.Errorf("the secret is %q", secret)
	}
}

func TestCopiesThatAskAtOnceHaveOneSecret(t *testing.T) {
	home := t.TempDir()
	secrets := make([]string, 4)
	var copies sync.WaitGroup
	for i := range secrets {
		s := open(t, home)
		copies.Go(func() { secrets[i] = s.Secret() })
	}
	copies.Wait()
	stored := open(t, home).Secret()
	for _, secret := range secrets {
		if secret != stored {
			t.Errorf("a copy has the secret %q, and the file %q", secret, stored)
		}
	}
}

func TestASecretThatCannotBeWrittenIsUsedAndWrittenLater(t *testing.T) {
	folder := &faulty{files: &memory{}}
	full := errors.New("the disk is full")
	folder.writeErr.Store(&full)
	s := openWith(t, folder)
	secret := s.Secret()
	expectNotice(t, s, "the disk is full")
	folder.writeErr.Store(nil)
	flush(t, s)
	if secret == "" || s.Secret() != secret || openWith(t, folder).Secret() != secret {
		t.Errorf("the secret %q did not last", secret)
	}
}

func TestASecretThatCannotBeReadIsLeftAlone(t *testing.T) {
	home := t.TempDir()
	put(t, home, secretFile, "damaged")
	s := open(t, home)
	secret := s.Secret()
	expectNotice(t, s, secretFile)
	if secret == "" || s.Secret() != secret || contentOf(home, secretFile) != "damaged" {
		t.Errorf("the secret is %q, and its file holds %q", secret, contentOf(home, secretFile))
	}
}
