package lang_test

import (
	"errors"
	"io/fs"
	"testing"

	"puyo64/lang"
)

var backwards = lang.New("xx", lang.Sentences{
	"%d of %d":       "%[2]d fo %[1]d",
	"%d pairs":       "sriap %d",
	"Best: %s":       "%s :tseB",
	"line %d: %w":    "%[2]w :enil %[1]d",
	"it is too long": "gnol oot",
})

func TestSentencesAreWordedInEachLanguage(t *testing.T) {
	cause := lang.Errorf("line %d: %w", 3, lang.Errorf("it is too long"))
	cases := []struct {
		word           func(lang.Language) string
		english, other string
	}{
		{func(l lang.Language) string { return l.Say("%d of %d", 1, 2) }, "1 of 2", "2 fo 1"},
		{func(l lang.Language) string { return l.Say("Unknown %d", 1) }, "Unknown 1", "Unknown 1"},
		{func(l lang.Language) string { return l.Count(1, "%d pair", "%d pairs") }, "1 pair", "sriap 1"},
		{func(l lang.Language) string { return l.Translate("100%") }, "100%", "100%"},
		{
			func(l lang.Language) string { return l.Say("Best: %s", lang.Countf(2, "%d pair", "%d pairs")) },
			"Best: 2 pairs", "sriap 2 :tseB",
		},
		{
			func(l lang.Language) string { return l.Explain(lang.Errorf("a.txt: %w", cause)) },
			"a.txt: line 3: it is too long", "a.txt: gnol oot :enil 3",
		},
	}
	for _, c := range cases {
		english, other := c.word(lang.Language{}), c.word(backwards)
		if english != c.english || other != c.other {
			t.Errorf("got %q and %q, want %q and %q", english, other, c.english, c.other)
		}
	}
}

func TestAnErrorKeepsItsCause(t *testing.T) {
	err := lang.Errorf("line %d: %w", 1, fs.ErrNotExist)
	if !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%v has lost its cause", err)
	}
}
