package versus_test

import (
	"testing"

	"puyo64/engine/enginetest"
	"puyo64/variants/versus"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, versus.Mode())
}
