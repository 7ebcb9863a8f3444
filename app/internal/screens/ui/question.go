package ui

import (
	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

// question is a dialog over the screen that asked it. Esc closes it and does nothing else.
type question struct {
	shell     *Shell
	behind    Screen
	dialog    view.Dialog
	answers   []Answer
	onlyTells bool // there is nothing to cancel
}

// Answer is a key that closes a question, and what follows.
type Answer struct {
	Key   engine.Key
	Label string
	Then  func()
}

// Ask shows a dialog with answers. Give Enter to the one that loses nothing.
func Ask(s *Shell, dialog view.Dialog, answers ...Answer) {
	s.Open(&question{shell: s, behind: s.Top(), dialog: dialog, answers: answers})
}

// Tell shows a dialog that needs no answer.
func Tell(s *Shell, dialog view.Dialog) {
	ok := Answer{Key: engine.KeyEnter, Label: s.Say("OK"), Then: func() {}}
	s.Open(&question{shell: s, behind: s.Top(), dialog: dialog, answers: []Answer{ok}, onlyTells: true})
}

func (q *question) Enter() {}

func (q *question) Act(intent input.Intent) {
	if intent.Key == engine.KeyEsc {
		q.shell.Back()
		return
	}
	for _, answer := range q.answers {
		if answer.Key == intent.Key {
			q.shell.Back()
			answer.Then()
			return
		}
	}
}

func (q *question) Draw(picture *view.Screen) {
	s, dialog := q.shell, q.dialog
	for _, answer := range q.answers {
		dialog.Keys = append(dialog.Keys, s.KeyHint(answer.Key, answer.Label))
	}
	if !q.onlyTells {
		dialog.Keys = append(dialog.Keys, s.KeyHint(engine.KeyEsc, s.Say("cancel")))
	}
	q.behind.Draw(picture)
	picture.Keys = nil
	picture.Dialog = &dialog
}
