package app

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/internal/catalog"
)

func TestAWriteThatFailsIsTriedAgainAtExitAndThenReported(t *testing.T) {
	for _, mended := range []bool{true, false} {
		obstacle := filepath.Join(t.TempDir(), "file")
		err := os.WriteFile(obstacle, nil, 0o600)
		if err != nil {
			t.Fatal(err)
		}
		t.Setenv("PUYO64_HOME", filepath.Join(obstacle, "home"))
		frontend := Frontend{Window: true, Run: func(a *App) error {
			a.Press(engine.KeySpace)
			a.Advance(time.Second)
			a.Flush()
			if mended {
				return os.Remove(obstacle)
			}
			return nil
		}}
		err = run(frontend, catalog.Modes(), []string{"--mode", "zen"}, io.Discard)
		saves, _ := filepath.Glob(filepath.Join(obstacle, "home", "saves", "*.json"))
		reported := err != nil && strings.Contains(err.Error(), "could not be saved")
		if mended != (len(saves) == 1) || mended == reported {
			t.Errorf("mended %v: %d saves, and %v", mended, len(saves), err)
		}
	}
}
