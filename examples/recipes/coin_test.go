package recipes

import (
	"testing"

	"puyo64/engine/enginetest"
	"puyo64/variants/zen"
)

func TestAMergeCollectsTheCoinBesideIt(t *testing.T) {
	table := enginetest.Lay(t, zen.Mode().With(Coins()), "8 + . . .")
	table.Drop("4+@2", coin)
	table.Expect("12 . . . .")
	if table.Score() != 25 {
		t.Errorf("it paid %d", table.Score())
	}
}

func TestTheModesKeepEveryPromise(t *testing.T) {
	for _, mode := range Modes() {
		enginetest.Check(t, mode)
	}
}
