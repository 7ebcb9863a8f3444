package replay_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puyo64/internal/catalog"
	"puyo64/internal/replay"
)

// samples returns the replays that each version of the format wrote, by path. If one stops
// verifying, players' files have too: mend the code, never the sample.
func samples(t testing.TB) map[string][]byte {
	t.Helper()
	paths, _ := filepath.Glob("testdata/v*/*.json")
	all := map[string][]byte{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[path] = data
	}
	return all
}

func TestEveryModeHasASampleThatVerifies(t *testing.T) {
	sampled := map[string]bool{}
	for path, data := range samples(t) {
		game, err := replay.Verify(data, catalog.Modes())
		if err != nil || !game.Status.Over() || !strings.Contains(game.ID, game.Mode) {
			t.Errorf("%s: %v, %v", path, game.Status, err)
		}
		sampled[game.Mode] = true
	}
	for _, mode := range catalog.Modes() {
		if !sampled[mode.ID] {
			t.Errorf("put a finished game of %s in testdata/v3", mode.ID)
		}
	}
}

func BenchmarkVerify(b *testing.B) {
	for path, data := range samples(b) {
		b.Run(strings.TrimSuffix(filepath.Base(path), ".json"), func(b *testing.B) { benchmarkVerify(b, data) })
	}
}

func TestAFileKeepsItsPlayer(t *testing.T) {
	game, err := replay.Decode(samples(t)[filepath.FromSlash("testdata/v3/puzzle-player.json")])
	if err != nil {
		t.Fatal(err)
	}
	data, _ := game.Encode()
	again, err := replay.Decode(data)
	if err != nil || again.Player != "민수" {
		t.Errorf("the player is %q: %v", again.Player, err)
	}
}
