package tetromino

import (
	"strconv"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/view"
)

const (
	// warningRows is how near the top the stack must come before the board warns of it.
	warningRows = 6
	// headroom is how many of the hidden rows are shown, so that a new piece is seen whole.
	headroom = 1
)

// captions are indexed by the number of rows that the last piece removed.
var captions = [mostRows + 1]string{2: lang.Mark("Double!"), 3: lang.Mark("Triple!"), 4: lang.Mark("Four rows!")}

// onScreen returns where a cell of the field is drawn.
func onScreen(c cell) view.Point { return view.Cell(c.Column, c.Row+headroom) }

func look(w *engine.World, b *view.Board) {
	s := stackOf(w)
	counts := engine.The(w, tally)
	b.Frame = view.Grid
	b.Columns, b.Rows = s.columns, s.rows+headroom
	b.DangerRows = headroom
	b.Danger = min(max(warningRows-s.top(), 0)*100/warningRows, 100)
	b.Caption = b.Language.Translate(captions[min(counts.lastRows, mostRows)])
	drawBlocks(w, b)
	drawGhost(w, b, &s)
	addPanels(w, b)
	if w.Progress().Status.Over() {
		b.Banner.Lines = []string{
			b.Say("Score %d", w.Progress().Score),
			b.Say("Level %d · Rows %d", level(w), counts.rows),
		}
	}
}

func drawBlocks(w *engine.World, b *view.Board) {
	for block := range w.Query(components.Position, origin).All() {
		at := components.Position.GetValue(block)
		if at.Row < entryRow {
			continue
		}
		tile := blockTile(origin.GetValue(block), onScreen(at))
		tile.ID = uint64(block.Entity())
		if block.HasComponent(member) {
			tile.Style = view.Active
		}
		b.Tiles = append(b.Tiles, tile)
	}
}

func drawGhost(w *engine.World, b *view.Board, s *stack) {
	piece := w.First(pose)
	if piece == nil {
		return
	}
	landing := s.landing(pose.GetValue(piece))
	for _, c := range landing.cells() {
		if c.Row >= entryRow {
			b.Ghost.Tiles = append(b.Ghost.Tiles, blockTile(landing.shape, onScreen(c)))
		}
	}
}

func blockTile(kind shape, at view.Point) view.Tile {
	return view.Tile{At: at, Shape: view.Block, Hue: shapes[kind].hue}
}

func addPanels(w *engine.World, b *view.Board) {
	score := w.Progress().Score
	b.Left = append(b.Left,
		holdPanel(b, *engine.The(w, reserve)),
		view.Panel{Role: view.Score, Label: b.Say("Score"), Value: strconv.Itoa(score)},
		view.Panel{Label: b.Say("Level"), Value: strconv.Itoa(level(w)), Have: score % levelPoints, Need: levelPoints},
		view.Panel{Label: b.Say("Rows"), Value: strconv.Itoa(engine.The(w, tally).rows)},
	)
	b.Right = append(b.Right, nextPanel(b, *engine.The(w, queue)))
}

func holdPanel(b *view.Board, held reserveData) view.Panel {
	var style view.Style
	if held.used {
		style = view.Faint
	}
	return view.Panel{Label: b.Say("Hold"), Secret: true, Pictures: []view.Picture{portrait(held.shape, style)}}
}

func nextPanel(b *view.Board, coming []shape) view.Panel {
	panel := view.Panel{Label: b.Say("Next"), Secret: true, Pictures: make([]view.Picture, previews)}
	for i := range panel.Pictures {
		panel.Pictures[i] = portrait(coming[i], 0)
	}
	return panel
}

// portrait centres a piece in a picture of the same size for all, so that panels keep still.
func portrait(kind shape, style view.Style) view.Picture {
	picture := view.Picture{Columns: 4, Rows: 2}
	if kind == none {
		return picture
	}
	picture.Tiles = make([]view.Tile, 0, 4)
	for _, c := range (poseData{shape: kind}).cells() {
		tile := blockTile(kind, view.At(c))
		tile.Style = style
		tile.At.X += (picture.Columns - shapes[kind].box) * view.Unit / 2
		if kind == shapeI {
			tile.At.Y -= view.Unit / 2
		}
		picture.Tiles = append(picture.Tiles, tile)
	}
	return picture
}
