package sprint_test

import (
	"testing"

	"puyo64/engine/enginetest"
	"puyo64/variants/sprint"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, sprint.Mode())
}
