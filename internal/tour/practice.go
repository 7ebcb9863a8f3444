package tour

import (
	"strconv"

	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/practice"
	"puyo64/view"
)

// tourPractice guesses its way through a set, and then looks at the progress that it has made.
func tourPractice(d *apptest.Driver, visit Stop) {
	visited := map[string]bool{}
	visitOnce := func(name string) {
		if !visited[name] {
			visited[name] = true
			visit("practice/"+name, d.Screen())
		}
	}
	for number := 1; number <= practice.SetSize; number++ {
		place := d.Screen().Language.Say("%d of %d", number, practice.SetSize)
		await(d, "practice", func() bool { return d.Screen().Layout == view.Play && d.Screen().Subtitle == place })
		d.Ticks(60)
		visitOnce("question")
		for !d.World().Progress().Status.Over() {
			d.Tap(engine.Key(strconv.Itoa(1+number%4)), engine.KeySpace)
			d.Ticks(60)
		}
		if d.Screen().Dialog == nil {
			visitOnce("right")
			continue
		}
		d.Ticks(60)
		visitOnce("miss")
		d.Tap("n")
	}
	d.Ticks(120)
	visitOnce("summary")
	d.Tap("p")
	visitOnce("facts")
	d.Tap(engine.KeyDown, engine.KeyEnter)
	visitOnce("rating")
	d.Tap(engine.KeyEsc)
	visitOnce("skills")
}
