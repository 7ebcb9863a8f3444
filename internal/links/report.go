package links

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/lang"
)

// Report is what a hand-in shows. Its games prove all of it but the name and the help, which are as the sender says.
type Report struct {
	Name, Title string
	Set         string // a short fingerprint of the levels, the same for all who played them
	Rows        []Row  // one for each level that can be played
	Solved      int
	Helped      int // how many of those had a hint or an undo
	Stars       int
}

// Row is one level of a report.
type Row struct {
	Number int
	Title  string
	Game   *replay.Game // nil if the level was not solved
}

// Report sums up a hand-in. It refuses one with a game that is not a solution to its own level of the collection.
func (c Content) Report(mode engine.Mode) (Report, error) {
	levels, err := c.levels(mode)
	if err != nil {
		return Report{}, err
	}
	solutions := map[int]*replay.Game{}
	for i := range c.Games {
		game := &c.Games[i]
		if !solves(game, mode, levels) || solutions[game.Setup.Level] != nil {
			return Report{}, lang.Errorf("holds a game that does not solve its level")
		}
		solutions[game.Setup.Level] = game
	}
	report := Report{Name: c.Name, Title: c.Title}
	fingerprint := sha256.New()
	for i, level := range levels {
		if level.Err == nil {
			fmt.Fprintf(fingerprint, "%q", identity(mode, level.Text))
			report.add(Row{Number: i + 1, Title: shortLine(level.Title), Game: solutions[i+1]})
		}
	}
	report.Set = fmt.Sprintf("%.3x", fingerprint.Sum(nil))
	return report, nil
}

func solves(game *replay.Game, mode engine.Mode, levels []engine.Level) bool {
	number := game.Setup.Level
	if game.Status != components.Won || number < 1 || number > len(levels) {
		return false
	}
	return identity(mode, game.Setup.Text) == identity(mode, levels[number-1].Text)
}

// identity returns what is played in a level's text.
func identity(mode engine.Mode, text string) string {
	if mode.Identify == nil {
		return text
	}
	return mode.Identify(text)
}

func (r *Report) add(row Row) {
	r.Rows = append(r.Rows, row)
	if row.Game == nil {
		return
	}
	r.Solved++
	r.Stars += row.Game.Result.Stars.Earned
	if row.Game.Assisted {
		r.Helped++
	}
}

// Line words the report as the line that a pupil hands in, which goes on with the link.
func (r Report) Line(language lang.Language) string {
	parts := []string{
		cmp.Or(r.Name, language.Say("No name")),
		strings.TrimSpace(language.Say("%s (set %s)", r.Title, r.Set)),
		language.Say("%d of %d solved", r.Solved, len(r.Rows)),
	}
	if r.Stars > 0 {
		parts = append(parts, language.Count(r.Stars, "%d star", "%d stars"))
	}
	help := language.Say("no help")
	if r.Helped > 0 {
		help = language.Count(r.Helped, "help on %d level", "help on %d levels")
	}
	return strings.Join(append(parts, help), " · ")
}
