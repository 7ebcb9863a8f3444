package scene

import (
	"maps"
	"slices"

	"puyo64/textfile"
	"puyo64/view"
)

const (
	fieldHeight = 46
	blinkTicks  = 32
)

// field is a line of text being typed. What an input method is still composing stands at the cursor, underlined.
func (s *Scene) field(r rect, field *view.Field) {
	s.Field = r.Times(s.Scale)
	s.Round(r, radius-2, s.Theme.Well)
	s.Outline(r, radius-2, 2, s.Theme.Accent)
	r = r.Inset(margin, gap+2)
	words := style{Size: 19, Color: s.Theme.Text}
	cursor := min(max(field.Cursor, 0), len(field.Text))

	before := s.tail(field.Text[:cursor]+s.Composing, r.W-margin, words)
	width := s.Width(before, words)
	typed := r.CutLeft(width + 1)
	if field.Selected {
		s.Round(typed.Inset(-3, 0), 3, s.Theme.Accent)
		words.Color = s.Theme.Well
	}
	s.Label(typed, before, words)
	s.Label(r.Inset(1, 0), s.Head(field.Text[cursor:], r.W-3, words), words)
	composing := typed.CutRight(s.Width(s.Composing, words))
	s.Fill(composing.CutBottom(2), s.Theme.Accent)

	caret := rect{X: r.X - 1, Y: r.Y, W: 2, H: r.H}
	s.Caret = caret.Times(s.Scale)
	if s.options.Still || s.age/blinkTicks%2 == 0 {
		s.Fill(caret, s.Theme.Accent)
	}
}

// tail returns as much of the end of a text as fits in a width.
func (s *Scene) tail(text string, width float64, words style) string {
	start := len(text)
	letters := slices.Sorted(maps.Keys(maps.Collect(textfile.Letters(text))))
	for _, offset := range slices.Backward(letters) {
		if !s.Fits(width, text[offset:], words) {
			break
		}
		start = offset
	}
	return text[start:]
}
