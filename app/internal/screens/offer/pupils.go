package offer

import (
	"cmp"
	"strings"

	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/view"
)

// PupilName returns the name of who is playing on a shared machine, and nothing on any other.
func PupilName(s *ui.Shell) string {
	if !s.Library.Store.IsShared() {
		return ""
	}
	return shortened(nameOrNone(s, s.Library.Store.Pupil().Name))
}

// shortened makes a name fit on a button. A long one is cut to its first word.
func shortened(name string) string {
	const room = 12
	if textfile.Length(name) <= room {
		return name
	}
	first, _, _ := strings.Cut(name, " ")
	return textfile.Head(first, room)
}

func nameOrNone(s *ui.Shell, name string) string {
	return cmp.Or(textfile.Printable(name), s.Say("No name"))
}

// Pupil is the button that says who is playing, and leads to [AskWhoPlays].
func Pupil(s *ui.Shell, then func()) ui.Item {
	detail := s.Say("On a shared machine, each name keeps its own work.")
	button := ui.Link(s.Say("Player"), detail, func() { AskWhoPlays(s, then) }).As(view.AsButton)
	button.Value = cmp.Or(PupilName(s), shortened(textfile.Printable(s.Library.Store.Pupil().Name)))
	return button
}

// AskWhoPlays lists those who play on this machine, and goes on once one has been chosen or added.
func AskWhoPlays(s *ui.Shell, then func()) {
	files := s.Library.Store
	menu := &ui.Menu{Shell: s, Title: s.Say("Who is playing?"), Subtitle: s.Say("Each name keeps its own work.")}
	choose := func(name string) {
		changePupil(s, name)
		s.Close(menu)
		then()
	}
	menu.Build = func() (items []ui.Item) {
		for _, pupil := range files.Pupils() {
			row := ui.Link(nameOrNone(s, pupil.Name), "", func() { choose(pupil.Name) })
			if pupil.ID == files.Pupil().ID {
				row.Value = s.Say("playing now")
				menu.Selected = len(items)
			}
			items = append(items, row)
		}
		correct := s.Say("Correct my name")
		if files.Pupil().Name == "" {
			correct = s.Say("Name my work")
		}
		return append(items,
			ui.Heading(""),
			ui.Link(s.Say("Someone new"), "", func() { askNewPupil(s, choose) }),
			ui.Link(correct, "", func() { askCorrection(s, correct) }).As(view.AsButton),
		)
	}
	s.Open(menu)
}

// changePupil first saves any game that is open, which stays with the pupil who began it.
func changePupil(s *ui.Shell, name string) {
	s.Save()
	s.Library.Store.ChoosePupil(name, s.Library.Now())
	notice := s.Say("You are playing without a name.")
	chosen := textfile.Printable(s.Library.Store.Pupil().Name)
	if chosen != "" {
		notice = s.Say("%s is playing.", chosen)
	}
	s.Notify(notice)
}

// askPupilName asks for a name, and gives accept as much of it as can be seen.
func askPupilName(s *ui.Shell, request ui.TextRequest, accept func(name string) error) {
	request.MaxLength = online.MaxName
	request.Accept = func(typed string) error {
		name := online.CleanName(typed)
		if name == "" && typed != "" {
			return lang.Errorf("Nothing of that name can be seen.")
		}
		return accept(name)
	}
	ui.AskText(s, request)
}

var errNoName = lang.Errorf("Type a name.")

func askNewPupil(s *ui.Shell, choose func(name string)) {
	askPupilName(s, ui.TextRequest{Title: s.Say("Your name")}, func(name string) error {
		if name == "" {
			return errNoName
		}
		if s.Library.IsUnused() { // Nobody came before them, so the machine is not yet shared.
			s.Library.Store.NamePupil(name, s.Library.Now())
		}
		choose(name)
		return nil
	})
}

func askCorrection(s *ui.Shell, title string) {
	request := ui.TextRequest{Title: title, Text: s.Library.Store.Pupil().Name}
	request.Lines = []string{s.Say("Your work stays yours.")}
	askPupilName(s, request, func(name string) error {
		switch {
		case name == "":
			return errNoName
		case isAnothers(s, name):
			return lang.Errorf("Someone else here has that name.")
		}
		s.Library.Store.NamePupil(name, s.Library.Now())
		s.Top().Enter()
		return nil
	})
}

func isAnothers(s *ui.Shell, name string) bool {
	namesake, found := s.Library.Store.FindPupil(name)
	return found && namesake.ID != s.Library.Store.Pupil().ID
}

const correctKey engine.Key = "c"

// ConfirmPupil asks for the name that work is to go under, and then calls same. A different name may be a correction
// or another person, so it asks which. It calls changed instead, once another person has taken over.
func ConfirmPupil(s *ui.Shell, same, changed func()) {
	own := s.Library.Store.Pupil().Name
	askPupilName(s, ui.TextRequest{Title: s.Say("Your name"), Text: own}, func(name string) error {
		rename := func() {
			s.Library.Store.NamePupil(name, s.Library.Now())
			s.Top().Enter()
			same()
		}
		switch {
		case name == "" && own != "":
			return errNoName
		case strings.EqualFold(name, own), own == "" && !isAnothers(s, name):
			rename()
			return nil
		}
		answers := []ui.Answer{{Key: engine.KeyEnter, Label: s.Say("my own work"), Then: func() {
			changePupil(s, name)
			changed()
		}}}
		if !isAnothers(s, name) {
			answers = append(answers, ui.Answer{Key: correctKey, Label: s.Say("correct my name"), Then: rename})
		}
		lines := []string{s.Say("This work was done by %s.", nameOrNone(s, own)), s.Say("Each name keeps its own work.")}
		ui.Ask(s, view.Dialog{Title: s.Say("Are you someone else?"), Lines: lines}, answers...)
		return nil
	})
}
