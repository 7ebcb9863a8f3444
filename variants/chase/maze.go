package chase

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
)

const (
	columns, rows = 27, 21
	allBeans      = 244
)

// layout has # for a wall, - the gate, = the tunnel, . a bean and o a gold bean.
var layout = [rows]string{
	"###########################",
	"#.......#.........#.......#",
	"#.###.#.#.#######.#.#.###.#",
	"#o#...#.............#...#o#",
	"#.#.#####.#.###.#.#####.#.#",
	"#.........#.....#.........#",
	"###.#.#######.#######.#.###",
	"#...#.....       .....#...#",
	"#.###.###.###-###.###.###.#",
	"#.......#.#     #.#.......#",
	"#####.#.#.#     #.#.#.#####",
	"=====.#...#     #...#.=====",
	"#####.### ####### ###.#####",
	"#.......#         #.......#",
	"#.###.#.#####.#####.#.###.#",
	"#...#.#...... ......#.#...#",
	"###.#.###.#.###.#.###.#.###",
	"#o........#.....#........o#",
	"#.###.#.#####.#####.#.###.#",
	"#.....#.............#.....#",
	"###########################",
}

var (
	runnerStart = tile{Column: 13, Row: 15}
	prizeSpot   = tile{Column: 13, Row: 13}
	doorstep    = tile{Column: 13, Row: 7} // just outside the gate
)

var tagsOf = map[rune][]donburi.IComponentType{
	'#': {wall}, '-': {gate}, '=': {tunnel}, '.': {bean}, 'o': {bean, gold},
}

// buildMaze spawns and indexes all that is in the layout.
func buildMaze(w *engine.World) {
	engine.Attach(w, maze, mazeData{beans: allBeans})
	for row, line := range layout {
		for column, letter := range line {
			if letter == ' ' {
				continue
			}
			thing := spawnThing(w, tile{Column: column, Row: row})
			for _, tag := range tagsOf[letter] {
				thing.AddComponent(tag)
			}
		}
	}
}

// spawnThing creates an entity that stays on its tile, where thingAt finds it.
func spawnThing(w *engine.World, at tile) *donburi.Entry {
	thing := w.Spawn(engine.With(components.Position, at))
	engine.The(w, maze).things[at.Row][at.Column] = thing.Entity()
	return thing
}

// thingAt returns what lies on a tile if it has a component, or else nil.
func thingAt(w *engine.World, at tile, component donburi.IComponentType) *donburi.Entry {
	thing := w.Entry(engine.The(w, maze).things[at.Row][at.Column])
	if thing == nil || !thing.HasComponent(component) {
		return nil
	}
	return thing
}

// open reports whether a step from a tile is clear of walls and of the gate.
func open(w *engine.World, from tile, d direction) bool {
	to := d.step(from)
	return thingAt(w, to, wall) == nil && thingAt(w, to, gate) == nil
}
