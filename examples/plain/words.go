package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/view"
)

// spoken spells the signs that a screen reader would pass over.
var spoken = strings.NewReplacer("+", "plus", "−", "minus", "×", "times", "÷", "divided by", "=", "is",
	"←", "left ", "→", "right ", "↑", "up ", "↓", "down ")

var spokenShare = strings.NewReplacer("→", "makes ", "+", "adds ", "−", "takes ")

var shapeNames = map[view.Shape]string{
	view.Dead: "dead block", view.Wall: "wall", view.Goal: "goal", view.Crate: "crate", view.Walker: "you",
}

// describe puts a screen into sentences.
func describe(s *view.Screen) []string {
	said := []string{s.Title, s.Subtitle, s.Card.Title, s.Card.Text, s.Notice}
	var labels []string
	for _, item := range s.Menu.Items {
		labels = append(labels, item.Label)
	}
	if len(labels) > 0 {
		item := s.Menu.Items[s.Menu.Selected]
		note := strings.TrimPrefix(item.Note, "←") // which only points at the label
		said = append(said, list("Choices", labels), join("Selected:", item.Label, item.Value, note), item.Detail)
	}
	if s.Layout == view.Play {
		for _, board := range s.Boards {
			said = append(said, describeBoard(&board)...)
		}
	}
	hints := s.Keys
	if s.Dialog != nil {
		said = slices.Concat(said, []string{s.Dialog.Title}, s.Dialog.Lines)
		hints = s.Dialog.Keys
	}
	var keys []string
	for _, hint := range view.Grouped(hints) {
		keys = append(keys, join(hint.Keys, "for", hint.Label))
	}
	return append(said, list("Keys", keys))
}

func describeBoard(b *view.Board) []string {
	said := []string{b.Title, b.Guide, fmt.Sprintf("%d columns, %d rows from the top.", b.Columns, b.Rows)}
	for _, panel := range slices.Concat(b.Left, b.Right) {
		words := []string{panel.Label, panel.Value, panel.Note}
		for _, picture := range panel.Pictures {
			for _, tile := range picture.Tiles {
				words = append(words, nameOf(tile))
			}
		}
		said = append(said, join(words...))
	}
	var badges []string
	for i, badge := range b.Badges {
		share := spokenShare.Replace(b.ShareOf(i))
		badges = append(badges, strings.TrimSpace(badge.Name+" "+cmp.Or(share, badge.Note)))
	}
	said = append(said, list("Twists", badges))
	for row := range b.Rows {
		inRow := slices.DeleteFunc(slices.Clone(b.Tiles), func(t view.Tile) bool { return t.At.Y/view.Unit != row })
		said = append(said, list(fmt.Sprint("Row ", row+1), places(inRow)))
	}
	return append(said, join(b.Caption), list("Hint", places(b.Hint)), list("A drop would make", b.Ghost.Lines))
}

// places names tiles with their columns, from the left.
func places(tiles []view.Tile) (words []string) {
	byColumn := func(a, b view.Tile) int { return a.At.X - b.At.X }
	for _, tile := range slices.SortedStableFunc(slices.Values(tiles), byColumn) {
		if tile.Shape != view.Floor {
			words = append(words, fmt.Sprint(nameOf(tile), " at ", tile.At.X/view.Unit+1))
		}
	}
	return words
}

func nameOf(t view.Tile) string { return cmp.Or(t.Label, shapeNames[t.Shape], "block") }

func describeEvents(events []engine.Event) (said []string) {
	for _, event := range events {
		if event.Kind == engine.Vanished {
			said = append(said, fmt.Sprint(event.Value, " vanishes!"))
		}
	}
	return said
}

func list(heading string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return join(heading+":", strings.Join(items, ", "))
}

func join(words ...string) string {
	return strings.Join(strings.Fields(spoken.Replace(strings.Join(words, " "))), " ")
}
