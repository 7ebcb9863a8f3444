package canvas

import (
	"image"
	"unicode/utf8"
)

// DigitHeight is the height of a large digit, in pixels.
const DigitHeight = 5

const digitPitch = 4

var digits = map[rune]Sprite{
	'0': {"###", "# #", "# #", "# #", "###"},
	'1': {" # ", "## ", " # ", " # ", "###"},
	'2': {"###", "  #", "###", "#  ", "###"},
	'3': {"###", "  #", " ##", "  #", "###"},
	'4': {"# #", "# #", "###", "  #", "  #"},
	'5': {"###", "#  ", "###", "  #", "###"},
	'6': {"###", "#  ", "###", "# #", "###"},
	'7': {"###", "  #", "  #", "  #", "  #"},
	'8': {"###", "# #", "###", "# #", "###"},
	'9': {"###", "# #", "###", "  #", "###"},
	'+': {"   ", " # ", "###", " # ", "   "},
	'−': {"   ", "   ", "###", "   ", "   "},
	'×': {"   ", "# #", " # ", "# #", "   "},
	'÷': {" # ", "   ", "###", "   ", " # "},
}

// FitsDigits reports whether s can be painted in large digits within a rectangle of pixels.
func (c *Canvas) FitsDigits(r image.Rectangle, s string) bool {
	for _, digit := range s {
		if digits[digit] == nil {
			return false
		}
	}
	size := digitsSize(s)
	return !c.PlainBorders && s != "" && size.X <= r.Dx() && size.Y <= r.Dy()
}

// Digits paints s in the middle of a rectangle of pixels, as large as it goes. It must fit.
func (c *Canvas) Digits(r image.Rectangle, s string, color Color) {
	size := digitsSize(s)
	scale := min(r.Dx()/size.X, r.Dy()/size.Y)
	at := Centered(size.Mul(scale), r).Min
	for _, digit := range s {
		c.Stamp(digits[digit], at, scale, color)
		at.X += digitPitch * scale
	}
}

func digitsSize(s string) image.Point {
	return image.Pt(utf8.RuneCountInString(s)*digitPitch-1, DigitHeight)
}
