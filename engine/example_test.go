package engine_test

import (
	"fmt"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// stroll is a whole game: walk right along a path of five cells.
func stroll() engine.Mode {
	return engine.Mode{
		ID: "stroll", Name: "Stroll", Untimed: true,
		Start: func(w *engine.World, _ engine.Setup) error {
			w.Spawn(engine.With(components.Position, components.PositionData{}))
			return nil
		},
		Schedule: engine.Schedule{{Name: "Walk", Run: walk}},
		Look: func(w *engine.World, b *view.Board) {
			b.Frame, b.Columns, b.Rows = view.Map, 5, 1
			for e := range w.All(components.Position) {
				at := view.At(*components.Position.Get(e))
				b.Tiles = append(b.Tiles, view.Tile{ID: uint64(e.Entity()), At: at, Shape: view.Walker})
			}
		},
		Controls: engine.Controls{Name: "stroll", Bindings: []engine.Binding{
			engine.Bind(engine.Left, "walk", engine.KeyLeft),
			engine.Bind(engine.Right, "walk", engine.KeyRight),
			engine.Bind(engine.Undo, "undo", "z"),
		}},
	}
}

func walk(w *engine.World) {
	at := components.Position.Get(w.First(components.Position))
	step := map[engine.Action]int{engine.Left: -1, engine.Right: +1}[w.Action()]
	if step != 0 && at.Column+step >= 0 {
		at.Column += step
		w.AddScore(1, view.At(*at))
		w.Commit()
	}
	if at.Column == 4 {
		w.Progress().Status = components.Won
	}
	w.Await()
}

// A mode needs only a start, systems, a look and keys. Give it to term.Main or ebiten.Main to play it.
func Example() {
	session, err := engine.NewSession(stroll(), engine.Setup{})
	if err != nil {
		panic(err)
	}
	for !session.Status().Over() {
		session.Step(engine.Right)
	}
	fmt.Println(session.Status(), "in", session.Score(), "steps")
	// Output: won in 4 steps
}

func ExampleSchedule_InsertAfter() {
	wind := engine.System{Name: "Wind", Run: func(*engine.World) {}}
	fmt.Println(stroll().Schedule.InsertAfter("Walk", wind).Names())
	// Output: [Walk Wind]
}

func ExampleSession_Undo() {
	session, _ := engine.NewSession(stroll(), engine.Setup{})
	session.Play(engine.Right)
	session.Play(engine.Right)
	session.Undo()
	fmt.Println(session.Score())
	session.Redo()
	fmt.Println(session.Score())
	// Output:
	// 1
	// 2
}

func ExampleSession_PlayTo() {
	played, _ := engine.NewSession(stroll(), engine.Setup{})
	played.Play(engine.Right)
	again, _ := engine.NewSession(stroll(), played.Setup())
	again.PlayTo(played.Tick(), played.Presses())
	fmt.Println(again.Digest() == played.Digest())
	// Output: true
}

func ExampleWorld_Copy() {
	session, _ := engine.NewSession(stroll(), engine.Setup{})
	ahead, err := session.World().Copy()
	if err != nil {
		panic(err)
	}
	ahead.Step(engine.Right)
	fmt.Println(ahead.Progress().Score, session.Score())
	// Output: 1 0
}
