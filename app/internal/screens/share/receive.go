package share

import (
	"cmp"
	"errors"
	"slices"

	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/intake"
	"puyo64/internal/pool"
	"puyo64/internal/replay"
	"puyo64/lang"
	"puyo64/textfile"
)

// Every way in leads to receive, which has package intake sort what has come, and then shows it.

// Paste takes text from the clipboard: into the field on show, or else as something to open. It is never keys.
func Paste(s *ui.Shell, text string) {
	if s.Picture().Field != nil {
		s.PasteInField(text)
		return
	}
	refuse(s, receive(s, arrival{data: []byte(text)}))
}

// Follow opens the link in an address, even while a field is on show. It calls opened once that is on the screen.
func Follow(s *ui.Shell, address string, opened func()) {
	refuse(s, receive(s, arrival{data: []byte(address), opened: opened}))
}

// Drop opens a file that was dropped on the window.
func Drop(s *ui.Shell, name string, data []byte) { refuse(s, OpenFile(s, name, data)) }

// OpenFile opens a file of any kind.
func OpenFile(s *ui.Shell, name string, data []byte) error {
	return receive(s, arrival{name: name, data: data})
}

// AskLink shows a field that takes all that can be pasted, for that is where a phone lets one paste.
func AskLink(s *ui.Shell) { askPaste(s, s.Say("Open a link"), s.Say("Paste the link or its code.")) }

// AskHandIns is [AskLink] in a teacher's words.
func AskHandIns(s *ui.Shell) {
	askPaste(s, s.Say("Check hand-ins"), s.Say("Paste all of the class's lines at once, and see a table."))
}

func askPaste(s *ui.Shell, title, request string) {
	ui.AskText(s, ui.TextRequest{
		Title:     title,
		Lines:     []string{request},
		MaxLength: textfile.MaxBytes,
		Verbatim:  true,
		Accept:    func(text string) error { return receive(s, arrival{data: []byte(text), isAsked: true}) },
	})
}

func refuse(s *ui.Shell, err error) {
	if err != nil {
		s.Refuse(s.Explain(err))
	}
}

// arrival is something that has come in, and is not yet sorted.
type arrival struct {
	name    string // of its file, if it has one
	data    []byte
	isAsked bool // the player has confirmed it, so a room is joined without another question
	opened  func()
}

// receive returns a refusal if that is known at once, and otherwise shows it when it is.
func receive(s *ui.Shell, a arrival) error {
	return sortThen(s, s.Library.EngineModes(), a, func(item intake.Item) error {
		err := Open(s, item, a.name, a.isAsked)
		if err == nil && a.opened != nil {
			a.opened()
		}
		return err
	})
}

// quickWork is how many milliseconds of sorting, by its own estimate, may hold up the screen. A browser takes
// several times as long.
const quickWork = 10

// latestText owns the job that sorts a text, so that a player has only one of those, however often they paste.
type latestText struct{ ui.Screen }

// sortThen sorts an arrival at once if that is quick, and otherwise in the background.
func sortThen(s *ui.Shell, modes []engine.Mode, a arrival, show func(intake.Item) error) error {
	finish := func(item intake.Item, err error) error {
		if err != nil {
			return a.refusal(item, err)
		}
		return show(item)
	}
	var owner ui.Screen
	if a.name == "" {
		owner = latestText{}
		s.CancelJobs(owner)
	}
	item, err := pool.InTurns(s.Platform.Searches, func(keepGoing func() bool) (intake.Item, error) {
		polls := 0
		isQuick := func() bool {
			polls++
			return polls <= quickWork && keepGoing()
		}
		return intake.Sorter{Modes: modes, KeepGoing: isQuick}.Sort(a.name, a.data)
	})
	if !errors.Is(err, replay.ErrStopped) {
		return finish(item, err)
	}
	s.Refuse(s.Say("Opening…"))
	s.StartJob(owner, func(j *ui.Job) {
		item, err := intake.Sorter{Modes: modes, KeepGoing: j.KeepGoing}.Sort(a.name, a.data)
		j.Post(func() {
			s.EndRefusal()
			refuse(s, finish(item, err))
		})
	})
	return nil
}

// refusal gives a subject to the cause for which an arrival cannot be opened.
func (a arrival) refusal(item intake.Item, cause error) error {
	switch {
	case a.name != "":
		return lang.Errorf("Cannot open %s: %v", a.name, cause)
	case item.IsLink:
		return lang.Errorf("Cannot open the link: %w", cause)
	}
	return lang.Errorf("Cannot open the pasted text: %w", cause)
}

// Open keeps something that has been sorted, and shows it. Any game in play is saved first. The name is that of its
// file, if any. A room is joined at once only if isAsked, because another site's address can look like a room's.
func Open(s *ui.Shell, item intake.Item, name string, isAsked bool) error {
	hasPlace := item.Kind == intake.Content || item.Kind == intake.List
	var err error
	switch {
	case hasPlace:
		err = keepAndShow(s, item)
	case isInMatch(s):
		err = arrival{name: name}.refusal(item, lang.Errorf("leave the match first"))
	case item.Kind == intake.Export:
		err = s.Try(to.Import{Name: cmp.Or(name, s.Say("The pasted text")), Data: item.Data})
	case isAsked:
		err = s.Try(to.Room{Link: item.Room.Link()})
	default:
		err = s.Try(to.RoomOffer{Link: item.Room.Link()})
	}
	if err == nil && item.Warning != nil && name != "" {
		s.Notify(s.Say("%s: %v", name, item.Warning))
	}
	return err
}

// isInMatch reports whether leaving the screens on show would concede a game to somebody else.
func isInMatch(s *ui.Shell) bool {
	return slices.ContainsFunc(s.Screens(), func(open ui.Screen) bool {
		_, connected := open.(ui.Closer)
		return connected
	})
}
