package versus

import (
	"cmp"
	"fmt"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/classic"
	"puyo64/variants/endless"
	"puyo64/view"
)

// look keeps to one side of panels, so that two boards fit in a small terminal.
func look(w *engine.World, b *view.Board) {
	classic.DrawWell(w, b)
	m := engine.The(w, match)
	b.Title = m.nameOf(w.Player())
	if w.Player() == 1 && m.rival != person {
		b.Title += " (" + m.rival + ")"
		b.Ghost.Tiles, b.Ghost.Lines, b.Ghost.Mark = nil, nil, view.NoResult
	}
	b.Right = append(b.Right, classic.NextPanel(w), endless.DrawJunk(w, b), roundPanel(w, m))
	if w.Progress().Status != components.Playing {
		b.Banner = banner(w, m)
	}
}

func (m *matchData) nameOf(player int) string {
	if m.rival == person {
		return fmt.Sprintf("Player %d", player+1)
	}
	return [...]string{"You", "Computer"}[player]
}

func roundPanel(w *engine.World, m *matchData) view.Panel {
	panel := view.Panel{
		Label: fmt.Sprintf("Round %d", engine.The(w, components.Well).Stage),
		Note:  fmt.Sprintf("%d won", m.won),
	}
	if left := regularTicks - m.round.ticks; left > 0 {
		panel.Value = engine.Clock(left + engine.TicksPerSecond - 1)
	} else {
		panel.Role, panel.Value = view.Warning, "Overtime"
	}
	return panel
}

func banner(w *engine.World, m *matchData) view.Banner {
	me, other := m.nameOf(w.Player()), m.nameOf(1-w.Player())
	b := view.Banner{Lines: []string{fmt.Sprintf("%s %d : %d %s", me, m.won, m.lost, other)}}
	lead, what := cmp.Compare(m.won, m.lost), "the match"
	if w.Progress().Status == components.Cleared {
		lead, what = m.round.lead(), fmt.Sprintf("round %d", engine.The(w, components.Well).Stage)
		b.Setback = lead == 0 || lead < 0 && m.rival != person
	}
	b.Title = [...]string{other + " won ", "A draw in ", me + " won "}[lead+1] + what
	return b
}

func lessons() []view.Card {
	laws := rules.Classic().Laws
	row := func(cells ...rules.Cell) view.Picture {
		picture := view.Picture{Columns: len(cells), Rows: 1}
		for column, cell := range cells {
			picture.Tiles = append(picture.Tiles, classic.Tile(laws, cell, view.Cell(column, 0)))
		}
		return picture
	}
	return []view.Card{{
		Title:    "Sending junk",
		Text:     "In Versus a 64 sends three dead blocks, and one more for every two that it sweeps. They fall two pairs later, unless the rival's own 64 cancels them.",
		Pictures: []view.Picture{row(48, rules.Plus, 16), row(rules.Dead, rules.Dead, rules.Dead)},
	}}
}
