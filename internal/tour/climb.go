package tour

import (
	"time"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/view"
)

// tourClimb plays a run as far as a sixth twist, and then loses it.
func tourClimb(d *apptest.Driver, visit Stop) {
	isChoosing := func() bool { return d.Screen().Layout == view.List }
	stopAt := func(name string, hasCome func() bool) {
		d.PlayLike(bot.Greedy, hasCome)
		visit("climb/"+name, d.Screen())
	}
	stopAt("cleared", func() bool { return d.Screen().Dialog != nil })
	stopAt("choice", isChoosing)
	stopAt("cheer", func() bool { return !isChoosing() && d.Board().Cheer.Swell == 2 })
	stopAt("total", func() bool { return !isChoosing() && d.Board().Cheer.Swell > 2 && d.Board().Cheer.Words == "" })
	stopAt("shares", func() bool {
		return !isChoosing() && len(d.Board().Badges) == 6 && d.Board().Ghost.Mark == view.Hit && d.Board().Cheer.Amount == ""
	})
	d.Tap("p")
	visit("climb/pause", d.Screen())
	d.Tap("t")
	visit("climb/held", d.Screen())
	d.Tap(engine.KeyEsc, "p")
	stopAt("full", isChoosing)
	stopAt("give up", func() bool { return len(d.Screen().Menu.Items) == 6 })
	d.PlayLike(bot.Greedy, func() bool { return !isChoosing() })
	lose(d)
	visit("climb/end", d.Screen())
	d.Wait(time.Second)
	d.Tap(engine.KeyEsc)
	d.Pick(d.Screen().Language.Translate("Climb"))
	d.Pick(d.Screen().Language.Translate("Twists met"))
	visit("climb/met", d.Screen())
}
