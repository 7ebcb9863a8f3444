package canvas

import "image"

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

// Digits paints s in large digits in the middle of a rectangle of pixels, as large as they
// fit. It reports false, and paints nothing, if they do not or if s has other characters.
func (c *Canvas) Digits(r image.Rectangle, s string, color Color) bool {
	width := -1
	for _, digit := range s {
		if digits[digit] == nil {
			return false
		}
		width += digitPitch
	}
	scale := min(r.Dx()/width, r.Dy()/DigitHeight)
	if scale < 1 || c.ASCII {
		return false
	}
	at := Centered(image.Pt(width, DigitHeight).Mul(scale), r).Min
	for _, digit := range s {
		c.Stamp(digits[digit], at, scale, color)
		at.X += digitPitch * scale
	}
	return true
}
