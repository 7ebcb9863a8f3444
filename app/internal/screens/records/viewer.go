package records

import (
	"slices"
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/view"
)

// longestSkip is the most that Left and Right seek by, in ticks. In a short game they go by tenths.
const longestSkip = 5 * engine.TicksPerSecond

// viewer is the screen of a replay.
type viewer struct {
	shell    *ui.Shell
	mode     *engine.Mode
	game     replay.Game
	subtitle string
	playback *driver.Playback
	boards   []view.Board
}

// Watch shows a game of one of the library's modes, which is known to play as it was recorded. Another
// player's game shows a way through its level or deal, which is help.
func Watch(s *ui.Shell, game replay.Game) error {
	if s.Library.IsOwn(&game) && !s.Platform.Inspects { // the inspector shows what is to come
		return openViewer(s, game)
	}
	offer.Help(s, s.Library.Find(game.Mode), game.Setup, store.Solution, func() {
		err := openViewer(s, game)
		if err != nil {
			s.NotifyError(err)
		}
	})
	return nil
}

// replayTitle says whose game a replay is, unless it is the player's own or its boards say so.
func replayTitle(s *ui.Shell, game *replay.Game) string {
	switch {
	case game.Player != "":
		return s.Say("replay · %s", game.Player)
	case game.Players != [2]string{} || s.Library.IsOwn(game):
		return s.Say("replay")
	}
	return s.Say("replay · another player")
}

func openViewer(s *ui.Shell, game replay.Game) error {
	mode := &s.Library.Find(game.Mode).Mode
	playback, err := driver.NewPlayback(*mode, game, s.Platform.Searches, s.Ticked)
	if err != nil {
		return err
	}
	playback.Seek(0, s.Now())
	if s.Platform.Inspects {
		stepper, err := playback.Stepper(*mode, s.Ticked)
		if err == nil {
			return s.Try(to.Inspector{Mode: mode, Keys: s.Keymap(engine.Controls{}), Stepper: stepper})
		}
		s.NotifyError(err)
	}
	twists := describe.Twists(s, s.Library.Find(game.Mode), game.Setup.Twists)
	subtitle := describe.Join([]string{replayTitle(s, &game), twists}, " · ")
	s.Open(&viewer{shell: s, mode: mode, game: game, subtitle: subtitle, playback: playback})
	return nil
}

func (v *viewer) Enter() {}

func (v *viewer) LookAway() { v.playback.Paused = true }

func (v *viewer) Advance() {
	isSeeking := v.playback.Tick() != v.playback.Session().Tick()
	v.playback.Advance(v.shell.Now())
	if isSeeking {
		v.shell.NewCut()
		v.shell.Redraw()
	}
}

func (v *viewer) NextChange() (time.Duration, bool) { return v.playback.NextTick() }

func (v *viewer) Seek(tick int) {
	v.playback.Seek(tick, v.shell.Now())
	v.shell.NewCut()
}

func (v *viewer) Act(intent input.Intent) {
	tick := v.playback.Tick()
	skip := min(max(v.game.Ticks/10, 1), longestSkip)
	switch intent.Key {
	case engine.KeySpace, engine.KeyEnter, "p":
		v.togglePause()
	case engine.KeyLeft:
		v.Seek(tick - skip)
	case engine.KeyRight:
		v.Seek(tick + skip)
	case engine.KeyUp:
		v.playback.ChangeSpeed(+1)
	case engine.KeyDown:
		v.playback.ChangeSpeed(-1)
	case ".":
		v.playback.Paused = true
		v.playback.Step()
	case ",":
		v.playback.Paused = true
		v.Seek(tick - 1)
	case offer.ReviewKey:
		v.review()
	case offer.TakeOverKey:
		v.takeOver()
	case offer.ShareKey:
		v.playback.Paused = true
		v.shell.Go(to.ShareGame{Entry: v.entry(), Game: v.game})
	case editPositionKey:
		v.playback.Paused = true
		v.editPosition()
	case engine.KeyEsc:
		v.shell.Back()
	}
}

func (v *viewer) entry() *library.Entry { return v.shell.Library.Find(v.game.Mode) }

func (v *viewer) takeOver() {
	session := v.playback.Session()
	if session.Status().Over() {
		v.shell.Notify(v.shell.Say("The game is over here. Go back to a move to take it over."))
		return
	}
	v.playback.Paused = true
	v.shell.Go(to.TakeOver{Entry: v.entry(), Session: session})
}

func (v *viewer) review() {
	if v.entry().Coach() != nil {
		v.playback.Paused = true
		v.shell.Go(to.Review{Game: v.game, Player: v.game.Seat})
	}
}

// practiceHints are the keys that lead from watching a game to learning from it.
func (v *viewer) practiceHints() []view.KeyHint {
	s := v.shell
	return append(offer.ReviewHint(s, v.entry()), s.KeyHint(offer.TakeOverKey, s.Say("take over")))
}

func (v *viewer) togglePause() {
	v.playback.Paused = v.playback.IsRunning()
	if v.playback.IsAtEnd() {
		v.Seek(0)
	}
}

func (v *viewer) Draw(picture *view.Screen) {
	s, session := v.shell, v.playback.Session()
	v.boards = ui.Look(s, v.mode, session, v.boards)
	if v.game.Players != [2]string{} && v.boards[0].Players == [2]string{} {
		describe.NameBoards(s, v.boards, v.game.Players)
		v.boards = ui.Look(s, v.mode, session, v.boards)
	}
	picture.Layout = view.Play
	picture.Title = s.Translate(v.mode.Name)
	picture.Subtitle = v.subtitle
	picture.Boards = v.boards
	picture.Timeline = &view.Timeline{At: session.Tick(), Length: v.game.Ticks, Label: v.place() + " · " + v.state()}
	picture.Keys = slices.Concat(editPositionHints(s, session.World()), v.keyHints())
	picture.Notice = v.offers()
}

// offers words the choice that the player had at this point, if there is one.
func (v *viewer) offers() string {
	if v.mode.Choice == nil {
		return ""
	}
	choice, isOpen := v.mode.Choice(v.playback.Session().World(), v.shell.Language)
	if !isOpen {
		return ""
	}
	parts := []string{choice.Title}
	for _, item := range choice.Items {
		parts = append(parts, item.Label)
	}
	return describe.Join(parts, " · ")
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
	toggle := s.KeyHint(engine.KeySpace, s.Say("pause"))
	switch {
	case v.playback.IsAtEnd():
		toggle.Label = s.Say("again")
	case v.playback.Paused:
		toggle.Label = s.Say("play")
	}
	hints := []view.KeyHint{
		toggle,
		s.KeyHint(engine.KeyLeft, s.Say("seek")),
		s.KeyHint(engine.KeyRight, s.Say("seek")),
		s.KeyHint(engine.KeyDown, s.Say("speed")),
		s.KeyHint(engine.KeyUp, s.Say("speed")),
		s.KeyHint(",", s.Say("step back")),
		s.KeyHint(".", s.Say("step on")),
	}
	hints = append(hints, v.practiceHints()...)
	return append(hints, offer.ShareHint(s), s.KeyHint(engine.KeyEsc, s.Say("back")))
}

const editPositionKey engine.Key = "e"

// editPosition counts as taking the game over, because the editor solves the position.
func (v *viewer) editPosition() {
	s, world := v.shell, v.playback.Session().World()
	offer.Help(s, v.entry(), v.game.Setup, store.TakeOver, func() { s.Go(to.EditPosition{World: world}) })
}

// editPositionHints returns the hint for editPosition, if it would lead anywhere.
func editPositionHints(s *ui.Shell, w *engine.World) []view.KeyHint {
	for _, entry := range s.Library.Editors() {
		_, err := entry.Editor().Capture(w)
		if err == nil {
			return []view.KeyHint{s.KeyHint(editPositionKey, s.Say("edit"))}
		}
	}
	return nil
}
