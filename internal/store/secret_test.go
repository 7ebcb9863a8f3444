//go:build !js

package store

import (
	"errors"
	"sync"
	"testing"
)

const school, club = "http://school.test:6464", "https://club.test/64"

func TestASecretLastsAndIsThePlayersOwn(t *testing.T) {
	home := t.TempDir()
	secret := open(t, home).Secret(school)
	if contentOf(home, keyringFile) == "" {
		t.Fatal("the secret was given out before it was in its file")
	}
	if len(secret) < 20 || open(t, home).Secret(school) != secret || InMemory().Secret(school) == secret {
		t.Errorf("the secret is %q", secret)
	}
}

func TestCopiesThatAskAtOnceHaveOneSecret(t *testing.T) {
	home := t.TempDir()
	secrets := make([]string, 4)
	var copies sync.WaitGroup
	for i := range secrets {
		s := open(t, home)
		copies.Go(func() { secrets[i] = s.Secret(school) })
	}
	copies.Wait()
	stored := open(t, home).Secret(school)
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
	secret := s.Secret(school)
	expectNotice(t, s, "the disk is full")
	folder.writeErr.Store(nil)
	flush(t, s)
	if secret == "" || s.Secret(school) != secret || openWith(t, folder).Secret(school) != secret {
		t.Errorf("the secret %q did not last", secret)
	}
}

func TestASecretThatCannotBeReadIsLeftAlone(t *testing.T) {
	home := t.TempDir()
	put(t, home, keyringFile, "damaged")
	s := open(t, home)
	secret := s.Secret(school)
	expectNotice(t, s, keyringFile)
	if secret == "" || s.Secret(school) != secret || contentOf(home, keyringFile) != "damaged" {
		t.Errorf("the secret is %q, and its file holds %q", secret, contentOf(home, keyringFile))
	}
}

func TestEachServerGetsASecretOfItsOwn(t *testing.T) {
	s := InMemory()
	seen := map[string]string{}
	for _, server := range []string{school, club, "http://school.test:6465", "https://club.test/other", "http://club.test"} {
		if other := seen[s.Secret(server)]; other != "" {
			t.Errorf("%s gets the secret of %s", server, other)
		}
		seen[s.Secret(server)] = server
	}
	if s.Secret("http://CLUB.test:80/64/") != s.Secret(club) {
		t.Error("another spelling of a server's address makes another player")
	}
}

func TestASingleSecretGoesOnlyToTheServerThatWasLastUsed(t *testing.T) {
	const single = "SAMPLESAMPLESAMPLESAMPLE22"
	home := t.TempDir()
	put(t, home, secretFile, contentOf("testdata/v2", secretFile))
	open(t, home).BindSecret(school)
	later := open(t, home)
	later.BindSecret(club)
	if later.Secret(school) != single || later.Secret(club) == single {
		t.Errorf("the secrets are %q and %q", later.Secret(school), later.Secret(club))
	}
	twin := t.TempDir()
	put(t, twin, secretFile, contentOf(home, secretFile))
	if open(t, twin).Secret(club) == later.Secret(club) {
		t.Error("a server that knows the single secret can work out the others")
	}
}

func TestTheSampleKeyringGivesTheSecretsThatItAlwaysHas(t *testing.T) {
	home := t.TempDir()
	put(t, home, secretFile, contentOf("testdata/v2", secretFile))
	put(t, home, keyringFile, contentOf("testdata", "keyring-1.json"))
	s := open(t, home)
	const want = "5a1e06a768bf779a3aa59d8418c96fdece88d92266470e05ca3f695ab657de86"
	if s.Secret(school) != "SAMPLESAMPLESAMPLESAMPLE22" || s.Secret(club) != want {
		t.Errorf("the secrets are %q and %q", s.Secret(school), s.Secret(club))
	}
}
