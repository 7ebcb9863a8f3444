// Package hail is Classic in bad weather: a hailstone falls every few seconds, and a 64 melts them all.
package hail

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/view"
)

const hailTicks = 8 * engine.TicksPerSecond

var (
	// cloud exists once. It is the ticks left before the next stone.
	cloud = donburi.NewComponentType[int]().SetName("Cloud")
	// stone marks the blocks that are hail.
	stone = donburi.NewTag("Stone")

	stoneTile = view.Tile{Shape: view.Dead, Hue: view.Cyan, Sprite: view.NewSprite("<>",
		"..##..",
		".####.",
		"##bb##",
		"##bb##",
		".####.",
		"..##..",
	)}
)

// Mode returns the game.
func Mode() engine.Mode {
	base := classic.Mode()
	mode := base
	mode.ID = "hail"
	mode.Name = "Hail"
	mode.Summary = "Classic, but hail falls until a 64 melts it."
	mode.Brand = view.Brand{Title: "Hail", Hue: view.Cyan}
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		engine.Attach(w, cloud, hailTicks)
		return base.Start(w, setup)
	}
	mode.Schedule = base.Schedule.InsertBefore("StageFlow",
		engine.System{Name: "Melt", Run: melt},
		engine.System{Name: "Hail", Run: hail})
	mode.Look = func(w *engine.World, b *view.Board) {
		base.Look(w, b)
		b.Right = append(b.Right, cloudPanel(w))
	}
	return mode
}

// hail counts down while the player steers, and then lets a stone fall on a board at rest.
func hail(w *engine.World) {
	left := engine.The(w, cloud)
	well := engine.The(w, components.Well)
	switch {
	case *left > 0 && well.Phase == components.Control:
		*left--
	case *left == 0 && well.Phase == components.Ready && systems.JudgeByTop(w) == components.Playing:
		column := w.Rand.Intn(engine.The(w, systems.Rules).Columns)
		block := systems.SpawnBlock(w, column, 0, rules.Dead)
		block.AddComponent(stone)
		donburi.Add(block, classic.Appearance, &stoneTile)
		well.Unsettle()
		*left = hailTicks
	}
	if *left > 0 && w.Progress().Status == components.Playing {
		w.Rest((*left-1)%engine.TicksPerSecond + 1) // until the panel shows another second
	}
}

// melt takes every stone when a 64 vanishes.
func melt(w *engine.World) {
	if !w.Happened(engine.Vanished) {
		return
	}
	for block := range w.All(stone) {
		systems.RemoveBlock(w, block)
	}
}

func cloudPanel(w *engine.World) view.Panel {
	seconds := (*engine.The(w, cloud) + engine.TicksPerSecond - 1) / engine.TicksPerSecond
	if seconds == 0 {
		return view.Panel{Role: view.Warning, Label: "Hail", Value: "next"}
	}
	return view.Panel{Label: "Hail in", Value: engine.Clock(seconds * engine.TicksPerSecond)}
}
