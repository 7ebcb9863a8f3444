// Package qrtext draws a QR code with characters, for a terminal.
package qrtext

import (
	"strings"

	"rsc.io/qr"
)

const (
	margin = 2 // light modules round the code, which a camera needs to find it

	blackOnWhite = "\x1b[30;107m"
	plain        = "\x1b[0m"
)

// Render returns the code for a text, two rows of modules to a line. It sets its own colours, so it
// scans on a dark terminal and on a light one.
func Render(text string) (string, error) {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return "", err
	}
	var picture strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		picture.WriteString(blackOnWhite)
		for x := -margin; x < code.Size+margin; x++ {
			picture.WriteRune(halves(code.Black(x, y), code.Black(x, y+1)))
		}
		picture.WriteString(plain + "\n")
	}
	return picture.String(), nil
}

func halves(upper, lower bool) rune {
	switch {
	case upper && lower:
		return '█'
	case upper:
		return '▀'
	case lower:
		return '▄'
	}
	return ' '
}
