package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
	MaxLength int    // in characters
	// Accept is given the text once the prompt has closed. If it returns an error, the prompt
	// comes back with the text and that error.
	Accept func(text string) error
}

// prompt is a dialog with a text field, over the screen that asked for it.
type prompt struct {
	TextRequest
	shell   *Shell
	behind  Screen
	cursor  int // in bytes of text
	problem string
}

// AskText shows a dialog in which the player types a line.
func AskText(s *Shell, request TextRequest) {
	s.Open(&prompt{TextRequest: request, shell: s, behind: s.Top(), cursor: len(request.Text)})
}

func (p *prompt) Enter() {}

// insert puts text at the cursor, as one line with no control characters.
func (p *prompt) insert(text string) {
	text = textfile.Printable(strings.Map(flattenSpace, text))
	if utf8.RuneCountInString(p.Text+text) > p.MaxLength {
		p.problem = p.shell.Say("There is room for %d characters.", p.MaxLength)
		return
	}
	p.Text = p.Text[:p.cursor] + text + p.Text[p.cursor:]
	p.cursor += len(text)
	p.problem = ""
}

func flattenSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}

func (p *prompt) Act(intent input.Intent) {
	_, before := utf8.DecodeLastRuneInString(p.Text[:p.cursor])
	_, after := utf8.DecodeRuneInString(p.Text[p.cursor:])
	switch intent.Key {
	case engine.KeyLeft:
		p.cursor -= before
	case engine.KeyRight:
		p.cursor += after
	case engine.KeyUp:
		p.cursor = 0
	case engine.KeyDown:
		p.cursor = len(p.Text)
	case engine.KeyBackspace:
		p.Text = p.Text[:p.cursor-before] + p.Text[p.cursor:]
		p.cursor -= before
		p.problem = ""
	case engine.KeyEnter:
		p.submit()
	case engine.KeyEsc:
		p.shell.Back()
	}
}

func (p *prompt) submit() {
	p.shell.Back()
	err := p.Accept(strings.TrimSpace(p.Text))
	if err != nil {
		p.problem = textfile.Printable(p.shell.Explain(err))
		p.shell.Open(p)
	}
}

func (p *prompt) Draw(picture *view.Screen) {
	s := p.shell
	dialog := &view.Dialog{
		Title: p.Title,
		Lines: slices.Clone(p.Lines),
		Keys:  []view.KeyHint{s.KeyHint(engine.KeyEnter, s.Say("OK")), s.KeyHint(engine.KeyEsc, s.Say("cancel"))},
	}
	if p.problem != "" {
		dialog.Lines = append(dialog.Lines, p.problem)
	}
	p.behind.Draw(picture)
	picture.Keys = nil
	picture.Dialog = dialog
	picture.Field = &view.Field{Text: p.Text, Cursor: p.cursor}
}
