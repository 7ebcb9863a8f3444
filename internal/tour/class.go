package tour

import (
	"slices"
	"time"

	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/gradebook/classtest"
	"puyo64/view"
)

// tourClass makes a set, shares the machine with a second pupil, and checks a large class's hand-ins.
func tourClass(d *apptest.Driver, visit Stop) {
	language := d.Screen().Language
	choose := func(label string) {
		d.Choose(slices.IndexFunc(d.Screen().Menu.Items, func(item view.Item) bool { return item.Label == label }))
	}
	stop := func(name string) {
		d.Ticks(60)
		visit("class/"+name, d.Screen())
	}
	choose(language.Say("Teachers"))
	stop("skills")
	d.Tap(engine.KeyEnter)
	stop("order")
	d.Tap(engine.KeyEnter)
	await(d, "handout", func() bool { return d.Screen().Menu.Items[1].Value == language.Say("ready") })
	stop("handout")
	d.Tap(engine.KeyEnter)
	stop("link")
	d.Tap(engine.KeyEsc)
	choose(language.Say("Try it"))
	for _, name := range []string{"Tom", "Alexandra Papadopoulou"} {
		choose(language.Say("Player"))
		choose(language.Say("Someone new"))
		d.Type(name)
		d.Tap(engine.KeyEnter)
	}
	d.Wait(20 * time.Second) // for the notices to pass
	choose(language.Say("Player"))
	stop("who")
	d.Tap(engine.KeyEsc)
	d.Choose(0)
	stop("puzzle")
	lose(d)
	d.Tap(engine.KeyEsc)
	stop("set")
	choose(language.Say("Hand in"))
	d.Edit(view.SelectAll)
	d.Type("민수")
	d.Tap(engine.KeyEnter)
	stop("someone else")
	follow(d, nil)
	stop("home")

	d.Paste(classtest.NewSet(d.T, view.MaxRowCells).Class(35) + "Sora · Week 3 (set 4c6c2b)")
	await(d, "table", func() bool { return d.Screen().Layout == view.List })
	d.Tap(engine.KeyDown, engine.KeyDown, engine.KeyDown)
	stop("table")
	d.Choose(0)
	stop("facts")
	d.Tap(engine.KeyEsc)
	choose("*José 4")
	stop("pupil")
}
