package join_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/join"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/systems"
	"puyo64/view"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, join.Mode())
}

// sixAndFour deals "6 &" where it would join a 4, with nothing else on the board.
func sixAndFour(t *testing.T) *engine.Session {
	session := enginetest.Start(t, join.Mode(), engine.Setup{})
	systems.SpawnBlock(session.World(), 2, 7, 4)
	*engine.The(session.World(), components.Queue) = []components.Deal{{Number: 6, Sign: '&'}}
	session.Step()
	return session
}

func TestTheGhostAndTheHintKnowTheOperator(t *testing.T) {
	mode, w := join.Mode(), sixAndFour(t).World()
	ghost := enginetest.Look(mode, w).Ghost
	if ghost.Mark != view.Hit || !slices.Equal(ghost.Lines, []string{"6 & 4 = 64"}) {
		t.Errorf("the ghost is %+v", ghost)
	}
	hint := mode.Hint(w, 1).Tiles
	if len(hint) != 2 || hint[1].Label != "&" || hint[1].At != view.Cell(1, 7) {
		t.Errorf("the hint is %+v", hint)
	}
}

func TestTheBotMakesSixtyFourByJoining(t *testing.T) {
	session, pilot := sixAndFour(t), join.Mode().Demo()
	for !session.World().Happened(engine.Vanished) && session.Tick() < 200 {
		session.Step(pilot(session.World()))
	}
	well := engine.The(session.World(), components.Well)
	if !session.World().Happened(engine.Vanished) || !strings.Contains(well.Expression, "&") {
		t.Errorf("after %d ticks the last merge is %q", session.Tick(), well.Expression)
	}
}
