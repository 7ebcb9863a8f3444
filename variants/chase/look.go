package chase

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

func look(w *engine.World, b *view.Board) {
	b.Frame = view.Map
	b.Columns, b.Rows = columns, rows
	for _, line := range &engine.The(w, maze).things {
		for _, entity := range line {
			thing := w.Entry(entity)
			if thing != nil && !thing.HasComponent(tunnel) {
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
		return view.Tile{At: t.At, Shape: view.Barrier, Style: view.Scenery}
	case thing.HasComponent(gold):
		t.Shape = view.Gem
	case thing.HasComponent(bean):
		t.Shape = view.Dot
	case thing.HasComponent(gate):
		return view.Tile{At: t.At, Shape: view.Gate, Style: view.Scenery}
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

// drawMover draws a mover, and draws it at both ends of the tunnel while it is between them.
func drawMover(b *view.Board, mover *donburi.Entry, t view.Tile) {
	t.At = placeOf(mover)
	t.Facing = view.Direction(motion.Get(mover).heading)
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
	switch w.Progress().Status {
	case components.Cleared:
		b.Banner.Title = b.Say("Round %d clear!", engine.The(w, campaign).round)
		b.Banner.Lines = []string{b.Say("Score %d", w.Progress().Score)}
	case components.Won:
		b.Banner.Title = b.Say("Every bean eaten!")
		b.Banner.Lines = []string{b.Say("Score %d", w.Progress().Score)}
	case components.Lost:
		b.Banner.Title = caughtBy(w, b)
		b.Banner.Lines = []string{
			b.Say("Score %d", w.Progress().Score),
			b.Say("Beans left %d", engine.The(w, maze).beans),
		}
	default:
		b.Caption = caption(w, b)
	}
}

func caption(w *engine.World, b *view.Board) string {
	switch engine.The(w, life).phase {
	case caught:
		return caughtBy(w, b)
	case ready:
		return b.Say("Ready!")
	}
	return ""
}

// caughtBy names the monster that still stands where it met the player.
func caughtBy(w *engine.World, b *view.Board) string {
	for r, e := range monsters(w) {
		if monster.Get(e).state == chasing && meets(w.First(runner), e) {
			return b.Say("Caught by %s!", b.Language.Translate(cast[r].name))
		}
	}
	return ""
}
