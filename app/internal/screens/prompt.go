package screens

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

// textRequest describes a line of text to ask the player for.
type textRequest struct {
	title     string
	lines     []string
	text      string // to begin with
	maxLength int    // in characters
	// accept is given the text once the prompt has closed. If it returns an error, the prompt
	// comes back with the text and that error.
	accept func(text string) error
}

// prompt is a dialog with a text field, over the screen that asked for it.
type prompt struct {
	textRequest
	shell   *Shell
	behind  screen
	cursor  int // in bytes of text
	problem string
}

// askText shows a dialog in which the player types a line.
func (s *Shell) askText(request textRequest) {
	s.open(&prompt{textRequest: request, shell: s, behind: s.top(), cursor: len(request.text)})
}

func (p *prompt) enter() {}

// insert puts text at the cursor, as one line with no control characters.
func (p *prompt) insert(text string) {
	text = textfile.Printable(strings.Map(flattenSpace, text))
	if utf8.RuneCountInString(p.text+text) > p.maxLength {
		p.problem = p.shell.Say("There is room for %d characters.", p.maxLength)
		return
	}
	p.text = p.text[:p.cursor] + text + p.text[p.cursor:]
	p.cursor += len(text)
	p.problem = ""
}

func flattenSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}

func (p *prompt) act(intent input.Intent) {
	_, before := utf8.DecodeLastRuneInString(p.text[:p.cursor])
	_, after := utf8.DecodeRuneInString(p.text[p.cursor:])
	switch intent.Key {
	case engine.KeyLeft:
		p.cursor -= before
	case engine.KeyRight:
		p.cursor += after
	case engine.KeyUp:
		p.cursor = 0
	case engine.KeyDown:
		p.cursor = len(p.text)
	case engine.KeyBackspace:
		p.text = p.text[:p.cursor-before] + p.text[p.cursor:]
		p.cursor -= before
		p.problem = ""
	case engine.KeyEnter:
		p.submit()
	case engine.KeyEsc:
		p.shell.back()
	}
}

func (p *prompt) submit() {
	p.shell.back()
	err := p.accept(strings.TrimSpace(p.text))
	if err != nil {
		p.problem = textfile.Printable(p.shell.Explain(err))
		p.shell.open(p)
	}
}

func (p *prompt) draw(picture *view.Screen) {
	s := p.shell
	dialog := &view.Dialog{
		Title: p.title,
		Lines: slices.Clone(p.lines),
		Keys:  []view.KeyHint{s.keyHint(engine.KeyEnter, s.Say("OK")), s.keyHint(engine.KeyEsc, s.Say("cancel"))},
	}
	if p.problem != "" {
		dialog.Lines = append(dialog.Lines, p.problem)
	}
	p.behind.draw(picture)
	picture.Keys = nil
	picture.Dialog = dialog
	picture.Field = &view.Field{Text: p.text, Cursor: p.cursor}
}
