package scene

import (
	"unicode/utf8"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/view"
)

// noteCell is the least cell that has room for small print.
const noteCell = 26

// grid places the cells of a board or a picture. Its corner and its cell are whole pixels.
type grid struct{ x, y, cell float64 }

func (s *Scene) gridAt(x, y, cell float64) grid { return grid{s.Snap(x), s.Snap(y), s.Snap(cell)} }

func (g grid) box(at motion.Vec) rect {
	return rect{X: g.x + at.X*g.cell, Y: g.y + at.Y*g.cell, W: g.cell, H: g.cell}
}

func (g grid) cellAt(column, row int) rect {
	return g.box(motion.Vec{X: float64(column), Y: float64(row)})
}

func (g grid) whole(board *view.Board) rect {
	return rect{X: g.x, Y: g.y, W: g.cell * float64(board.Columns), H: g.cell * float64(board.Rows)}
}

// bulk is how many cells wide a shape is drawn on a map, if not one. Hedges leave room for it.
var bulk = map[view.Shape]float64{view.Runner: 1.5, view.Monster: 1.5, view.Gem: 1.2, view.Prize: 1.3}

// tiles draws an arrangement, in which walls and hedges join their like. With a nil mover all is at rest.
func (s *Scene) tiles(g grid, tiles []view.Tile, mover *motion.Board, frame view.Frame) {
	s.joints.survey(tiles)
	for _, tile := range tiles {
		pose := motion.Rest(tile)
		if mover != nil {
			pose = mover.Pose(tile, frame)
		}
		box := g.box(pose.At)
		size, bulky := bulk[tile.Shape]
		if bulky && frame == view.Map {
			box = box.Centered(g.cell*size, g.cell*size)
		}
		s.tile(box, tile, pose)
	}
}

func (s *Scene) tile(box rect, tile view.Tile, pose motion.Pose) {
	x, y := box.Middle()
	if tile.Shape == view.Gem {
		pose.Size *= 1 - 0.16*(1-s.pulse(50))
	}
	if tile.Shape == view.Number && tile.Style&view.Lit != 0 && !s.Theme.Stark {
		s.Symbol(art.Glow, box, box.W*2, s.Theme.Tint(tile.Shape, tile.Hue).Fade(0.7))
	}
	if tile.Style&view.Junk != 0 && tile.Style&view.Faint != 0 {
		s.threat(box)
		return
	}
	opacity, ink := 1.0, art.Ink
	switch {
	case tile.Style&view.Faint == 0:
	case tile.Label == "":
		opacity = 0.5
	default: // the well shows through, so the print is in a colour that reads on the well
		opacity, ink = 0.16, s.Theme.Dim
	}
	s.Scaled(x, y+pose.Squash*box.H, pose.Size*(1+pose.Squash), pose.Size*(1-pose.Squash), func() {
		s.Stamp(s.Tile(s.spriteOf(tile, pose, s.Pixels(box.W))), x, y+pose.Squash*box.H/2, art.White.Fade(opacity))
		s.tileLabel(box.Moved(0, (art.FaceMiddle-0.5+pose.Squash/2)*box.H), tile, ink)
	})
}

// threat is junk that has not fallen yet.
func (s *Scene) threat(box rect) {
	color := s.Theme.Bad.Fade(0.6 + 0.4*s.pulse(36))
	s.Outline(box.Inset(box.W*0.14, box.H*0.14), box.W*0.2, 2, color)
	s.Symbol(art.ArrowDown, box, box.W*0.42, color)
}

// spriteOf returns the key of a tile's sprite. It holds only what the picture depends on, so that many tiles
// share one sprite.
func (s *Scene) spriteOf(tile view.Tile, pose motion.Pose, size int) art.Tile {
	const painted = view.Lit | view.Faint | view.Scared | view.Frozen
	sprite := art.Tile{Size: size, Shape: tile.Shape, Hue: tile.Hue, Style: tile.Style & painted}
	sprite.Dots = tile.Sprite
	switch tile.Shape {
	case view.Walker, view.Runner, view.Monster:
		sprite.Facing, sprite.Odd = tile.Facing, pose.Step
	case view.Floor:
		sprite.Odd = (tile.At.X+tile.At.Y)/view.Unit%2 != 0
	case view.Wall:
		sprite.Joins = s.joints.of(tile) & (art.North | art.East | art.South | art.West)
	case view.Barrier:
		sprite.Joins = s.joints.of(tile)
	}
	if s.options.Still && (tile.Shape == view.Barrier || tile.Shape == view.Block) {
		sprite.Style &^= view.Lit // on these it is a flash
	}
	return sprite
}

// operatorIcons are bolder than the same signs in print.
var operatorIcons = map[string]art.Icon{"+": art.Plus, "−": art.Minus, "-": art.Minus, "×": art.Cross, "÷": art.Divide}

func (s *Scene) tileLabel(face rect, tile view.Tile, ink art.Color) {
	if tile.Label == "" || tile.Sprite != nil || tile.Shape != view.Number && tile.Shape != view.Operator {
		return
	}
	cell := face.W
	icon, isIcon := operatorIcons[tile.Label]
	if isIcon {
		s.Symbol(icon, face, cell*0.44, ink)
		return
	}
	face = face.Inset(cell*0.04, 0)
	label := style{Size: cell * 0.58, Heavy: true, Color: ink, Align: canvas.Center}
	if tile.Note != "" && cell >= noteCell {
		note := style{Size: max(cell*0.235, 9), Color: ink.Fade(0.85), Align: canvas.Center}
		if s.Fits(face.W, tile.Note, note) {
			s.Label(face.Moved(0, cell*0.37-note.Size/2), tile.Note, note)
			face = face.Moved(0, -note.Size*0.45)
			label.Size = cell * 0.47
		}
	}
	digits := float64(utf8.RuneCountInString(tile.Label))
	label.Size = min(label.Size, cell*1.04/digits+cell*0.02*(digits-2))
	if digits > longestLine {
		s.longLabel(face, tile.Label, label)
		return
	}
	s.Label(face, tile.Label, label)
}

// longestLine is the most digits that a tile shows on one line.
const longestLine = 4

// longLabel sets a long number on two lines, where it can be twice the size.
func (s *Scene) longLabel(face rect, text string, words style) {
	digits := []rune(text)
	cut := len(digits) - max(3, len(digits)/2)
	words.Size = min(words.Size*1.5, face.H*0.3)
	s.Label(face.Moved(0, -words.Size/2), string(digits[:cut]), words)
	s.Label(face.Moved(0, words.Size/2), string(digits[cut:]), words)
}

// trace draws a tile as an outline, with its label.
func (s *Scene) trace(box rect, tile view.Tile) {
	x, y := box.Middle()
	s.Stamp(s.Tile(art.Tile{Size: s.Pixels(box.W), Shape: tile.Shape, Hue: tile.Hue, Outline: true}), x, y, art.White)
	if tile.Sprite != nil {
		small := art.Tile{Size: s.Pixels(box.W * 0.6), Shape: tile.Shape, Hue: tile.Hue, Dots: tile.Sprite}
		s.Stamp(s.Tile(small), x, y, art.White.Fade(0.5))
	}
	tile.Note = ""
	s.tileLabel(box, tile, s.Theme.Trace(tile.Shape, tile.Hue))
}

// picture draws a still arrangement in the middle of r.
func (s *Scene) picture(r rect, picture view.Picture, cell float64) {
	cell = s.Snap(cell)
	r = r.Centered(cell*float64(picture.Columns), cell*float64(picture.Rows))
	s.tiles(s.gridAt(r.X, r.Y, cell), picture.Tiles, nil, view.Well)
}

// joints knows where the walls and hedges of an arrangement stand.
type joints map[view.Point]view.Shape

func (j *joints) survey(tiles []view.Tile) {
	if *j == nil {
		*j = joints{}
	}
	clear(*j)
	for _, tile := range tiles {
		if tile.Shape == view.Wall || tile.Shape == view.Barrier {
			(*j)[tile.At] = tile.Shape
		}
	}
}

func (j joints) of(tile view.Tile) (sides art.Sides) {
	for i, step := range [8][2]int{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}} {
		if j[view.Point{X: tile.At.X + step[0]*view.Unit, Y: tile.At.Y + step[1]*view.Unit}] == tile.Shape {
			sides |= art.North << i
		}
	}
	return sides
}
