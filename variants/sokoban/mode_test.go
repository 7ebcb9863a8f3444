package sokoban_test

import (
	"testing"

	"puyo64/engine/enginetest"
	"puyo64/variants/sokoban"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, sokoban.Mode())
}
