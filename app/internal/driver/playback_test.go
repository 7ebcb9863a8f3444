package driver

import (
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/variants/classic"
)

func TestAPlaybackRunsAtItsSpeedAndStopsAtTheEnd(t *testing.T) {
	const length = 200
	for step, want := range map[int]int{-2: 15, 0: 60, +1: 120, +3: length} {
		ticks := 0
		game := replay.Game{Setup: engine.Setup{Seed: 1}, Ticks: length}
		playback, err := NewPlayback(classic.Mode(), game, func(*engine.World) { ticks++ })
		if err != nil {
			t.Fatal(err)
		}
		playback.Seek(0, 0)
		playback.ChangeSpeed(step)
		for frame := range engine.TicksPerSecond {
			playback.Advance(time.Duration(frame+1) * Tick)
		}
		if ticks != want || playback.IsAtEnd() != (want == length) {
			t.Errorf("at ×%g a second has %d ticks, want %d", playback.Speed(), ticks, want)
		}
	}
}
