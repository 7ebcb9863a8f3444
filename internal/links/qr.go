package links

import (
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
