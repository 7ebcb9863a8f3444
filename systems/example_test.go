package systems_test

import (
	"fmt"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/zen"
	"puyo64/view"
)

// firstPair begins a game, and runs it until the player has a pair.
func firstPair(mode engine.Mode, setup engine.Setup) *engine.Session {
	session, err := engine.NewSession(mode, setup)
	if err != nil {
		panic(err)
	}
	session.Play(engine.None)
	return session
}

// A plugin's system runs at its moment, and the forecast of a drop gives the plugin's share.
func Example_plugin() {
	tip := engine.Plugin{ID: "tip", Name: "Tip", Changes: engine.ScoreOnly, Systems: []engine.System{{
		When: systems.OnLanded,
		Run:  func(w *engine.World) { w.AddScore(3, view.Point{}) },
	}}}
	session := firstPair(zen.Mode().Offering(tip), engine.Setup{Twists: []string{"tip"}})

	forecast, _ := systems.Foresee(session.World())
	fmt.Println(session.World().Schedule().Names())
	fmt.Println(forecast.Effects[0].Plugin, forecast.Effects[0].Points)
	// Output:
	// [Gravity Input Tip Merge Vanish Sweep Scoring StageFlow]
	// tip 3
}

// A new kind of block goes through the queue, so the player sees it coming.
func ExampleNewKind() {
	rock := systems.NewKind(systems.Block{Name: "Rock", Half: systems.OperatorHalf, Tile: view.Tile{Shape: view.Dead}})
	rocks := engine.Plugin{ID: "rocks", Name: "Rocks", Hooks: []engine.Hook{systems.DealEvery(3, rock)}}
	session := firstPair(zen.Mode().With(rocks), engine.Setup{})

	for _, deal := range *engine.The(session.World(), components.Queue) {
		fmt.Println(deal.Serial, systems.KindIn(deal, systems.OperatorHalf) == rock)
	}
	// Output:
	// 2 false
	// 3 true
	// 4 false
}

func ExampleDealOperator() {
	greater := rules.Operator{Sign: '^', Precedence: rules.ProductPrecedence, Apply: func(a, b int) (int, bool) { return max(a, b), true }}
	plugin := engine.Plugin{ID: "greater", Name: "Greater", Hooks: []engine.Hook{systems.DealOperator(greater, 25)}}
	session := firstPair(zen.Mode().With(plugin), engine.Setup{})

	laws := engine.The(session.World(), systems.Rules).Laws
	fmt.Println(laws.Spell([]rules.Cell{4, greater.Cell(), 9}))
	// Output: 4 ^ 9 = 9
}

func ExampleAmend() {
	make24 := systems.Amend(func(config *rules.Config) { config.Target = 24 })
	session := firstPair(zen.Mode().With(engine.Plugin{ID: "24", Name: "24", Hooks: []engine.Hook{make24}}), engine.Setup{})

	fmt.Println(engine.The(session.World(), systems.Rules).Target)
	// Output: 24
}

// Another dealer and another judge make another game: here, two pairs and no more.
func ExampleFlow() {
	judge := func(w *engine.World) components.Status {
		if engine.The(w, components.Tally).Landed == 2 {
			return components.Won
		}
		return systems.JudgeByTop(w)
	}
	mode := zen.Mode()
	mode.Schedule = mode.Schedule.With(systems.Flow(systems.Previewed(1, systems.DealByOdds), judge))
	session := firstPair(mode, engine.Setup{})

	for range 2 {
		session.Play(engine.Drop)
		fmt.Println(session.Status())
	}
	// Output:
	// playing
	// won
}
