package daily_test

import (
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/variants/daily"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, daily.Mode())
}

func TestParFollowsTheDayAndCanBeCalledOff(t *testing.T) {
	par := func(day uint64, keepGoing bool) (int, bool) {
		return daily.Mode().Par(enginetest.Start(t, daily.Mode(), engine.Setup{Seed: day}), func() bool { return keepGoing })
	}
	first, ok := par(20261225, true)
	again, _ := par(20261225, true)
	next, _ := par(20261226, true)
	_, finished := par(20261225, false)
	if !ok || first < 1000 || again != first || next == first || finished {
		t.Errorf("pars of %d, %d and %d; finished when called off: %v", first, again, next, finished)
	}
}
