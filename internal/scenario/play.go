package scenario

import (
	"fmt"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/classic"
)

type answer struct {
	State    string      `json:"state"`
	Stage    int         `json:"stage"`
	Score    int         `json:"score"`
	Vanished int         `json:"vanished"`
	Board    []string    `json:"board"`
	Pair     *pairInPlay `json:"pair"`
}

type pairInPlay struct {
	Row    int    `json:"row"`
	Column int    `json:"column"`
	Blocks string `json:"blocks"`
}

// script is the pairs left to deal. It is not the queue, which a new stage empties.
var script = donburi.NewComponentType[[]components.Deal]()

func dealFromScript(w *engine.World) (components.Deal, bool) {
	left := engine.The(w, script)
	if len(*left) == 0 {
		return components.Deal{}, false
	}
	next := (*left)[0]
	*left = (*left)[1:]
	return next, true
}

// mode is Classic with this scenario's start and pairs.
func (s *scenario) mode() engine.Mode {
	mode := classic.Mode()
	mode.Schedule = mode.Schedule.Replace("StageFlow", systems.StageFlow(dealFromScript, systems.JudgeByGoal))
	mode.Start = func(w *engine.World, _ engine.Setup) error {
		systems.Start(w, s.config)
		systems.EnterStage(w, s.stage)
		systems.Place(w, &s.board)
		engine.Attach(w, script, s.pairs)
		engine.The(w, components.Tally).Vanished = s.vanished
		w.Progress().Score = s.score
		return nil
	}
	return mode
}

func (s *scenario) play() (answer, error) {
	session, err := engine.NewSession(s.mode(), engine.Setup{})
	if err != nil {
		return answer{}, err
	}
	inControl := runUntilNeeded(session)
	for _, word := range s.input {
		for range word.times {
			continues := word.action == engine.Continue && session.Status() == components.Cleared
			if !inControl && !continues {
				break
			}
			session.Step(word.action)
			inControl = runUntilNeeded(session)
		}
	}
	return describe(session.World()), nil
}

// runUntilNeeded lets the game go on by itself, and reports whether a pair is then in play.
func runUntilNeeded(session *engine.Session) bool {
	well := engine.The(session.World(), components.Well)
	for well.Phase != components.Control && !session.Awaiting() {
		session.Step()
	}
	return well.Phase == components.Control
}

func describe(w *engine.World) answer {
	board := systems.Snapshot(w)
	a := answer{
		State:    w.Progress().Status.String(),
		Stage:    engine.The(w, components.Well).Stage,
		Score:    w.Progress().Score,
		Vanished: engine.The(w, components.Tally).Vanished,
		Board:    board.Lines(),
	}
	pair, ok := systems.PairOf(w)
	if ok {
		blocks := fmt.Sprint(systems.CellOf(pair.Left), " ", systems.CellOf(pair.Right))
		a.Pair = &pairInPlay{Row: pair.At().Row, Column: pair.At().Column, Blocks: blocks}
	}
	return a
}
