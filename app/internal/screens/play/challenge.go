package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"puyo64/app/internal/screens/describe"
	"puyo64/engine"
	"puyo64/view"
)

// rivalPanel shows the score that the sender had at this point of the game, and how they ended.
func (p *screen) rivalPanel() view.Panel {
	const labelLength = 12
	s, rival := p.shell, p.Rival()
	result := rival.Game.Result.Words(s.Language)
	panel := view.Panel{Label: fmt.Sprintf("%.*s", labelLength, cmp.Or(rival.Name, s.Say("Rival"))), Value: result}
	if p.Mode().Levels != nil { // Two ways through a level have no point in common but the end.
		return panel
	}
	score, point, points := rival.Beside(p.Session)
	panel.Value = strconv.Itoa(score)
	panel.Note = s.Say("ends on %s", result)
	panel.Have = point
	panel.Need = points
	return panel
}

// challengeLines give the verdict at the end of a challenge, and nothing for any other game.
func (p *screen) challengeLines(result engine.Result) []string {
	s, rival := p.shell, p.Rival()
	if rival == nil {
		return nil
	}
	name, theirs := describe.Sender(s, rival.Name), rival.Game.Result.Words(s.Language)
	switch slices.Compare(result.Rank, rival.Game.Result.Rank) {
	case +1:
		return []string{s.Say("You beat %s, who had %s!", name, theirs)}
	case 0:
		return []string{s.Say("A tie with %s", name)}
	}
	return []string{s.Say("Still to beat: %s, with %s", name, theirs)}
}
