package art

import (
	"math"
	"testing"
)

func TestHangulHasAboutTheWeightOfTheAlphabet(t *testing.T) {
	if !CanShow("ㅣ") {
		t.Skip("this test needs a font with Hangul, such as Debian's fonts-nanum")
	}
	for _, font := range []Font{{Size: 13}, {Size: 18, Heavy: true}, {Size: 36}, {Size: 56, Heavy: true}} {
		face := NewLibrary(Dark).Face(font)
		ours, _ := face.Glyph("I", 0)
		theirs, _ := face.Glyph("ㅣ", 0)
		ratio := inkAcross(theirs.Pixels) / inkAcross(ours.Pixels)
		if math.Abs(ratio-0.9) > 0.15 {
			t.Errorf("in %+v its strokes are %.2f times as thick", font, ratio)
		}
	}
}
