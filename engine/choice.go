package engine

import "puyo64/view"

// Choice is a question on which a game waits, such as which twist to take. The app shows it as a
// menu, and gives the game the [Answer] of the item that the player chooses.
type Choice struct {
	Title string
	Text  string      // what the player should know to answer it
	Items []view.Item // at most MaxAnswers
	Best  int         // the item that a computer player takes, judging by what a player can see
}

// MaxAnswers is the most items that a [Choice] can have.
const MaxAnswers = 8

// firstAnswer is the action for a choice's first item. A mode with choices must not use its own actions from
// here on for anything else.
const firstAnswer = OwnAction + OwnActions - MaxAnswers

// Answer returns the action that chooses an item of a [Choice], counted from 0.
func Answer(item int) Action { return firstAnswer + Action(item) }

// Answered returns the item that this tick's action chooses, or false if the action is no [Answer].
func (w *World) Answered() (item int, ok bool) {
	item = int(w.action) - int(firstAnswer)
	return item, item >= 0 && item < MaxAnswers
}

// GameActions returns every action that a player can give the mode's systems: by its keys, by those
// of its plugins, and as an answer.
func (m *Mode) GameActions() []Action {
	actions := controlsWith(m.Controls, m.plugins.stocked).gameActions()
	if m.Choice != nil {
		for item := range MaxAnswers {
			actions = append(actions, Answer(item))
		}
	}
	return actions
}
