package motion

import (
	"math"

	"puyo64/view"
)

// Pose is how a tile stands in this frame.
type Pose struct {
	At     Vec
	Size   float64 // 1 at rest
	Squash float64 // how much wider and lower it is for having landed; 0 at rest
	Step   bool    // the second of the two pictures of a walk
}

// Rest returns the pose of a tile that does not move.
func Rest(tile view.Tile) Pose { return Pose{At: At(tile.At), Size: 1} }

// Pose returns how a tile of the last Step stands.
func (b *Board) Pose(tile view.Tile, frame view.Frame) Pose {
	f := b.tiles[tile.ID]
	if f == nil || b.Still {
		return Rest(tile)
	}
	pose := Pose{At: f.at, Step: b.now-f.moved < 8 && int(f.walked*1.5)%2 == 1}
	pose.Size = 1 - 0.45*math.Pow(b.left(f.born, 7), 2)
	pop := b.left(f.popped, 16)
	if pop > 0 {
		pose.Size += 0.24 * math.Sin(math.Pi*math.Pow(1-pop, 1.5))
	}
	if frame == view.Well {
		pose.Squash = 0.17 * b.wobble(f.landed, 16, 1.2)
	}
	if tile.Style&view.Active != 0 && frame != view.Map {
		pose.At.X += 0.05 * b.wobble(b.blocked, 8, 1.5)
		if frame == view.Well && b.left(b.turned, 8) > 0 {
			way := At(tile.At).X - f.at.X
			pose.At.Y -= way * max(1-math.Abs(way), 0) * 1.1 // one half goes over and the other under
		}
	}
	return pose
}

// Shake returns how far the whole board is jolted from its place.
func (b *Board) Shake() Vec {
	if b.Still {
		return Vec{}
	}
	return Vec{b.force * b.force * 4 * b.wobble(b.shaken, 14, 3), b.force * b.wobble(b.shaken, 14, 1.5)}
}

// left returns the share of a duration that remains: 1 at its start, and 0 at its end.
func (b *Board) left(began, ticks int) float64 { return max(1-float64(b.now-began)/float64(ticks), 0) }

// wobble swings so many times and dies away.
func (b *Board) wobble(began, ticks int, swings float64) float64 {
	left := b.left(began, ticks)
	return left * left * math.Cos((1-left)*swings*2*math.Pi)
}
