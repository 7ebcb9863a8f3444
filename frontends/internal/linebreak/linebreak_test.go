package linebreak

import (
	"strings"
	"testing"
)

func TestLinesBreakAtSpacesButNotInsideASum(t *testing.T) {
	twelveLetters := func(text string) int {
		letters := []rune(text)
		return len(string(letters[:min(len(letters), 12)]))
	}
	for text, want := range map[string]string{
		"one two three four":                    "one two|three four",
		"make it 60 + 4 now":                    "make it|60 + 4 now",
		"unbreakablewords":                      "unbreakablew|ords",
		"六十四になると消えます六十四":                        "六十四になると消えます六|十四",
		"the third line holds all that is left": "the third|line holds|all that is left",
	} {
		got := strings.Join(Wrap(text, 3, twelveLetters), "|")
		if got != want {
			t.Errorf("%q breaks as %q, want %q", text, got, want)
		}
	}
}
