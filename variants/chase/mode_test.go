package chase

import (
	"testing"

	"puyo64/engine/enginetest"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, Mode())
}
