package tour

import (
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
)

// tourTwists shows games with a few twists and with as many as fit together, and the menus that lead to them.
func (g guide) tourTwists() {
	few := []string{"bomb", "ice", "pocket"}
	d := g.start(app.Config{Mode: "endless", With: few, Seed: seed})
	d.Tap(engine.KeySpace)
	d.Wait(time.Second)
	g.visit("twists/few", d.Screen())
	d.Tap(engine.KeyEsc)
	g.visit("twists/continue", d.Screen())
	d.Pick(d.Screen().Language.Translate("Arcade"))
	for _, label := range []string{"Endless", "Twists"} {
		d.Pick(d.Screen().Language.Translate(label))
		g.visit("twists/"+label, d.Screen())
	}

	d = g.start(app.Config{Mode: "versus", Options: map[string]string{"rival": "human"}, With: few, Seed: seed})
	g.visit("twists/two people", d.Screen())
	d.Tap(engine.KeyEsc)
	d.Pick(d.Screen().Language.Translate("Versus"))
	g.visit("twists/ladder", d.Screen())

	endless, _ := engine.FindMode(catalog.Modes(), "endless")
	d = g.start(app.Config{Mode: endless.ID, With: apptest.MostTwists(endless), Seed: seed})
	g.visit("twists/most", d.Screen())
	d.Tap("p", "t")
	g.visit("twists/most explained", d.Screen())
}
