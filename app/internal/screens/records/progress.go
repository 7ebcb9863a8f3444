package records

import (
	"slices"
	"time"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// progressChart graphs a mode's history: its levels solved, or the results in the selected game's
// table. It returns nil until there are two points.
func progressChart(s *ui.Shell, entry *library.Entry, history []store.Entry, selected store.Entry) *view.Chart {
	var games []store.Entry
	var chart view.Chart
	if entry.Levels != nil {
		games = firstSolutions(entry, history)
		chart = solvedChart(s, games)
	} else {
		games = gamesOfTable(selected.Table(), history)
		chart = resultsChart(s, games)
	}
	if len(games) < 2 {
		return nil
	}
	chart.High = max(slices.Max(chart.Values), 1)
	chart.First = dateOf(s, games[0])
	chart.Last = dateOf(s, games[len(games)-1])
	i := slices.IndexFunc(games, func(e store.Entry) bool { return e.ID == selected.ID })
	if i >= 0 && entry.Levels == nil {
		chart.Marks = []view.ChartMark{{Index: i, Hue: view.Gold, Label: "↓", Selected: true}}
	}
	return &chart
}

func gamesOfTable(table store.Table, history []store.Entry) []store.Entry {
	var games []store.Entry
	for _, e := range history {
		if e.Mode == table.Mode && e.Competes() && e.Table() == table {
			games = append(games, e)
		}
	}
	return games
}

// resultsChart has a point for each game.
func resultsChart(s *ui.Shell, games []store.Entry) view.Chart {
	chart := view.Chart{Title: s.Count(len(games), "Score in %d game", "Scores in %d games")}
	for _, e := range games {
		value := e.Score
		if len(e.Amounts) > 0 && e.Amounts[0].Unit == engine.Ticks {
			value = e.Amounts[0].Value / engine.TicksPerSecond
			chart.Title = s.Say("Seconds taken in %d games: lower is better", len(games))
		}
		chart.Values = append(chart.Values, value)
		chart.Low = min(chart.Low, value)
	}
	return chart
}

// firstSolutions returns the game that first solved each level, the oldest first.
func firstSolutions(entry *library.Entry, history []store.Entry) []store.Entry {
	var games []store.Entry
	solved := map[string]bool{}
	for _, e := range history {
		if e.Mode == entry.ID && e.Competes() && !solved[e.Table().Rules] {
			solved[e.Table().Rules] = true
			games = append(games, e)
		}
	}
	return games
}

// solvedChart counts the levels solved so far, at even steps of time from the first to the last.
func solvedChart(s *ui.Shell, solutions []store.Entry) view.Chart {
	const steps = 60
	chart := view.Chart{Title: s.Say("Levels solved over time")}
	if len(solutions) == 0 {
		return chart
	}
	first := solutions[0].Date
	span := solutions[len(solutions)-1].Date.Sub(first)
	solved := 0
	for step := range steps {
		until := first.Add(span - span/(steps-1)*time.Duration(steps-1-step))
		for solved < len(solutions) && !solutions[solved].Date.After(until) {
			solved++
		}
		chart.Values = append(chart.Values, solved)
	}
	return chart
}
