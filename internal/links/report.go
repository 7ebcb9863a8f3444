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

// Report is what a hand-in shows. Its games prove all of it but the name, the help and the [Effort], which are as
// the sender says.
type Report struct {
	Name, Title string
	Set         string // a short fingerprint of the levels, the same for all who played them
	Rows        []Row  // one for each level that can be played
	Solved      int
	Helped      int // how many of those had a hint or an undo
	Stars       int
	Misses      int // at all the levels

	OtherFirst bool // see [Effort]
	FormerName string
}

// Row is one level of a report.
type Row struct {
	Number  int
	Title   string
	Text    string
	Game    *replay.Game // nil if the level was not solved
	Misses  int
	Outcome Outcome
}

// Report sums up a hand-in. A level counts as solved if one of the games has won what is played in it.
func (c Content) Report(mode engine.Mode) (Report, error) {
	levels, err := c.ReadLevels(mode)
	if err != nil {
		return Report{}, err
	}
	solutions := map[string]*replay.Game{}
	for i, game := range c.Games {
		if game.Status == components.Won {
			solutions[identity(mode, game.Setup.Text)] = &c.Games[i]
		}
	}
	effort := cmp.Or(c.Effort, &Effort{Misses: make([]int, len(levels))})
	if len(effort.Misses) != len(levels) {
		return Report{}, errDamaged
	}
	report := Report{Name: c.Name, Title: c.Title, OtherFirst: effort.OtherFirst, FormerName: effort.FormerName}
	fingerprint := sha256.New()
	for i, level := range levels {
		if level.Err != nil {
			continue
		}
		played := identity(mode, level.Text)
		fmt.Fprintf(fingerprint, "%q", played)
		row := Row{Number: i + 1, Title: shortLine(level.Title), Text: level.Text}
		row.Game = solutions[played]
		row.Misses = effort.Misses[i]
		row.Outcome = outcomeOf(row, c.Effort != nil)
		report.add(row)
	}
	report.Set = fmt.Sprintf("%.3x", fingerprint.Sum(nil))
	return report, nil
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
	r.Misses += row.Misses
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
	parts := []string{cmp.Or(r.Name, language.Say("No name")), r.Summary(language)}
	return strings.Join(append(parts, r.Remarks(language)...), " · ")
}

// Summary words all of the line but the name and the remarks.
func (r Report) Summary(language lang.Language) string {
	parts := []string{
		strings.TrimSpace(language.Say("%s (set %s)", r.Title, r.Set)),
		language.Say("%d of %d solved", r.Solved, len(r.Rows)),
	}
	if r.Misses > 0 {
		parts = append(parts, language.Count(r.Misses, "%d miss", "%d misses"))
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

// Remarks says if the levels were first tried under another name.
func (r Report) Remarks(language lang.Language) (remarks []string) {
	if r.OtherFirst {
		remarks = append(remarks, language.Say("first tried under another name on that machine"))
	}
	if r.FormerName != "" {
		remarks = append(remarks, language.Say("begun under the name %s", r.FormerName))
	}
	return remarks
}
