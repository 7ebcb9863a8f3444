package tetromino

import (
	"fmt"
	"strconv"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// warningRows is how far below the top a stack begins to alarm.
const warningRows = 6

var captions = [mostRows + 1]string{2: "Double!", 3: "Triple!", 4: "Four rows!"}

func look(w *engine.World, b *view.Board) {
	s, counts := stackOf(w), engine.The(w, tally)
	b.Frame, b.Columns, b.Rows = view.Grid, s.columns, s.rows
	b.Danger = min(max(warningRows-s.top(), 0)*100/warningRows, 100)
	b.Caption = captions[min(counts.lastRows, mostRows)]
	drawBlocks(w, b)
	if piece := w.First(pose); piece != nil {
		landing := s.landing(*pose.Get(piece))
		for _, c := range landing.cells() {
			b.Ghost.Tiles = appendBlock(b.Ghost.Tiles, c, view.Tile{Hue: shapes[landing.shape].hue})
		}
	}
	score := w.Progress().Score
	b.Left = append(b.Left,
		holdPanel(*engine.The(w, reserve)),
		view.Panel{Role: view.Score, Label: "Score", Value: strconv.Itoa(score)},
		view.Panel{Label: "Level", Value: strconv.Itoa(level(w)), Have: score % levelPoints, Need: levelPoints},
		view.Panel{Label: "Rows", Value: strconv.Itoa(counts.rows)},
	)
	b.Right = append(b.Right, nextPanel(*engine.The(w, queue)))
	if w.Progress().Status.Over() {
		b.Banner.Lines = []string{fmt.Sprintf("Score %d", score), fmt.Sprintf("Level %d · Rows %d", level(w), counts.rows)}
	}
}

func drawBlocks(w *engine.World, b *view.Board) {
	for block := range w.All(origin) {
		tile := view.Tile{ID: uint64(block.Entity()), Hue: shapes[*origin.Get(block)].hue}
		if block.HasComponent(member) {
			tile.Style = view.Active
		}
		b.Tiles = appendBlock(b.Tiles, *components.Position.Get(block), tile)
	}
}

// appendBlock leaves out what is higher than a piece enters.
func appendBlock(tiles []view.Tile, c cell, tile view.Tile) []view.Tile {
	if c.Row < entryRow {
		return tiles
	}
	tile.Shape, tile.At = view.Block, view.At(c)
	return append(tiles, tile)
}

func holdPanel(held reserveData) view.Panel {
	var style view.Style
	if held.used {
		style = view.Faint
	}
	return view.Panel{Label: "Hold", Pictures: []view.Picture{portrait(held.shape, style)}}
}

func nextPanel(coming []shape) view.Panel {
	panel := view.Panel{Label: "Next", Pictures: make([]view.Picture, previews)}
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
		at := view.At(c)
		at.X += (picture.Columns - shapes[kind].box) * view.Unit / 2
		if kind == shapeI {
			at.Y -= view.Unit / 2
		}
		picture.Tiles = append(picture.Tiles, view.Tile{At: at, Shape: view.Block, Hue: shapes[kind].hue, Style: style})
	}
	return picture
}
