package versus

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/variants/cascade"
	"puyo64/variants/classic"
	"puyo64/variants/junk"
	"puyo64/variants/sweep"
	"puyo64/view"
)

// look keeps to one side of panels, so that two boards fit in a small terminal.
func look(w *engine.World, b *view.Board) {
	classic.DrawWell(w, b)
	m := engine.The(w, match)
	b.Title = m.nameOf(w.Player(), b)
	if m.byWaves {
		cascade.DrawWaves(w, b) // its panel has no room here
	}
	if m.isComputer(w.Player()) {
		b.Ghost = view.Ghost{}
		b.Face = ladder[rungOf(m.rival)].face()
		b.Face.Feeling = feeling(w, b)
	}
	b.Right = append(b.Right, classic.NextPanel(w), junk.Draw(w, b), roundPanel(w, b))
	b.Right = append(b.Right, sweep.ScorePanel(w, b))
	if w.Progress().Status != components.Playing {
		b.Banner = banner(w, b)
	}
}

// worryingDanger is how near its stack is to the line, out of 100, when a rival begins to sweat.
const worryingDanger = 60

// feeling is how a rival takes the round: by its verdict, or by what threatens it.
func feeling(w *engine.World, b *view.Board) view.Feeling {
	round := engine.The(w, match).round
	switch {
	case round.endedAt != 0 && round.verdict == won:
		return view.Gleeful
	case round.outAt != 0:
		return view.Beaten
	case junk.Pending(w) > 0 || b.Danger >= worryingDanger:
		return view.Worried
	}
	return view.AtEase
}

func (m *matchData) isComputer(player int) bool { return player == 1 && rungOf(m.rival) >= 0 }

func (m *matchData) nameOf(player int, b *view.Board) string {
	switch {
	case b.Players[player] != "":
		return b.Players[player]
	case m.rival == person:
		return b.Say("Player %d", player+1)
	case m.isComputer(player):
		return b.Language.Translate(ladder[rungOf(m.rival)].name)
	}
	return b.Say("You")
}

func roundPanel(w *engine.World, b *view.Board) view.Panel {
	m := engine.The(w, match)
	panel := view.Panel{
		Label: b.Say("Round %d", engine.The(w, components.Well).Stage),
		Note:  b.Say("%d won", m.won),
	}
	left := regularTicks - m.round.ticks
	if left > 0 {
		panel.Value = engine.Clock(left + engine.TicksPerSecond - 1)
	} else {
		panel.Role = view.Warning
		panel.Value = b.Say("Overtime")
	}
	return panel
}

// banner says who won the round or the match, and how each player stands.
func banner(w *engine.World, b *view.Board) view.Banner {
	m := engine.The(w, match)
	me := m.nameOf(w.Player(), b)
	rival := m.nameOf(1-w.Player(), b)
	result := view.Banner{Lines: []string{
		b.Count(m.won, "%[2]s: %[1]d round", "%[2]s: %[1]d rounds", me),
		b.Count(m.lost, "%[2]s: %[1]d round", "%[2]s: %[1]d rounds", rival),
	}}
	status := w.Progress().Status
	round := engine.The(w, components.Well).Stage
	switch {
	case status == components.Won:
		result.Title = b.Say("%s won the match", me)
	case status == components.Lost:
		result.Title = b.Say("%s won the match", rival)
	case status == components.Drawn:
		result.Title = b.Say("The match is a draw")
	case m.round.verdict == won:
		result.Title = b.Say("%s won round %d", me, round)
	case m.round.verdict == lost:
		result.Title = b.Say("%s won round %d", rival, round)
		result.Setback = m.rival != person
	default:
		result.Title = b.Say("Round %d is a draw", round)
		result.Setback = true
	}
	if status.Over() {
		result.Lines = append(result.Lines, b.Say("%s scored %d", me, w.Progress().Score))
	}
	return result
}
