package bomb_test

import (
	"slices"
	"testing"

	"example.com/bomb"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, bomb.Mode())
}

func TestTheSixthPairBlowsAHole(t *testing.T) {
	session := enginetest.Start(t, bomb.Mode(), engine.Setup{})
	w := session.World()
	board, err := rules.Classic().ParseBoard([]string{"* * * * *", "* * * * *"})
	if err != nil {
		t.Fatal(err)
	}
	systems.Place(w, &board)
	engine.The(w, components.Tally).Landed = 5
	*engine.The(w, components.Queue) = []components.Deal{{Number: 2, Sign: components.Plus, Column: 1}}

	session.Step()
	session.Step()
	seen := enginetest.Look(bomb.Mode(), w)
	if !slices.ContainsFunc(seen.Tiles, func(t view.Tile) bool { return t.Shape == view.Bomb }) {
		t.Fatal("no bomb is to be seen")
	}
	if len(seen.Ghost.Removed) != 5 || !slices.Contains(seen.Ghost.Removed, view.Cell(3, 6)) {
		t.Errorf("the forecast blows away %v", seen.Ghost.Removed)
	}
	for session.Step(engine.Drop); !w.Happened(engine.Dealt); {
		session.Step()
	}
	board = systems.Snapshot(w)
	want := []string{"* . . . *", "* * * * *"}
	if !slices.Equal(board.Lines(), want) || session.Score() != 5+5*2 {
		t.Errorf("got %q and score %d", board.Lines(), session.Score())
	}
}
