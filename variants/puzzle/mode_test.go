package puzzle

import (
	"testing"

	"puyo64/engine/enginetest"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, Mode())
	enginetest.Check(t, Learn())
}
