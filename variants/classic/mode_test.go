package classic_test

import (
	"testing"

	"puyo64/engine/enginetest"
	"puyo64/variants/classic"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, classic.Mode())
}
