package sokoban

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/variants/sokoban/internal/collection"
)

// The keeper and the crates are entities with a Position. What never moves is in the warehouse.
var (
	// warehouse is the level as it was read, of which only the walls and goals stay true.
	warehouse = donburi.NewComponentType[collection.Level]().SetName("warehouse")
	// crateIndex finds a crate by its place, so that a step costs the same however many there are.
	crateIndex = donburi.NewComponentType[map[board.Place]donburi.Entity]().SetName("crateIndex")
	// trail is the moves so far. The world has one, as it has one warehouse and one crateIndex.
	trail = donburi.NewComponentType[trailData]()

	// shipped marks a world whose level is built in. Only such a level's title is translated.
	shipped = donburi.NewComponentType[struct{}]().SetName("shipped")

	// keeper is the player, and the way that they face.
	keeper = donburi.NewComponentType[heading]().SetName("keeper")
	// stepping marks a keeper who is trying to go forward in this tick.
	stepping = donburi.NewTag("stepping")
	crate    = donburi.NewTag("crate")
	// stored marks a crate that is on a goal.
	stored = donburi.NewTag("stored")
)

type trailData struct {
	lurd   []byte // a letter for each move
	pushes int
	joined bool // the next step is not the last of its walk
}

func spawnLevel(w *engine.World, level collection.Level) {
	engine.Attach(w, warehouse, level)
	engine.Attach(w, crateIndex, map[board.Place]donburi.Entity{})
	engine.Attach(w, trail, trailData{})
	for at, cell := range level.Board.All() {
		switch {
		case cell.Has(board.Player):
			w.Spawn(engine.With(components.Position, at), engine.With(keeper, south))
		case cell.Has(board.Inside | board.Box):
			spawnCrate(w, at, cell.Has(board.Goal))
		}
	}
}

func spawnCrate(w *engine.World, at board.Place, onGoal bool) {
	e := w.Spawn(engine.With(components.Position, at), engine.Tagged(crate))
	if onGoal {
		e.AddComponent(stored)
	}
	index := *engine.The(w, crateIndex)
	index[at] = e.Entity()
}

func placeOf(e *donburi.Entry) board.Place { return components.Position.GetValue(e) }

// ahead returns the cell that a keeper faces.
func ahead(e *donburi.Entry) board.Place { return keeper.Get(e).from(placeOf(e)) }

func groundAt(w *engine.World, at board.Place) board.Cell {
	return engine.The(w, warehouse).Board.At(at)
}

// crateAt returns the crate in a place, or nil.
func crateAt(w *engine.World, at board.Place) *donburi.Entry {
	index := *engine.The(w, crateIndex)
	entity, found := index[at]
	if !found {
		return nil
	}
	return w.Entry(entity)
}

func isFree(w *engine.World, at board.Place) bool {
	return groundAt(w, at).Has(board.Inside) && crateAt(w, at) == nil
}
