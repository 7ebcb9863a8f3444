package engine_test

import (
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/variants/classic"
)

// halfFullWell returns a Classic world with a dozen pairs dropped in it.
func halfFullWell(b *testing.B) *engine.World {
	session := enginetest.Start(b, classic.Mode(), engine.Setup{Seed: 1})
	for range 200 {
		session.Step(engine.Drop)
	}
	return session.World()
}

func BenchmarkCopy(b *testing.B) {
	w := halfFullWell(b)
	for b.Loop() {
		_, err := w.Copy()
		if err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkHash(b *testing.B) {
	w := halfFullWell(b)
	for b.Loop() {
		w.Hash()
	}
}
