package loop_test

import (
	"testing"

	"puyo64/engine"
)

func TestTheCountdownIsDrawn(t *testing.T) {
	r := open(t, config("versus"))
	r.run(1)
	counting := r.inSight("3")
	r.run(3 * engine.TicksPerSecond)
	if !counting || r.inSight("3") {
		t.Errorf("a 3 at the start: %v, and after the count: %v", counting, r.inSight("3"))
	}
}
