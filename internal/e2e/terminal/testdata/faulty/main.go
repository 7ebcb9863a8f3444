// Command faulty is Classic with a system that panics at the first drop.
package main

import (
	"puyo64/engine"
	"puyo64/frontends/term"
	"puyo64/variants/classic"
)

func main() {
	mode := classic.Mode()
	mode.Schedule = append(mode.Schedule, engine.System{Name: "Fault", Run: func(w *engine.World) {
		if w.Happened(engine.Dropped) {
			panic("a fault in a system")
		}
	}})
	term.Main(mode)
}
