// Package motion turns the jumps of a board's tiles into movement, and its events into
// effects. It counts in cells and ticks, and nothing in it reaches the game.
package motion

import (
	"maps"
	"math"
	"slices"

	"puyo64/engine"
	"puyo64/view"
)

const (
	lag      = 0.52 // the share of its way that a tile has left after one tick
	longest  = 2.5  // cells; a tile that moves further at once on a map has jumped
	arrived  = 0.01
	longAgo  = 1000 // ticks; whatever began so long ago is over
	keepPace = 0.16 // the share of its way that the camera makes up in one tick
)

// Vec is a place or a step, in cells.
type Vec struct{ X, Y float64 }

// At returns the top left corner of a tile at p.
func At(p view.Point) Vec { return Vec{float64(p.X) / view.Unit, float64(p.Y) / view.Unit} }

// toward returns the place a share of the way from v to other.
func (v Vec) toward(other Vec, share float64) Vec {
	return Vec{v.X + (other.X-v.X)*share, v.Y + (other.Y-v.Y)*share}
}

func (v Vec) distance(other Vec) float64 { return math.Hypot(v.X-other.X, v.Y-other.Y) }

// approach eases v toward a target, and lands on it exactly so that the picture comes to rest.
func (v Vec) approach(target Vec, lag float64, ticks int) Vec {
	v = target.toward(v, math.Pow(lag, float64(ticks)))
	if v.distance(target) < arrived {
		return target
	}
	return v
}

// follower is what is remembered of one tile. Its times are ticks of [Board.now].
type follower struct {
	tile                 view.Tile
	at                   Vec
	walked               float64
	falling, dropped     bool
	seen, moved          int
	born, landed, popped int
}

// Board follows one board from frame to frame. Its zero value is ready for use.
type Board struct {
	// Still is reduced motion: tiles jump to their places, and nothing shakes, flashes or flies.
	Still   bool
	Effects []Effect

	now             int
	tiles           map[uint64]*follower
	pending         []engine.Event
	rewarded        map[reward]int // when each last came
	camera          Vec
	settled         bool // it has seen a frame, so any new tile is a newcomer
	turned, blocked int
	shaken          int
	force           float64
}

// Hear takes note of an event, for the next Step.
func (b *Board) Hear(event engine.Event) { b.pending = append(b.pending, event) }

// Forget drops all motion, for a board that does not follow from the last one.
func (b *Board) Forget() { *b = Board{Still: b.Still} }

// Step lets ticks pass, after which the game looks like board.
func (b *Board) Step(board *view.Board, ticks int) {
	if b.tiles == nil {
		b.tiles = map[uint64]*follower{}
		b.rewarded = map[reward]int{}
		b.now = longAgo
	}
	b.now += ticks
	for i := range b.Effects {
		b.Effects[i].Age += ticks
	}
	for _, event := range b.pending {
		b.react(event)
	}
	b.pending = b.pending[:0]
	b.Effects = slices.DeleteFunc(b.Effects, func(e Effect) bool { return e.Age >= lives[e.Kind] || b.Still })
	for _, tile := range board.Tiles {
		if tile.ID != 0 {
			b.follow(tile, board.Frame, ticks)
		}
	}
	maps.DeleteFunc(b.tiles, func(_ uint64, f *follower) bool { return f.seen != b.now })
	maps.DeleteFunc(b.rewarded, func(_ reward, at int) bool { return b.now-at > routineTicks })
	b.pan(At(board.Focus), ticks)
	b.settled = true
}

func (b *Board) follow(tile view.Tile, frame view.Frame, ticks int) {
	target := At(tile.At)
	f := b.tiles[tile.ID]
	if f == nil {
		f = &follower{tile: tile, at: target}
		b.tiles[tile.ID] = f
		if b.settled && frame != view.Grid {
			f.born = b.now
		}
	}
	if tile.At != f.tile.At {
		f.walked += target.distance(At(f.tile.At))
		f.moved = b.now
		f.falling = frame == view.Well && tile.At.Y > f.tile.At.Y
	}
	jumped := frame == view.Map && f.at.distance(target) > longest
	if b.Still || f.dropped || jumped || tile.Style&view.Exact != 0 {
		f.at = target
	}
	f.at = f.at.approach(target, lag, ticks)
	wasInTheAir := f.falling || f.tile.Style&view.Active != 0
	if wasInTheAir && tile.Style&view.Active == 0 && f.at.distance(target) < 0.1 {
		f.landed = b.now
		f.falling = false
	}
	f.tile = tile
	f.seen = b.now
	f.dropped = false
}

func (b *Board) pan(focus Vec, ticks int) {
	if b.Still || !b.settled {
		b.camera = focus
	}
	b.camera = b.camera.approach(focus, 1-keepPace, ticks)
}

// Camera returns the cell to keep in sight, which trails the board's Focus.
func (b *Board) Camera() Vec { return b.camera }
