package systems_test

import (
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

func TestJudgingAfterALanding(t *testing.T) {
	for _, c := range []struct {
		stage, score, height int
		want                 components.Status
	}{
		{1, 90, 6, components.Playing},
		{1, 90, 7, components.Lost},
		{1, 95, 7, components.Cleared},
		{6, 845, 7, components.Won},
	} {
		g := begin(t, []string{"2+"}, tower(c.height)...)
		systems.EnterStage(g.World(), c.stage)
		g.World().Progress().Score = c.score
		g.do(engine.Drop)
		if g.rest(); g.Status() != c.want {
			t.Errorf("%+v: got %v", c, g.Status())
		}
	}
}

func TestNextStageHasAnEmptyBoardAndFreshPairs(t *testing.T) {
	config := rules.Classic()
	config.Stages = []rules.Stage{{Goal: 5, Speed: 100}, {Goal: 5, Speed: 200, MinusPercent: 100}}
	g := beginWith(t, config, systems.Schedule(), 1, nil)
	if g.do(engine.Drop, engine.Drop); g.Status() != components.Cleared || !g.Awaiting() {
		t.Fatalf("status %v", g.Status())
	}
	g.do(engine.Continue)
	g.expectBoard()
	pair, _ := systems.PairOf(g.World())
	queue := *engine.The(g.World(), components.Queue)
	if systems.CellOf(pair.Right) != rules.Minus || len(queue) != 1 || queue[0].Sign != components.Minus {
		t.Errorf("the pair or the preview %+v is left from the last stage", queue)
	}
	if g.Status() != components.Playing || g.Score() != 5 {
		t.Errorf("stage 2 is %v with score %d before any landing", g.Status(), g.Score())
	}
}
