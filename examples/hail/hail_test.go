package hail_test

import (
	"slices"
	"testing"

	"example.com/hail"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, hail.Mode())
}

func TestHailFallsAndASixtyFourMeltsIt(t *testing.T) {
	session := enginetest.Start(t, hail.Mode(), engine.Setup{})
	w := session.World()
	hasHail := func() bool {
		tiles := enginetest.Look(hail.Mode(), w).Tiles
		return slices.ContainsFunc(tiles, func(t view.Tile) bool { return t.Sprite != nil })
	}
	for range 15 * engine.TicksPerSecond {
		session.Step()
	}
	if !hasHail() {
		t.Fatal("no hail has fallen")
	}
	stoneColumn := components.Position.Get(w.First(components.Dead)).Column
	for block := range systems.AllBlocks(w).Without(components.Dead).All() {
		block.Remove()
	}
	for row, cell := range []rules.Cell{60, rules.Plus, 4} {
		systems.SpawnBlock(w, (stoneColumn+1)%5, row, cell)
	}
	engine.The(w, components.Well).Unsettle()
	session.Step()
	for !w.Happened(engine.Dealt) {
		session.Step()
	}
	if hasHail() {
		t.Error("the hail has not melted")
	}
}
