package tour

import (
	"time"

	"puyo64/app"
	"puyo64/engine"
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
	for _, label := range []string{"Arcade", "Endless", "Twists"} {
		d.Pick(d.Screen().Language.Translate(label))
		g.visit("twists/"+label, d.Screen())
	}

	d = g.start(app.Config{Mode: "versus", Options: map[string]string{"rival": "human"}, With: few, Seed: seed})
	g.visit("twists/two people", d.Screen())
	d.Tap(engine.KeyEsc)
	d.Pick(d.Screen().Language.Translate("Versus"))
	g.visit("twists/ladder", d.Screen())

	d = g.start(app.Config{Mode: "endless", With: mostTwists("endless"), Seed: seed})
	g.visit("twists/most", d.Screen())
	d.Tap("p", "t")
	g.visit("twists/most explained", d.Screen())
}

func mostTwists(modeID string) (ids []string) {
	mode, _ := engine.FindMode(catalog.Modes(), modeID)
	for _, twist := range mode.Twists() {
		more, err := mode.SortTwists(append(ids, twist.ID))
		if err == nil {
			ids = more
		}
	}
	return ids
}
