package collection

import (
	"strings"
	"testing"
)

// withBoards puts a board in place of each @.
func withBoards(outline string) string { return strings.ReplaceAll(outline, "@", tiny) }

func TestTitles(t *testing.T) {
	for outline, want := range map[string]string{
		"@\n@":                                      "|",
		"; 12\n\n@\n; 44 'Duh!'\n@":                 "12|44 'Duh!'",
		"; About\n; these\n;\n; 1\n\n@":             "1",
		"@; One\n\n@; Two":                          "One|Two",
		"@; One\n\n@":                               "One|",
		"; One\n@; Two\n@":                          "One|Two",
		"; Before\n@; Under\n\n":                    "Under",
		"; Before\n@; Under\n\ntitle: Keyed\n":      "Keyed",
		"@ID: 7\nTITLE : dh5#01\nDate: 1\n\n@":      "dh5#01|",
		"; Before\n@Title:\n":                       "Before",
		"Title: The set\n\n@":                       "",
		"Only\n@Notes\n\nSecond\n\n@Third\n@":       "Only|Second|Third",
		"Two lines\nof prose\n@":                    "",
		"; 44\n'Duh!'\n\n@":                         "44",
		"Level 2: The cellar\n@":                    "Level 2: The cellar",
		"@Flavour: odd\n\n@":                        "|",
		"First\n-----\n@\n;-----\n; Second\n;--\n@": "First|Second",
		"Shown\n:: hidden\n@":                       "Shown",
		"@\nSolution 1/1\nR\n\n@\n3rUUl\n\n@":       "||",
		"@Comment: short\n\n; Two\n@Comments:\nlong\nComment-End:\n":                 "|Two",
		"; Set\n\n; Rooms.\n\n@; Porch\n; Copyright: No\n\n@; Shed\n; Copyright: No": "Porch|Shed",
		"@; Porch\n; Date: today\n\n@":                                               "Porch|",
		"Title: One\n@\nTitle: Two\n@":                                               "One|Two",
		"Title: One\n@Title: Two\n@":                                                 "One|Two",
		"Title: One\n\n@\n@\nTitle: Three\n\n@":                                      "One||Three",
		"Title: Set\n\nTitle: One\nAuthor: Ann\n@\nTitle: Two\n@":                    "One|Two",
		"Title: Only\n@":                          "Only",
		"Title: Set\n@Title: One\n\n@":            "One|",
		"Sample\n@\x00\n@":                        "Sample|",
		"Dull\n@":                                 "Dull",
		"@Comment:\nTitle: No\nComment-End:\n\n@": "|",
		"; Title: One\n@\n; Title: Two\n@":        "One|Two",
		"; One\n; Author: Ann\n@":                 "One",
		"; Caf\xe9\n@":                            "Café",
		"@Title: \x1b[2Ja\tb\u202e\x07":           "?[2Ja    b??",
		"@Title: " + strings.Repeat("é", 999):     strings.Repeat("é", maxName),
	} {
		var titles []string
		for _, level := range parse(t, withBoards(outline)) {
			titles = append(titles, level.Title)
		}
		if got := strings.Join(titles, "|"); got != want {
			t.Errorf("%q: got %q, want %q", outline, got, want)
		}
	}
}

func TestAuthors(t *testing.T) {
	for outline, want := range map[string]string{
		"@":                                     "",
		"Author: Ann\n\n@\n@author: Bo\n":       "Ann|Bo",
		"@Author: Ann\n\n@":                     "Ann|",
		"; Copyright: Ann\n\n; 1\n@\n@":         "Ann|Ann",
		"Copyright: 1999\nAuthor: Ann\n@":       "Ann",
		"@; Porch\n; Copyright: Ann\n\n@":       "Ann|",
		"Title: 1\nAuthor: Ann\n@\nTitle: 2\n@": "Ann|",
		"@; Author: Ann\n\n@":                   "Ann|",
		"@\n; Author: Bo\n@":                    "|Bo",
		"@Author's note: hard\n":                "",
		"@Author: \x1b]0;Dom\xe8nech\x07\n":     "?]0;Domènech?",
	} {
		var authors []string
		for _, level := range parse(t, withBoards(outline)) {
			authors = append(authors, level.Author)
		}
		if got := strings.Join(authors, "|"); got != want {
			t.Errorf("%q: got %q, want %q", outline, got, want)
		}
	}
}

func TestParIsIgnoredUnlessItIsACount(t *testing.T) {
	for value, want := range map[string]int{"33": 33, "-1": 0, "soon": 0, "99999999999": 0} {
		if got := parse(t, tiny+"par: "+value)[0].Par; got != want {
			t.Errorf("%q: got %d, want %d", value, got, want)
		}
	}
}
