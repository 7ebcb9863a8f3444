package screens

import (
	"cmp"

	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/view"
)

// maxLinkShown is the length of the longest link that a small terminal has room for.
const maxLinkShown = 500

// linkDialog shows a link that has been copied, and its QR code.
type linkDialog struct {
	shell  *Shell
	behind screen
	text   string // all that is copied
	dialog view.Dialog
}

// showLink copies the link to some content, after a line of words if there is one, and shows both.
func (s *Shell) showLink(words string, content links.Content) {
	base, _ := links.Base(cmp.Or(s.platform.Address, s.library.Store.Settings().Page)) // Without one, it is a code.
	address, err := content.Link(base)
	if err != nil {
		s.Notify(s.Say("There is no link to this: %v", err))
		return
	}
	d := &linkDialog{shell: s, behind: s.top(), text: address}
	d.dialog = view.Dialog{
		Title: s.Say("Your link"),
		Lines: []string{s.Say("Anyone who has it can open it. Nothing is uploaded.")},
		Code:  links.QR(address),
		Keys:  []view.KeyHint{s.keyHint(engine.KeyEnter, s.Say("copy again")), s.keyHint(engine.KeyEsc, s.Say("back"))},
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
	if s.platform.IsText && len(address) <= maxLinkShown {
		d.dialog.Lines = append(d.dialog.Lines, address)
	}
	s.open(d)
	s.copyText(d.text)
}

func (d *linkDialog) enter() {}

func (d *linkDialog) act(intent input.Intent) {
	switch intent.Key {
	case engine.KeyEnter:
		d.shell.copyText(d.text)
	case engine.KeyEsc:
		d.shell.back()
	}
}

func (d *linkDialog) draw(picture *view.Screen) {
	d.behind.draw(picture)
	picture.Keys = nil
	picture.Dialog = &d.dialog
}
