package tiles

import (
	"image"
	"math"
	"strconv"
	"strings"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// labelRow returns the row of a tile that bears its label.
func (s Sheet) labelRow(place image.Rectangle) image.Rectangle {
	return canvas.Box(place.Min.X, place.Min.Y+s.Pitch.Y/2, place.Dx(), 1)
}

func (s Sheet) label(place image.Rectangle, t view.Tile) {
	text := s.labelOf(t, place.Dx())
	room := s.body(place).Inset(1)
	if t.Style&view.Frozen != 0 {
		s.frost(place)
	}
	if s.Pitch.Y >= digitRows && s.FitsDigits(room, text) {
		s.Digits(room, text, s.OnTile)
		return
	}
	s.Center(s.labelRow(place), text, canvas.Bold(s.OnTile))
}

// frost puts a frozen tile between bars, so that it is told apart without colours too.
func (s Sheet) frost(place image.Rectangle) {
	s.ends(s.labelRow(place), '[', ']', canvas.Bold(s.OnTile))
}

// labelOf returns what a tile says in so many columns.
func (s Sheet) labelOf(t view.Tile, width int) string {
	if t.Sprite != nil {
		return t.Sprite.Glyph()
	}
	if t.Label == "" {
		return s.spell(glyphOf(t))
	}
	digits, negative := strings.CutPrefix(t.Label, "−")
	number, err := strconv.Atoi(digits)
	switch {
	case err != nil || number < 1000 || s.Width(t.Label) <= width:
		return t.Label
	case negative:
		return "−" + abbreviate(number, width-1)
	}
	return abbreviate(number, width)
}

// abbreviate rounds a number to as many figures as fit, in thousands, millions or billions.
// If it then looks rounder than it is, and there is room, it says so: 1,999,998 is "~2M".
func abbreviate(number, width int) string {
	var text string
	for figures := 3; figures >= 1; figures-- {
		step := math.Pow10(len(strconv.Itoa(number)) - figures)
		rounded := math.Round(float64(number)/step) * step
		text = withUnit(rounded, width)
		if len(text) < width && rounded != float64(number) {
			return "~" + text
		}
		if len(text) <= width {
			break
		}
	}
	return text
}

// withUnit writes 600,000 as "600k" or, if that is too wide, as ".6M".
func withUnit(number float64, width int) string {
	var text string
	for _, unit := range "kMG" {
		number /= 1000
		text = strings.TrimPrefix(strconv.FormatFloat(number, 'g', 3, 64), "0") + string(unit)
		if number < 100 || number < 1000 && len(text) <= width {
			break
		}
	}
	return text
}

func (s Sheet) note(place image.Rectangle, note string, color canvas.Color) {
	if note == "" || s.Pitch.Y < 3 || s.Width(note) > place.Dx() {
		return
	}
	foot := canvas.Box(place.Min.X, place.Max.Y-1, place.Dx(), 1)
	s.Fill(foot, color.Toward(s.OnTile, 22))
	s.Center(foot, note, canvas.Plain(s.OnTile))
}
