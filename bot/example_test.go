package bot_test

import (
	"fmt"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/zen"
)

// A plugin tells bots and hints what to play for: here, for blocks against the right wall.
func ExampleAim() {
	rightward := bot.Aim(func(_ *engine.World, e *bot.Evaluation) {
		e.Promise = func(board *rules.Board) int { return board.Height(board.Laws().Columns - 1) }
	})
	mode := zen.Mode().With(engine.Plugin{ID: "right", Name: "Right", Hooks: []engine.Hook{rightward}})
	session, err := engine.NewSession(mode, engine.Setup{})
	if err != nil {
		panic(err)
	}

	pilot := bot.Bot(bot.Greedy).Pilot(bot.Pace{})
	for !session.World().Happened(engine.Landed) {
		session.Step(pilot(session.World()))
	}
	board := systems.Snapshot(session.World())
	fmt.Println(board.Height(0), board.Height(4))
	// Output: 0 1
}
