package tour

import (
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/hub"
	"puyo64/view"
)

// tourOnline has two players meet on a server in this process, and begin a match, which one concedes.
func (g guide) tourOnline() {
	var ticks time.Duration
	began := time.Now()
	server := hub.New(hub.Config{
		Modes:  catalog.Modes(),
		Limits: hub.DefaultLimits,
		Now:    func() time.Time { return began.Add(ticks * app.Tick) },
		Seed:   func() uint64 { return uint64(ticks) },
	})
	var players []*apptest.Driver
	pass := func(count int) {
		for range count {
			ticks++
			server.Advance()
			for _, player := range players {
				player.Ticks(1)
			}
		}
	}
	join := func(name, choice string) *apptest.Driver {
		d := g.start(app.Config{Name: name, Network: server.Local(name)})
		players = append(players, d)
		d.Pick(d.Screen().Language.Translate("Online"))
		d.Pick(d.Screen().Language.Translate(choice))
		pass(30)
		return d
	}
	g.visit("room", join("Cy", "Make a room").Screen())
	ann := join("Ann", "Play anyone")
	g.visit("waiting for anyone", ann.Screen())
	join("Bartholomew", "Play anyone")
	await(ann, "the match", func() bool { pass(10); return ann.Screen().Layout == view.Play })
	pass(4 * engine.TicksPerSecond)
	g.visit("online match", ann.Screen())
	ann.Tap(engine.KeyEsc)
	g.visit("online concession", ann.Screen())
	pass(engine.TicksPerSecond)
	answers := ann.Screen().Dialog.Keys
	ann.Tap(engine.Key(answers[len(answers)-1].Press))
	pass(engine.TicksPerSecond)
	g.visit("online result", players[len(players)-1].Screen())
}
