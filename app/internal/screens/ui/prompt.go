package ui

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/textfile"
	"puyo64/view"
)

// TextRequest describes a line of text to ask the player for.
type TextRequest struct {
	Title     string
	Lines     []string
	Text      string // to begin with
	MaxLength int    // in letters as a reader sees them
	// Verbatim keeps what is pasted as it came, with its line ends. Otherwise it is made one printable line.
	Verbatim bool
	// Accept is given the text once the prompt has closed. If it returns an error, the prompt
	// comes back with the text and that error.
	Accept func(text string) error
}

// prompt is a dialog with a text field, over the screen that asked for it.
type prompt struct {
	request  TextRequest
	shell    *Shell
	behind   Screen
	field    field
	isPasted bool // the last change was a paste
	problem  string
}

// AskText shows a dialog in which the player types a line.
func AskText(s *Shell, request TextRequest) {
	s.Open(&prompt{request: request, shell: s, behind: s.Top(), field: field{before: request.Text}})
}

// Type gives text to the field on show. Without one it does nothing, for text is never keys.
func (s *Shell) Type(text string) { s.withPrompt(func(p *prompt) { p.insert(text, false) }) }

// PasteInField is [Shell.Type] for text from the clipboard.
func (s *Shell) PasteInField(text string) { s.withPrompt(func(p *prompt) { p.insert(text, true) }) }

// Edit moves the caret of the field on show, or erases in it.
func (s *Shell) Edit(edit view.Edit) {
	s.withPrompt(func(p *prompt) {
		p.field.edit(edit)
		p.problem = ""
	})
}

func (s *Shell) withPrompt(act func(*prompt)) {
	if top, ok := s.Top().(*prompt); ok {
		act(top)
		s.AfterInput()
	}
}

func (p *prompt) Enter() {}

// insert puts text at the caret, unless it does not fit.
func (p *prompt) insert(text string, isPasted bool) {
	next := p.field
	next.erase(0, 0)
	if p.request.Verbatim {
		next.before += text
	} else {
		next.before = norm.NFC.String(next.before + strings.Map(oneLine, strings.TrimRight(text, "\r\n")))
	}
	size, room := len(next.before)+len(next.after), p.request.MaxLength
	isCountedInBytes := p.request.Verbatim || size > room*textfile.MaxLetterBytes
	if size > room && (isCountedInBytes || textfile.Length(next.text()) > room) {
		p.problem = p.shell.Say("There is room for %d characters.", room)
		return
	}
	p.field = next
	p.isPasted = isPasted
	p.problem = ""
}

// oneLine turns any white space into a space, and drops other invisible characters, except those that join
// letters.
func oneLine(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsPrint(r), unicode.Is(unicode.Join_Control, r):
		return r
	}
	return -1
}

func (p *prompt) Act(intent input.Intent) {
	switch intent.Key {
	case engine.KeyLeft:
		p.field.left()
	case engine.KeyRight:
		p.field.right()
	case engine.KeyUp:
		p.field.edit(view.GoToStart)
	case engine.KeyDown:
		p.field.edit(view.GoToEnd)
	case engine.KeyBackspace:
		p.field.erase(len(p.field.letterBefore()), 0)
		p.isPasted = false
		p.problem = ""
	case engine.KeyEnter:
		p.submit()
	case engine.KeyEsc:
		p.shell.Back()
	}
}

// submit gives the text to Accept. If that refuses a paste, the text stays selected, so that pasting again
// replaces it.
func (p *prompt) submit() {
	text := p.field.text()
	if !p.request.Verbatim {
		text = strings.TrimSpace(text)
	}
	p.shell.Back()
	err := p.request.Accept(text)
	if err == nil {
		return
	}
	p.problem = textfile.Printable(p.shell.Explain(err))
	if p.isPasted {
		p.field.edit(view.SelectAll)
	}
	p.shell.Open(p)
}

func (p *prompt) Draw(picture *view.Screen) {
	s := p.shell
	dialog := &view.Dialog{
		Title: p.request.Title,
		Lines: slices.Clone(p.request.Lines),
		Keys:  []view.KeyHint{s.KeyHint(engine.KeyEnter, s.Say("OK")), s.KeyHint(engine.KeyEsc, s.Say("cancel"))},
	}
	if p.problem != "" {
		dialog.Lines = append(dialog.Lines, p.problem)
	}
	p.behind.Draw(picture)
	picture.Keys = nil
	picture.Dialog = dialog
	picture.Field = p.field.picture()
}
