package zen_test

import (
	"testing"

	"puyo64/engine/enginetest"
	"puyo64/variants/zen"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, zen.Mode())
}
