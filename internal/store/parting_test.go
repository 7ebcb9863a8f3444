//go:build !js

package store

import (
	"errors"
	"testing"

	"puyo64/engine"
)

var variantModes = []engine.Mode{{ID: "bomb"}}

// sharedStore holds what our game and a variant have left in one store.
func sharedStore(t *testing.T) *memory {
	shared := &memory{}
	s := openOn(shared, variantModes)
	finished, saved := gameOf("finished", 30), saveOf("saved", 20)
	finished.Mode = "bomb"
	saved.Mode = "bomb"
	s.Finish(finished)
	s.Save(saved)
	s.Save(saveOf("ours", 10))
	s.ChangeSettings(func(settings *Settings) { settings.Name = "Ann" })
	flush(t, s)
	return shared
}

func TestAVariantTakesWhatItHadInASharedStoreOnce(t *testing.T) {
	shared, own := sharedStore(t), &memory{}
	markIfNew(shared)
	if !partFrom(shared, own, variantModes) {
		t.Fatal("it goes on sharing")
	}
	s := openOn(own, variantModes)
	saves := s.Saves()
	if len(saves) != 1 || saves[0].ID != "saved" || s.Records().Games < 1 || s.Settings().Name != "Ann" {
		t.Fatalf("it has the saves %v, %d games and the name %q", saves, s.Records().Games, s.Settings().Name)
	}
	if len(own.list(replaysFolder)) != 1 || len(shared.list(savesFolder)) != 2 {
		t.Error("its replay is missing, or the shared store has lost a save")
	}

	s.GiveUp("saved")
	flush(t, s)
	partFrom(shared, own, variantModes)
	if own.exists(saveFile("saved")) {
		t.Error("the next start has copied again")
	}
}

func TestAVariantTakesNothingFromAStoreThatWasNeverShared(t *testing.T) {
	ours, own := &memory{}, &memory{}
	markIfNew(ours)
	s := openOn(ours, nil)
	s.Finish(gameOf("ours", 10))
	flush(t, s)
	if !partFrom(ours, own, []engine.Mode{{ID: "classic"}}) || len(onceShared(own)) > 0 {
		t.Errorf("it has %v", onceShared(own))
	}
}

// oneFile has room for one file.
type oneFile struct{ memory }

func (c *oneFile) write(name string, data []byte) error {
	if len(c.contents) > 0 {
		return errors.New("the storage is full")
	}
	return c.memory.write(name, data)
}

func TestAVariantWithNoRoomForItsCopyGoesOnSharing(t *testing.T) {
	own := &oneFile{}
	if partFrom(sharedStore(t), own, variantModes) || len(own.contents) > 0 {
		t.Errorf("it has left the shared store, or %d files behind", len(own.contents))
	}
}
