package library_test

import (
	"testing"

	"puyo64/app/internal/screentest"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/replay"
)

func TestEachSetOfTwistsHasItsOwnLadder(t *testing.T) {
	l := screentest.Shell(t).Library
	versus := l.Find("versus")
	ladder, _ := l.LadderOf(versus)
	setup := engine.Setup{Options: map[string]string{"rival": ladder.Option.Ladder[0].Value}, Twists: []string{"bomb"}}
	l.Store.Finish(replay.Game{Label: replay.Label{ID: "won", Mode: "versus"}, Setup: setup, Status: components.Won})
	for _, twists := range [][]string{nil, {"bomb"}, {"bomb", "ice"}} {
		err := l.ChooseTwists(versus, twists)
		ladder, _ = l.LadderOf(versus)
		if err != nil || ladder.Beaten[0] != (len(twists) == 1) {
			t.Errorf("%v: got %v, %v", twists, ladder.Beaten, err)
		}
	}
}
