package playtest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
)

func startWithRules(t *testing.T, mode, rules string) *apptest.Driver {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rules.toml")
	err := os.WriteFile(path, []byte(rules), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	return apptest.Start(t, app.Config{Modes: catalog.Modes(), Mode: mode, RulesFile: path})
}

func TestHowToPlayTeachesTheTargetInForce(t *testing.T) {
	for _, mode := range catalog.Modes() {
		if !mode.TakesRules {
			continue
		}
		d := startWithRules(t, mode.ID, "target = 24")
		d.Tap(engine.KeyEsc)
		d.Pick("How to play")
		var taught string
		for ; strings.HasPrefix(d.Screen().Subtitle, mode.Name); d.Tap(engine.KeyRight) {
			taught += d.Screen().Card.Title + ": " + d.Screen().Card.Text + "\n"
		}
		if !strings.Contains(taught, "Exactly 24") || strings.Contains(taught, "64") {
			t.Errorf("%s teaches:\n%s", mode.Name, taught)
		}
	}
}

func TestARulesFileWithNoSpeedWaitsForThePlayer(t *testing.T) {
	d := startWithRules(t, "classic", "target = 25\n[[stage]]\nspeed = 0")
	d.Expect("can never make 25", "No clock")
	tick := d.World().Tick()
	d.Wait(time.Minute)
	if d.World().Tick() != tick {
		t.Errorf("%d ticks ran with no key", d.World().Tick()-tick)
	}
	d.Tap(engine.KeySpace, engine.KeyLeft, engine.KeySpace)
	d.Wait(5 * time.Second)
	if d.Panel("Score") != "10" {
		t.Errorf("two drops typed ahead scored %s", d.Panel("Score"))
	}
}
