package share

import (
	"cmp"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/view"
)

// maxLinkShown is the length of the longest link that a small terminal has room for.
const maxLinkShown = 500

// linkDialog shows a link that has been copied, and its QR code.
type linkDialog struct {
	shell  *ui.Shell
	behind ui.Screen
	text   string // all that is copied
	dialog view.Dialog
}

// ShowLink copies the link to some content, after a line of words if there is one, and shows both.
func ShowLink(s *ui.Shell, words string, content links.Content) {
	base, _ := links.Base(cmp.Or(s.Platform.Address, s.Library.Store.Settings().Page)) // Without one, it is a code.
	address, err := content.Link(base)
	if err != nil {
		s.Notify(s.Say("There is no link to this: %v", err))
		return
	}
	d := &linkDialog{shell: s, behind: s.Top(), text: address}
	d.dialog = view.Dialog{
		Title: s.Say("Your link"),
		Lines: []string{s.Say("Anyone who has it can open it. Nothing is uploaded.")},
		Code:  links.QR(address),
		Keys:  []view.KeyHint{s.KeyHint(engine.KeyEnter, s.Say("copy again")), s.KeyHint(engine.KeyEsc, s.Say("back"))},
	}
	if base == "" {
		d.dialog.Title = s.Say("Your code")
		d.dialog.Lines = []string{s.Say("Paste it into the game to open it.")}
	}
	if words != "" {
		d.dialog.Title = s.Say("Your line")
		d.text = words + " " + address
		d.dialog.Lines = []string{words}
	}
	if s.Platform.IsText && len(address) <= maxLinkShown {
		d.dialog.Lines = append(d.dialog.Lines, address)
	}
	s.Open(d)
	s.CopyText(d.text)
}

func (d *linkDialog) Enter() {}

func (d *linkDialog) Act(intent input.Intent) {
	switch intent.Key {
	case engine.KeyEnter:
		d.shell.CopyText(d.text)
	case engine.KeyEsc:
		d.shell.Back()
	}
}

func (d *linkDialog) Draw(picture *view.Screen) {
	d.behind.Draw(picture)
	picture.Keys = nil
	picture.Dialog = &d.dialog
}
