package daily_test

import (
	"testing"

	"puyo64/engine/enginetest"
	"puyo64/variants/daily"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, daily.Mode())
}
