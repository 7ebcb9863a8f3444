package chase

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/view"
)

// role is a monster's personality. They leave the pen in this order.
type role uint8

const (
	pursuer role = iota
	ambusher
	flanker
	drifter
	roles
)

var cast = [roles]struct {
	name   string
	hue    view.Hue
	corner tile // its target while scattering
	seat   tile // in the pen
}{
	pursuer:  {lang.Mark("Snap"), view.Red, tile{Column: columns - 1, Row: -1}, tile{Column: 13, Row: 10}},
	ambusher: {lang.Mark("Lurk"), view.Purple, tile{Column: 0, Row: -1}, tile{Column: 13, Row: 10}},
	flanker:  {lang.Mark("Pinch"), view.Green, tile{Column: columns - 1, Row: rows}, tile{Column: 11, Row: 10}},
	drifter:  {lang.Mark("Mope"), view.Orange, tile{Column: 0, Row: rows}, tile{Column: 15, Row: 10}},
}

// The distances that the roles aim by, in tiles.
const (
	ambushLead = 4
	flankLead  = 2
	shyRange   = 8
)

// monsters returns the monsters in the order of their roles.
func monsters(w *engine.World) (all [roles]*donburi.Entry) {
	for e := range w.All(monster) {
		all[monster.Get(e).role] = e
	}
	return all
}

// target returns the tile that a chasing monster makes for.
func target(w *engine.World, e *donburi.Entry) tile {
	r := monster.Get(e).role
	player := w.First(runner)
	at := tileOf(player)
	heading := motion.Get(player).heading
	switch {
	case scattering(w), r == drifter && squaredDistance(tileOf(e), at) < shyRange*shyRange:
		return cast[r].corner
	case r == ambusher:
		return heading.ahead(at, ambushLead)
	case r == flanker:
		pivot := heading.ahead(at, flankLead)
		partner := tileOf(monsters(w)[pursuer])
		return tile{Column: 2*pivot.Column - partner.Column, Row: 2*pivot.Row - partner.Row}
	}
	return at
}
