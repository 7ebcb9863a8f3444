package screens

import (
	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

// question is a dialog over the screen that asked it. Esc closes it and does nothing else.
type question struct {
	shell     *Shell
	behind    screen
	dialog    view.Dialog
	answers   []answer
	onlyTells bool // there is nothing to cancel
}

// answer is a key that closes a question, and what follows.
type answer struct {
	key   engine.Key
	label string
	then  func()
}

// ask shows a dialog with answers. Give Enter to the one that loses nothing.
func (s *Shell) ask(dialog view.Dialog, answers ...answer) {
	s.open(&question{shell: s, behind: s.top(), dialog: dialog, answers: answers})
}

// tell shows a dialog that needs no answer.
func (s *Shell) tell(dialog view.Dialog) {
	ok := answer{key: engine.KeyEnter, label: s.Say("OK"), then: func() {}}
	s.open(&question{shell: s, behind: s.top(), dialog: dialog, answers: []answer{ok}, onlyTells: true})
}

func (q *question) enter() {}

func (q *question) act(intent input.Intent) {
	if intent.Key == engine.KeyEsc {
		q.shell.back()
		return
	}
	for _, answer := range q.answers {
		if answer.key == intent.Key {
			q.shell.back()
			answer.then()
			return
		}
	}
}

func (q *question) draw(picture *view.Screen) {
	s, dialog := q.shell, q.dialog
	for _, answer := range q.answers {
		dialog.Keys = append(dialog.Keys, s.keyHint(answer.key, answer.label))
	}
	if !q.onlyTells {
		dialog.Keys = append(dialog.Keys, s.keyHint(engine.KeyEsc, s.Say("cancel")))
	}
	q.behind.draw(picture)
	picture.Keys = nil
	picture.Dialog = &dialog
}
