package screens

import (
	"slices"
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/view"
)

// longestSkip is the most that Left and Right seek by, in ticks. In a short game they go by tenths.
const longestSkip = 5 * engine.TicksPerSecond

// viewer is the screen of a replay.
type viewer struct {
	shell    *Shell
	mode     *engine.Mode
	game     replay.Game
	playback *driver.Playback
	boards   []view.Board
}

// Watch shows a game of one of the library's modes, which is known to play as it was recorded.
func (s *Shell) Watch(game replay.Game) error {
	mode := &s.library.Find(game.Mode).Mode
	playback, err := driver.NewPlayback(*mode, game, s.ticked)
	if err != nil {
		return err
	}
	playback.Seek(0, s.now)
	s.open(s.inspectIfAsked(&viewer{shell: s, mode: mode, game: game, playback: playback}))
	return nil
}

func (s *Shell) watchOrNotify(game replay.Game) {
	err := s.Watch(game)
	if err != nil {
		s.notifyError(err)
	}
}

func (v *viewer) enter() {}

func (v *viewer) lookAway() { v.playback.Paused = true }

func (v *viewer) advance() { v.playback.Advance(v.shell.now) }

func (v *viewer) nextChange() (time.Duration, bool) { return v.playback.NextTick() }

func (v *viewer) seek(tick int) {
	v.playback.Seek(tick, v.shell.now)
	v.shell.newCut()
}

func (v *viewer) act(intent input.Intent) {
	tick := v.playback.Session().Tick()
	skip := min(max(v.game.Ticks/10, 1), longestSkip)
	switch intent.Key {
	case engine.KeySpace, engine.KeyEnter, "p":
		v.togglePause()
	case engine.KeyLeft:
		v.seek(tick - skip)
	case engine.KeyRight:
		v.seek(tick + skip)
	case engine.KeyUp:
		v.playback.ChangeSpeed(+1)
	case engine.KeyDown:
		v.playback.ChangeSpeed(-1)
	case ".":
		v.playback.Paused = true
		v.playback.Step()
	case ",":
		v.playback.Paused = true
		v.seek(tick - 1)
	case reviewKey:
		v.review()
	case takeOverKey:
		v.takeOver()
	case shareKey:
		v.playback.Paused = true
		v.shell.openShareGame(v.entry(), v.game)
	case editPositionKey:
		v.playback.Paused = true
		v.shell.editPosition(v.playback.Session().World())
	case engine.KeyEsc:
		v.shell.back()
	}
}

func (v *viewer) entry() *library.Entry { return v.shell.library.Find(v.game.Mode) }

func (v *viewer) takeOver() {
	session := v.playback.Session()
	if session.Status().Over() {
		v.shell.Notify(v.shell.Say("The game is over here. Go back to a move to take it over."))
		return
	}
	v.shell.takeOver(v.entry(), session)
}

func (v *viewer) review() {
	if v.entry().Coach() != nil {
		v.playback.Paused = true
		v.shell.openReview(v.game, v.game.Seat)
	}
}

// practiceHints are the keys that lead from watching a game to learning from it.
func (v *viewer) practiceHints() []view.KeyHint {
	s := v.shell
	return append(s.reviewHint(v.entry()), s.keyHint(takeOverKey, s.Say("take over")))
}

func (v *viewer) togglePause() {
	v.playback.Paused = v.playback.IsRunning()
	if v.playback.IsAtEnd() {
		v.seek(0)
	}
}

func (v *viewer) draw(picture *view.Screen) {
	s, session := v.shell, v.playback.Session()
	v.boards = s.look(v.mode, session, v.boards)
	if v.game.Players != [2]string{} && v.boards[0].Players == [2]string{} {
		s.nameBoards(v.boards, v.game.Players)
		v.boards = s.look(v.mode, session, v.boards)
	}
	picture.Layout = view.Play
	picture.Title = s.Translate(v.mode.Name)
	picture.Subtitle = s.Say("replay")
	picture.Boards = v.boards
	picture.Timeline = &view.Timeline{At: session.Tick(), Length: v.game.Ticks, Label: v.place() + " · " + v.state()}
	picture.Keys = slices.Concat(s.editPositionHints(session.World()), v.keyHints())
}

func (v *viewer) place() string {
	session := v.playback.Session()
	if session.Untimed() {
		return v.shell.Say("key %d / %d", len(session.Presses()), len(v.game.Presses))
	}
	return engine.Clock(session.Tick()) + " / " + engine.Clock(v.game.Ticks)
}

func (v *viewer) state() string {
	switch {
	case v.playback.IsAtEnd():
		return v.shell.Say("end")
	case v.playback.Paused:
		return v.shell.Say("paused")
	}
	return v.shell.Say("×%g", v.playback.Speed())
}

func (v *viewer) keyHints() []view.KeyHint {
	s := v.shell
	toggle := s.keyHint(engine.KeySpace, s.Say("pause"))
	switch {
	case v.playback.IsAtEnd():
		toggle.Label = s.Say("again")
	case v.playback.Paused:
		toggle.Label = s.Say("play")
	}
	hints := []view.KeyHint{
		toggle,
		s.keyHint(engine.KeyLeft, s.Say("seek")),
		s.keyHint(engine.KeyRight, s.Say("seek")),
		s.keyHint(engine.KeyDown, s.Say("speed")),
		s.keyHint(engine.KeyUp, s.Say("speed")),
		s.keyHint(",", s.Say("step back")),
		s.keyHint(".", s.Say("step on")),
	}
	hints = append(hints, v.practiceHints()...)
	return append(hints, s.shareHint(), s.keyHint(engine.KeyEsc, s.Say("back")))
}
