package sound

import (
	"math"
	"slices"
	"testing"

	"puyo64/engine"
)

func TestEverySoundIsAudibleAndNeitherClipsNorClicks(t *testing.T) {
	for tune := silence + 1; tune <= lament; tune++ {
		samples := Cue{tune: tune}.samples()
		if len(samples) == 0 {
			t.Fatalf("tune %d has no notes", tune)
		}
		peak := max(slices.Max(samples), -slices.Min(samples))
		if peak < 0.03 || peak > 0.7 {
			t.Errorf("tune %d peaks at %.2f", tune, peak)
		}
		first, last := samples[0], samples[len(samples)-1]
		if math.Abs(first)+math.Abs(last) > 0.001 {
			t.Errorf("tune %d begins at %v and ends at %v", tune, first, last)
		}
	}
}

func TestEachWaveOfACascadeSoundsHigher(t *testing.T) {
	last := 0
	for depth := 1; depth <= 8; depth++ {
		cue, _ := OfEvent(engine.Event{Kind: engine.Merged, Depth: depth})
		samples, crossings := cue.samples()[:sampleRate/25], 0
		for i := range samples[1:] {
			if samples[i]*samples[i+1] < 0 {
				crossings++
			}
		}
		if crossings <= last {
			t.Errorf("wave %d crosses zero %d times, and the one before %d", depth, crossings, last)
		}
		last = crossings
	}
}

func TestARivalsMovesAreSilent(t *testing.T) {
	_, moves := OfEvent(engine.Event{Kind: engine.Moved, Player: 1})
	_, scores := OfEvent(engine.Event{Kind: engine.Vanished, Player: 1})
	if moves || !scores {
		t.Errorf("heard moving: %v; heard scoring: %v", moves, scores)
	}
}
