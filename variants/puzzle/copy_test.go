package puzzle

import (
	"testing"

	"puyo64/engine"
)

func TestAChangedCopyHasNoEditor(t *testing.T) {
	original := Mode()
	if original.Editor() == nil {
		t.Fatal("the puzzles have no editor")
	}
	renamed := original
	renamed.ID = "mine"
	windy := original
	windy.Schedule = original.Schedule.InsertAfter("Merge", engine.System{Name: "Wind", Run: func(*engine.World) {}})
	for name, mode := range map[string]engine.Mode{"another ID": renamed, "another system": windy} {
		if mode.Editor() != nil {
			t.Errorf("a copy with %s offers an editor that proves levels by the original's rules", name)
		}
	}
}
