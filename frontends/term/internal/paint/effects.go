package paint

import (
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"puyo64/engine"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

const (
	frameTime  = time.Second / 30
	pointsTime = 900 * time.Millisecond // that points stay beside the score
)

// layer is where an effect is drawn.
type layer int

const (
	belowTiles layer = iota
	aboveTiles
)

// motion is how one kind of event is shown. Its progress runs from 0 to 99.
type motion struct {
	lasts time.Duration
	layer layer
	draw  func(sheet tiles.Sheet, e effect, progress int)
}

var motions = map[engine.EventKind]motion{
	engine.Dropped:  {100 * time.Millisecond, belowTiles, streak},
	engine.Absorbed: {230 * time.Millisecond, belowTiles, slide},
	engine.Merged:   {300 * time.Millisecond, aboveTiles, wave},
	engine.Removed:  {240 * time.Millisecond, aboveTiles, crumble},
	engine.Died:     {100 * time.Millisecond, aboveTiles, flash},
	engine.Vanished: {450 * time.Millisecond, aboveTiles, sparks(view.Gold)},
	engine.Boosted:  {260 * time.Millisecond, aboveTiles, sparks(view.Green)},
	engine.Fired:    {260 * time.Millisecond, aboveTiles, sparks(view.Cyan)},
	engine.Hurt:     {450 * time.Millisecond, aboveTiles, sparks(view.Red)},
}

// effect is an event being shown, with the tile that its entity last had.
type effect struct {
	engine.Event
	tile  view.Tile
	began time.Duration
}

// progress is the percentage of its time that an effect has had.
func (e effect) progress(now time.Duration) int {
	return int(100 * (now - e.began) / motions[e.Kind].lasts)
}

// boardMemory is what is kept of one board from frame to frame.
type boardMemory struct {
	board      view.Board // of the last frame: only its well, and the tiles that are entities
	effects    []effect
	points     int
	pointsAt   time.Duration
	firstShown image.Point // the top left cell of a map that scrolls
}

func (m *boardMemory) remember(b *view.Board) {
	m.board = view.Board{
		Frame: b.Frame, Columns: b.Columns, Rows: b.Rows, DangerRows: b.DangerRows, Danger: b.Danger,
		Tiles: m.board.Tiles[:0],
	}
	for _, t := range b.Tiles {
		if t.ID != 0 {
			m.board.Tiles = append(m.board.Tiles, t)
		}
	}
}

// Observe starts the effects of what has happened since the last frame. It is called before
// each [Painter.Draw], with the same screen.
func (p *Painter) Observe(s *view.Screen, events []engine.Event, now time.Duration) {
	for i := range p.boards {
		m := &p.boards[i]
		m.effects = slices.DeleteFunc(m.effects, func(e effect) bool { return e.progress(now) >= 100 })
		if s.Cut != p.cut {
			*m = boardMemory{firstShown: m.firstShown}
		}
	}
	p.cut = s.Cut
	for _, e := range events {
		if !p.ReducedMotion && e.Player < len(p.boards) {
			p.boards[e.Player].observe(e, now)
		}
	}
}

func (m *boardMemory) observe(e engine.Event, now time.Duration) {
	if e.Kind == engine.Scored {
		if now-m.pointsAt >= pointsTime {
			m.points = 0
		}
		m.points += e.Value
		m.pointsAt = now
	}
	_, isShown := motions[e.Kind]
	if !isShown || e.Kind == engine.Merged && e.Depth < 2 {
		return
	}
	tile := view.Tile{Shape: view.Block}
	i := slices.IndexFunc(m.board.Tiles, func(t view.Tile) bool { return t.ID == uint64(e.Entity) })
	if i >= 0 {
		tile = m.board.Tiles[i]
	}
	tile.At = e.At
	tile.Note = ""
	m.effects = append(m.effects, effect{Event: e, tile: tile, began: now})
}

func (p *Painter) recentPoints(player int) int {
	m := &p.boards[player]
	if m.points == 0 || p.now-m.pointsAt >= pointsTime {
		return 0
	}
	p.redrawAt(m.pointsAt + pointsTime)
	return m.points
}

func (p *Painter) drawEffects(l *boardLayout, wanted layer) {
	for _, e := range p.boards[l.player].effects {
		motion := motions[e.Kind]
		progress := e.progress(p.now)
		if motion.layer == wanted && progress < 100 {
			motion.draw(l.sheet, e, progress)
			p.animate(frameTime)
		}
	}
}

// streak tints the way that a dropped block came, and shrinks toward it.
func streak(sheet tiles.Sheet, e effect, progress int) {
	way := sheet.Place(e.At)
	way.Max.Y = sheet.Place(e.To).Min.Y
	way.Min.Y += way.Dy() * progress / 100
	sheet.Fill(way, sheet.Well.Toward(sheet.Face(e.tile.Hue), 16))
}

func flash(sheet tiles.Sheet, e effect, _ int) {
	e.tile.Style = view.Lit
	sheet.Draw(e.tile)
}

// slide lights an operand, and then moves it under its result.
func slide(sheet tiles.Sheet, e effect, progress int) {
	moved := max(2*progress-100, 0)
	e.tile.At.X += (e.To.X - e.At.X) * moved / 100
	e.tile.At.Y += (e.To.Y - e.At.Y) * moved / 100
	flash(sheet, e, progress)
}

func crumble(sheet tiles.Sheet, e effect, progress int) {
	if progress < 50 {
		flash(sheet, e, progress)
		return
	}
	sheet.Repeat(sheet.Place(e.At), '░', canvas.Plain(sheet.Ink(e.tile.Hue)))
}

// wave counts the waves of a cascade from the second on, above their results and among sparks.
func wave(sheet tiles.Sheet, e effect, progress int) {
	sparks(view.Orange)(sheet, e, progress)
	cell := sheet.Place(e.At)
	above := rowOf(cell, 0).Sub(image.Pt(0, 1))
	sheet.Center(above, "×"+strconv.Itoa(e.Depth), canvas.Bold(sheet.Ink(view.Gold)))
}

// fullestWave is the wave of a cascade after which its sparks grow no more.
const fullestWave = 7

// sparks fly from a cell in a ring, and dwindle. Each wave of a cascade has more, which fly further.
func sparks(hue view.Hue) func(tiles.Sheet, effect, int) {
	return func(sheet tiles.Sheet, e effect, progress int) {
		cell := sheet.Place(e.At)
		earlierWaves := min(max(e.Depth, 1), fullestWave) - 1
		count := 12 + 4*earlierWaves
		spread := 1.2 + 0.2*float64(earlierWaves)
		radius := float64(max(sheet.Pitch.X, 3)) * (0.3 + spread*math.Sqrt(float64(progress)/100))
		for i := range count {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
			reach := radius * (1 - 0.35*float64(i%2))
			x := (cell.Min.X+cell.Max.X-1)/2 + int(math.Round(reach*cos))
			y := (cell.Min.Y+cell.Max.Y)/2 + int(math.Round(reach*sin/2)) // a row is two columns tall
			sheet.Spark(x, y, []rune("*+·")[progress*3/100], canvas.Bold(sheet.Ink(hue)))
		}
	}
}
