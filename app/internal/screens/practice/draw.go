package practice

import (
	"slices"
	"strconv"

	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/practice"
	"puyo64/view"
)

func (a *attempt) Draw(picture *view.Screen) {
	s := a.set.shell
	picture.Layout = view.Play
	picture.Title = s.Word(a.question.skill.Name)
	picture.Subtitle = s.Say("%d of %d", len(a.earlier)+1, practice.SetSize)
	picture.Subtitle = describe.Join([]string{offer.PupilName(s), picture.Subtitle}, " · ")
	picture.Boards = a.Look()
	picture.Notice = s.Word(a.advice.Phrase)
	picture.Keys = a.keyHints()
	board := &picture.Boards[0]
	board.Hint = a.advice.Tiles
	board.Guide = a.guide(board.Guide)
	board.Left = append(board.Left, a.ratingPanel())
	board.Right = append(board.Right, a.setPanel())
	if a.HasResult() && !a.leaving {
		picture.Dialog = a.missDialog(board.Banner)
	}
}

// keyHints leaves out pausing and hurrying, since there is no clock. With no pause to hold it, the way back is on show.
func (a *attempt) keyHints() []view.KeyHint {
	hints := slices.DeleteFunc(slices.Clone(a.KeyHints()), func(hint view.KeyHint) bool {
		return hint.Role == view.PauseKey || hint.Role == view.DownKey || hint.Role == view.BackKey
	})
	return append(hints, escape(a.set.shell))
}

// shown returns the set's tries and the log, but not this try's outcome before the merges have shown it.
func (a *attempt) shown() ([]practice.Try, practice.Log) {
	if a.revealed {
		return a.set.tries, a.set.log
	}
	return a.earlier, a.before
}

// guide cheers a solved puzzle, and otherwise adds to the mode's own words why this puzzle has come.
func (a *attempt) guide(own string) string {
	s := a.set.shell
	switch {
	case a.isSolved():
		return a.cheer()
	case a.question.Returns:
		return s.Say("This one is back. %s", own)
	case a.question.Revisits:
		return s.Say("From one of your own games. %s", own)
	}
	return own
}

func (a *attempt) cheer() string {
	const notable = 3
	s, run := a.set.shell, streak(a.set.tries)
	cheers := []string{s.Say("Yes!"), s.Say("Spot on!"), s.Say("That's it!"), s.Say("Well worked out!")}
	switch {
	case run == 0:
		return s.Say("Now you have it.")
	case a.question.Returns:
		return s.Say("You got it this time!")
	case run >= notable:
		return s.Say("%d in a row!", run)
	}
	return cheers[len(a.earlier)%len(cheers)]
}

// setPanel has a gold block for each puzzle that was right, and a stone for each miss. They lie like the keys of a
// telephone, since more of them abreast would be tiny in a phone's narrow panel.
func (a *attempt) setPanel() view.Panel {
	const across = 3
	s := a.set.shell
	tries, _ := a.shown()
	marks := view.Picture{Columns: across, Rows: (practice.SetSize + across - 1) / across}
	for i := range practice.SetSize {
		tile := view.Tile{At: view.Cell(i%across, i/across), Shape: view.Dot, Hue: view.Grey}
		if i == practice.SetSize-1 {
			tile.At = view.Cell(across/2, i/across)
		}
		switch {
		case i >= len(tries):
		case tries[i].Outcome == practice.Right:
			tile.Shape, tile.Hue = view.Block, view.Gold
		default:
			tile.Shape = view.Dead
		}
		marks.Tiles = append(marks.Tiles, tile)
	}
	return view.Panel{Role: view.Score, Label: s.Say("This set"), Note: s.Say("%d right", countRight(tries)), Pictures: []view.Picture{marks}}
}

func (a *attempt) ratingPanel() view.Panel {
	_, log := a.shown()
	rating := log.Rating(a.question.Skill)
	panel := view.Panel{Label: a.set.shell.Say("Rating"), Value: strconv.Itoa(rating.Now())}
	if a.revealed && rating.Gain(1) > 0 {
		panel.Note = "+" + strconv.Itoa(rating.Gain(1))
	}
	return panel
}

func (a *attempt) missDialog(banner view.Banner) *view.Dialog {
	s := a.set.shell
	return &view.Dialog{Mood: view.Sad, Title: banner.Title, Lines: banner.Lines, Keys: []view.KeyHint{
		s.KeyHint(engine.KeyEnter, s.Say("try again")), s.KeyHint(skipKey, s.Say("next")), escape(s),
	}}
}

func escape(s *ui.Shell) view.KeyHint { return s.KeyHint(engine.KeyEsc, s.Say("back")) }
