package frontendtest

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
	"puyo64/view"
)

// received holds a letter for each action that has reached the probe.
var received = donburi.NewComponentType[string]()

var letters = map[engine.Action]string{
	engine.Left: "L", engine.Right: "R", engine.Up: "U", engine.Down: "D", engine.Drop: "S", engine.Flip: "X",
}

// probe is a game that does nothing but show which keys it has had, as in "gotLLRend".
// Its other words are each found nowhere else, so that a check can look for them.
func probe() engine.Mode {
	return engine.Mode{
		ID:      "probe",
		Name:    "Probe",
		Summary: "Probing",
		Untimed: true,
		Start: func(w *engine.World, _ engine.Setup) error {
			engine.Attach(w, received, "")
			return nil
		},
		Schedule: engine.Schedule{{Name: "Record", Run: record}},
		Look:     look,
		Controls: engine.Controls{Name: "probe", Bindings: []engine.Binding{
			engine.Bind(engine.Left, "go", engine.KeyLeft),
			engine.Bind(engine.Right, "go", engine.KeyRight),
			engine.Bind(engine.Up, "go", engine.KeyUp),
			engine.Bind(engine.Down, "go", engine.KeyDown),
			engine.Bind(engine.Drop, "plunge", engine.KeySpace),
			engine.Bind(engine.Flip, "twirl", "x"),
			engine.Bind(engine.Pause, "pause", "p"),
		}},
	}
}

func record(w *engine.World) {
	*engine.The(w, received) += letters[w.Action()]
	w.Await()
}

func look(w *engine.World, b *view.Board) {
	b.Columns = 5
	b.Rows = 6
	b.Title = "Foyer"
	b.Guide = "Guidance"
	b.Caption = "Captioned"
	b.Left = append(b.Left, view.Panel{Label: "Keys", Value: "got" + *engine.The(w, received) + "end"})
	b.Right = append(b.Right, view.Panel{Label: "Apples", Value: "seven", Note: "ripe"})
}

// withLook returns the probe with more on its board.
func withLook(more func(*engine.World, *view.Board)) engine.Mode {
	mode := probe()
	mode.Look = func(w *engine.World, b *view.Board) {
		look(w, b)
		more(w, b)
	}
	return mode
}

// everyTile returns each shape in each hue and style, with one of each that is yet to be invented,
// and some of them off the board.
func everyTile() (tiles []view.Tile) {
	sprite := view.NewSprite("ab", "r#", ".g")
	for shape := view.Number; (shape - 1).Known() || shape == view.Number; shape++ {
		for hue := view.Plain; hue <= view.Grey+1; hue++ {
			at := view.Cell(int(hue)%7-1, int(shape)%8-1)
			tiles = append(tiles, view.Tile{Shape: shape, Hue: hue, Style: 1 << (hue % 8), Label: "1", At: at})
		}
	}
	return append(tiles, view.Tile{Shape: view.Block, Sprite: sprite})
}
