package links

import (
	"strings"

	"rsc.io/qr"

	"puyo64/view"
)

// MaxCodeChars is the length of the longest link that is made into a QR code. A camera cannot read a denser one
// from a screen.
const MaxCodeChars = 1200

// QR returns a link's QR code, or nil if the link is too long for one.
func QR(link string) *view.Code {
	if len(link) > MaxCodeChars {
		return nil
	}
	symbol, err := qr.Encode(link, qr.L)
	if err != nil {
		return nil
	}
	picture := &view.Code{Size: symbol.Size}
	for y := range symbol.Size {
		for x := range symbol.Size {
			picture.Dark = append(picture.Dark, symbol.Black(x, y))
		}
	}
	return picture
}

// DrawQR draws a code for a terminal, two rows to a line, black on white whatever its own colours.
func DrawQR(code *view.Code) string {
	const margin = 4 // modules, as scanners need
	dark := func(x, y int) int {
		if x >= 0 && y >= 0 && x < code.Size && y < code.Size && code.Dark[y*code.Size+x] {
			return 1
		}
		return 0
	}
	halves := []rune(" ▀▄█")
	var text strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		text.WriteString("\x1b[30;107m")
		for x := -margin; x < code.Size+margin; x++ {
			text.WriteRune(halves[dark(x, y)+2*dark(x, y+1)])
		}
		text.WriteString("\x1b[0m\n")
	}
	return text.String()
}
