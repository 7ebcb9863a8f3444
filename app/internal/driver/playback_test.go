package driver

import (
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/pool"
	"puyo64/internal/replay"
	"puyo64/variants/classic"
	"puyo64/variants/zen"
)

func TestAPlaybackRunsAtItsSpeedAndStopsAtTheEnd(t *testing.T) {
	const length = 200
	for step, want := range map[int]int{-2: 15, 0: 60, +1: 120, +3: length} {
		ticks := 0
		game := replay.Game{Setup: engine.Setup{Seed: 1}, Ticks: length}
		playback, err := NewPlayback(classic.Mode(), game, pool.Alone(), func(*engine.World) { ticks++ })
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

func TestALongSeekGoesInStepsAndCanBeReplaced(t *testing.T) {
	const mostInAFrame = stridesPerFrame * replay.Stride
	original := enginetest.Start(t, zen.Mode(), engine.Setup{Seed: 1})
	digests := map[int]uint64{}
	for original.Tick() < 4*mostInAFrame {
		original.Step([50]engine.Action{0: engine.Left, 20: engine.Flip, 30: engine.Right}[original.Tick()%50])
		if original.Tick()%100 == 0 {
			digests[original.Tick()] = original.Digest()
		}
	}
	playback, _ := NewPlayback(zen.Mode(), replay.Of(original, replay.Label{}), pool.Alone(), func(*engine.World) {})
	playback.Paused = true
	playback.Seek(original.Tick(), 0)
	if playback.Session().Tick() > mostInAFrame || playback.Tick() != original.Tick() {
		t.Fatalf("one frame went to tick %d, on the way to %d", playback.Session().Tick(), playback.Tick())
	}
	for _, tick := range []int{3 * mostInAFrame, 3*mostInAFrame - 100, mostInAFrame + 100, 100, original.Tick()} {
		playback.Seek(tick, 0)
		for _, isDue := playback.NextTick(); isDue; _, isDue = playback.NextTick() {
			playback.Advance(0)
		}
		if playback.Session().Tick() != tick || playback.Session().Digest() != digests[tick] {
			t.Errorf("the seek to tick %d ended at %d, or in another game", tick, playback.Session().Tick())
		}
	}
}
