package input

import (
	"maps"
	"testing"

	"puyo64/engine"
	"puyo64/variants/classic"
)

func TestRebindingNeverLeavesAKeyWithTwoActionsOrPauseWithNone(t *testing.T) {
	controls := classic.Mode().Controls
	pool := []engine.Key{"p", "r", "h", "x", engine.KeySpace, engine.KeyLeft, engine.KeyTab}
	random := engine.NewRand(1)
	changes := Changes{}
	for range 500 {
		keys := NewKeymap(controls, changes)
		binding, key := keys.Bindings[random.Intn(len(keys.Bindings))], pool[random.Intn(len(pool))]
		added, _ := keys.Rebind(binding, key)
		maps.Copy(changes, added)
		checkKeys(t, NewKeymap(controls, changes))
	}
}

func checkKeys(t *testing.T, keys *Keymap) {
	t.Helper()
	owners := map[engine.Key]engine.Action{}
	for _, binding := range keys.Bindings {
		for _, key := range binding.Keys {
			owner, taken := owners[key]
			if taken {
				t.Fatalf("%s is for both %v and %v", key, owner, binding.Action)
			}
			owners[key] = binding.Action
		}
	}
	pause, _ := keys.ForAction(engine.Pause, 0)
	if len(pause.Keys) == 0 {
		t.Fatalf("no key pauses: %+v", keys.Bindings)
	}
}
