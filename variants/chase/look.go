package chase

import (
	"fmt"
	"strconv"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

func look(w *engine.World, b *view.Board) {
	b.Frame, b.Columns, b.Rows = view.Map, columns, rows
	for _, line := range &engine.The(w, maze).things {
		for _, entity := range line {
			if thing := w.Entry(entity); thing != nil && !thing.HasComponent(tunnel) {
				b.Tiles = append(b.Tiles, thingTile(thing))
			}
		}
	}
	player := w.First(runner)
	b.Focus = view.At(tileOf(player))
	hero := view.Tile{Shape: view.Runner, Style: view.Active}
	if engine.The(w, life).phase == caught {
		hero.Style = view.Faint
	}
	drawMover(b, player, hero)
	for _, e := range monsters(w) {
		drawMover(b, e, monsterTile(w, *monster.Get(e)))
	}
	addPanels(w, b)
	addWords(w, b)
}

func thingTile(thing *donburi.Entry) view.Tile {
	t := view.Tile{ID: uint64(thing.Entity()), At: view.At(tileOf(thing))}
	switch {
	case thing.HasComponent(wall):
		t.ID, t.Shape = 0, view.Barrier
	case thing.HasComponent(gold):
		t.Shape = view.Gem
	case thing.HasComponent(bean):
		t.Shape = view.Dot
	case thing.HasComponent(gate):
		t.ID, t.Shape = 0, view.Gate
	default:
		t.Shape = view.Prize
	}
	return t
}

func monsterTile(w *engine.World, it monsterData) view.Tile {
	t := view.Tile{Shape: view.Monster, Hue: cast[it.role].hue}
	switch {
	case it.state == escaping && flashing(w):
		t.Style = view.Scared | view.Lit
	case it.state == escaping:
		t.Style = view.Scared
	case it.state == returning, it.state == recovering:
		t.Style = view.Faint
	}
	return t
}

// drawMover draws one that is between the tunnel's two ends at both.
func drawMover(b *view.Board, mover *donburi.Entry, t view.Tile) {
	t.At, t.Facing = placeOf(mover), view.Direction(motion.Get(mover).heading)
	t.Style |= view.Exact
	twin := t
	t.ID = uint64(mover.Entity())
	b.Tiles = append(b.Tiles, t)
	switch {
	case t.At.X < 0:
		twin.At.X += columns * view.Unit
	case t.At.X > (columns-1)*view.Unit:
		twin.At.X -= columns * view.Unit
	default:
		return
	}
	b.Tiles = append(b.Tiles, twin)
}

func addWords(w *engine.World, b *view.Board) {
	game, score := engine.The(w, campaign), fmt.Sprintf("Score %d", w.Progress().Score)
	switch status, now := w.Progress().Status, engine.The(w, life); {
	case status == components.Cleared:
		b.Banner = view.Banner{Title: fmt.Sprintf("Round %d clear!", game.round), Lines: []string{score}}
	case status == components.Won:
		b.Banner = view.Banner{Title: "Every bean eaten!", Lines: []string{score}}
	case status == components.Lost:
		b.Banner = view.Banner{Title: caughtBy(w), Lines: []string{score, "Beans left " + strconv.Itoa(engine.The(w, maze).beans)}}
	case now.phase == caught:
		b.Caption = caughtBy(w)
	case now.phase == ready:
		b.Caption = "Ready!"
	}
}

// caughtBy names the monster that still stands where it met the player.
func caughtBy(w *engine.World) string {
	for r, e := range monsters(w) {
		if monster.Get(e).state == chasing && meets(w.First(runner), e) {
			return "Caught by " + cast[r].name + "!"
		}
	}
	return ""
}
