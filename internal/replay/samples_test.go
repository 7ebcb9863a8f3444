package replay_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puyo64/internal/catalog"
	"puyo64/internal/replay"
)

// sample returns a replay as a release wrote it. If one stops verifying, players' files have
// too: mend the code, never the sample.
func sample(t testing.TB, mode string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "v1", mode+".json"))
	if err != nil {
		t.Fatalf("every mode needs a sample: %v", err)
	}
	return data
}

func TestEveryModesReleasedSampleVerifies(t *testing.T) {
	for _, mode := range catalog.Modes() {
		game, err := replay.Verify(sample(t, mode.ID), catalog.Modes())
		if err != nil || !game.Status.Over() || !strings.Contains(game.ID, mode.ID) {
			t.Errorf("%s: %v, %v", mode.ID, game.Status, err)
		}
	}
}

func BenchmarkVerify(b *testing.B) {
	for _, mode := range catalog.Modes() {
		b.Run(mode.ID, func(b *testing.B) { benchmarkVerify(b, sample(b, mode.ID)) })
	}
}
