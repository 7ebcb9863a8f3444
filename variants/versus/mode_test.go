package versus_test

import (
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/variants/versus"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, versus.Mode())
}

func TestACopyGoesOnlineWithoutTakingTheOriginalOff(t *testing.T) {
	original := versus.Mode()
	mode := original
	mode.ID = "mine"
	mode.Duel.Online = engine.Online{ModeID: mode.ID, Option: "rival", Value: "human"}
	if !mode.PlaysOnline() || !original.PlaysOnline() {
		t.Errorf("the copy: %v, the original: %v", mode.PlaysOnline(), original.PlaysOnline())
	}
}
