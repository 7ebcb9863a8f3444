package twists_test

import (
	"testing"

	"puyo64/engine/enginetest"
	"puyo64/twists"
	"puyo64/variants/endless"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, endless.Mode().Offering(twists.All()...))
}
