package bot_test

import (
	"testing"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/variants/zen"
)

// rightward is an evaluation that cares only for the height of the last column.
var rightward = bot.Evaluation{
	Earn:    func(bot.Drop) int { return 0 },
	Promise: func(board *rules.Board) int { return board.Height(4) },
}

func TestABotPlaysForTheEvaluationThatItIsGiven(t *testing.T) {
	s := situation(t, "16+", "+ . . . .", "48 . . . .")
	usual, given := bot.Greedy(s), bot.Bot(bot.Greedy).With(rightward)(s)
	if usual != (bot.Placement{}) || given.Column != 3 {
		t.Errorf("chose %+v as usual, and %+v for the right wall", usual, given)
	}
}

func TestBotsFollowAWorldsObjective(t *testing.T) {
	session := enginetest.Start(t, zen.Mode(), engine.Setup{Seed: 1})
	bot.PlayFor(session.World(), func(*engine.World) bot.Evaluation { return rightward })
	session.Step()
	column, _, _ := suggest(session.World())
	if column != 3 {
		t.Errorf("suggested column %d", column)
	}
}

func TestTheBoardAfterAWinningDropCountsForNothing(t *testing.T) {
	s := situation(t, "4+ 4+", "* * * * *")
	s.Evaluation.Ends = func(bot.Drop) bool { return true }
	plan := s.Judge(bot.Placement{}, nil)
	if plan.Worth != 0 || len(plan.Placements) != 1 {
		t.Errorf("got %+v", plan)
	}
}

func TestTheJudgesPlanDoesWhatItIsWorth(t *testing.T) {
	s := situation(t, "16+ 16+ 16+ 16+")
	s.Evaluation.Promise = func(*rules.Board) int { return 0 }
	yields := 0
	plan := s.Judge(bot.Placement{Column: 1}, func() bool {
		yields++
		return true
	})
	made := 0
	for _, result := range s.Imagine(plan.Placements...) {
		made += result.Vanished
	}
	if made != 1 || plan.Worth != bot.TargetWorth || plan.Placements[0].Column != 1 || yields == 0 {
		t.Errorf("%+v made %d, with %d yields", plan, made, yields)
	}
}
