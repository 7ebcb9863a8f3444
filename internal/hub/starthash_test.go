package hub

import (
	"bytes"
	"os"
	"testing"

	"puyo64/internal/online"
)

// The sample holds starts as the server of d924263 sent them.
func TestAClientOfTheFirstReleaseGetsTheHashThatItExpectsAndPlaysOn(t *testing.T) {
	sample, err := os.ReadFile("testdata/starts-d924263.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(sample) {
		m, err := online.Decode(line)
		if err != nil {
			t.Fatal(err)
		}
		r := newRig(t, func(c *Config) { c.Seed = func() uint64 { return m.Start.Seed } })
		r.join("ABCD", "Ann", func(h *online.Hello) { h.Game = &m.Start.Game }).link.Close()
		ann, bo := r.begin("ABCD")
		if ann.start.Hash != m.Start.Hash {
			t.Errorf("the hash is %d for %s", ann.start.Hash, line)
		}
		for option := range ann.start.Game.Options {
			if option != "rival" && option != "scoring" {
				t.Errorf("that client knows no option %q: make it Implicit", option)
			}
		}
		ann.send(online.Message{Inputs: &online.Inputs{Match: ann.start.Match, To: online.DigestTicks, Hash: 7}})
		if bo.heard != online.DigestTicks {
			t.Errorf("inputs with a hash were refused: %s", ann.refusal)
		}
	}
}
