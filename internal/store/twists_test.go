//go:build !js

package store

import (
	"bytes"
	"testing"
)

func TestEachSetOfTwistsHasItsOwnTableInTheSample(t *testing.T) {
	s := openSample(t, "v3", func(string) {})
	tops := s.records.Tops()
	if tops[Table{Mode: "endless"}].Score != 13080 || tops[Table{Mode: "endless", Twists: "ice"}].Score != 6440 {
		t.Errorf("got %+v", tops)
	}
	if s.Settings().Option("zen", "twists") != "ice" {
		t.Errorf("got %+v", s.Settings())
	}
	_, err := s.Saves()[0].Play(s.modes["zen"])
	must(t, err)
}

func TestOnlyRecordsWithTwistsNeedVersion3(t *testing.T) {
	game := gameOf("game", 1)
	for version, twists := range map[string][]string{`"version": 2`: nil, `"version": 3`: {"ice"}} {
		game.Setup.Twists = twists
		folder := &memory{}
		s := openWith(t, folder)
		s.Finish(game)
		flush(t, s)
		data, err := folder.read(recordsFile)
		if err != nil || !bytes.Contains(data, []byte(version)) {
			t.Errorf("want %s in %s; %v", version, data, err)
		}
	}
}
