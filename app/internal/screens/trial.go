package screens

import (
	"slices"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/view"
)

// trial is a try of a level from its editor: ordinary play, but it keeps nothing and leads back.
type trial struct {
	*play
	level string
}

func (s *Shell) openTrial(entry *library.Entry, level string) {
	s.startTrial(len(s.stack), entry, level)
}

func (s *Shell) startTrial(depth int, entry *library.Entry, level string) {
	scratch := library.Library{Store: store.InMemory(), Now: s.library.Now}
	setup := entry.Setup(0)
	setup.Text = level
	game, err := scratch.Start(entry, setup)
	if err != nil {
		s.notifyError(err)
		return
	}
	s.replaceFrom(depth, &trial{play: s.newPlay(game), level: level})
}

// lookAway does not pause, for the pause offers ways out that do not lead to the editor.
func (t *trial) lookAway() {}

func (t *trial) act(intent input.Intent) {
	s := t.shell
	switch {
	case intent.Key == engine.KeyEsc:
		s.back()
	case intent.Action == engine.Restart:
		t.restart()
	case t.hasResult() && intent.Action != engine.Undo:
		t.answer(intent)
	case intent.Action != engine.Pause:
		t.play.act(intent)
	}
}

func (t *trial) restart() { t.shell.startTrial(len(t.shell.stack)-1, t.game.Entry, t.level) }

func (t *trial) answer(intent input.Intent) {
	admitted := t.result.admit(intent.Action != engine.None, t.shell.now)
	switch {
	case admitted && t.driver.Status() == components.Won:
		t.shell.back()
	case admitted:
		t.restart()
	}
}

func (t *trial) draw(picture *view.Screen) {
	s := t.shell
	t.play.draw(picture)
	picture.Subtitle = s.Say("trying it")
	edit := s.keyHint(engine.KeyEsc, s.Say("edit"))
	picture.Keys = slices.DeleteFunc(slices.Clone(picture.Keys), func(hint view.KeyHint) bool {
		return hint.Role == view.PauseKey || hint.Role == view.BackKey
	})
	picture.Keys = append(picture.Keys, edit)
	if picture.Dialog == nil {
		return
	}
	picture.Dialog.Lines = t.boards[0].Banner.Lines
	picture.Dialog.Keys = []view.KeyHint{s.keyHint(engine.KeyEnter, s.Say("try again")), edit}
	if t.driver.Status() == components.Won {
		again := t.actionHint(engine.Restart, s.Say("try again"))
		picture.Dialog.Keys = append([]view.KeyHint{s.keyHint(engine.KeyEnter, s.Say("edit"))}, again...)
	}
}
