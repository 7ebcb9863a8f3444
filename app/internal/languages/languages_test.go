package languages

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/internal/catalog"
	"puyo64/lang"
)

// TestEveryCatalogueIsWhole prints the lines that a catalogue lacks, ready to be pasted into it.
func TestEveryCatalogueIsWhole(t *testing.T) {
	said := sentencesSaid(t)
	for _, tag := range Tags(nil)[1:] {
		catalogue := builtIn(tag)
		missing := ""
		for _, s := range said.inOrder {
			if catalogue[s.text] == "" && !s.optional {
				missing += fmt.Sprintf("%q = \"\" # %s\n", s.text, s.source)
			}
		}
		if missing != "" {
			t.Errorf("the language %s lacks:\n%s", tag, missing)
		}
		for _, english := range slices.Sorted(maps.Keys(catalogue)) {
			if !said.known[english] {
				t.Errorf("the language %s has %q, which nothing says", tag, english)
			}
			if !maps.Equal(verbsOf(english), verbsOf(catalogue[english])) {
				t.Errorf("the language %s gives %q other arguments", tag, english)
			}
		}
	}
}

func TestNoSentenceIsTranslatedTwice(t *testing.T) {
	for _, tag := range Tags(nil)[1:] {
		fileOf := map[string]string{}
		for _, name := range filesOf(tag) {
			for english := range mustRead(name) {
				if fileOf[english] != "" {
					t.Errorf("%q is in both %s and %s", english, fileOf[english], name)
				}
				fileOf[english] = name
			}
		}
	}
}

var verbPattern = regexp.MustCompile(`%[-+#0]*\d*(?:\.\d+)?(?:\[(\d+)\])?([a-z%])`)

// verbsOf returns the verb by which a format prints each of its arguments.
func verbsOf(format string) map[int]string {
	verbs := map[int]string{}
	argument := 0
	for _, match := range verbPattern.FindAllStringSubmatch(format, -1) {
		if match[2] == "%" {
			continue
		}
		argument++
		if match[1] != "" {
			argument, _ = strconv.Atoi(match[1])
		}
		verbs[argument] = match[2]
	}
	return verbs
}

func TestACatalogueAsATranslatorSavesIt(t *testing.T) {
	got, err := parse([]byte("\ufeff\"Score\" = \"Poentoj\"\r\n\"Best\" = \"\"\r\n"))
	if err != nil || !maps.Equal(got, lang.Sentences{"Score": "Poentoj"}) {
		t.Errorf("got %q, %v", got, err)
	}
	_, err = parse([]byte("\n\"Score\" = Poentoj\n"))
	if !strings.HasPrefix(fmt.Sprint(err), "line 2: ") {
		t.Errorf("got %v", err)
	}
}

func TestALocaleChoosesItsLanguage(t *testing.T) {
	for locale, want := range map[string]string{
		"ko_KR.UTF-8": "한국어", "ko-KR": "한국어", "KO": "한국어", "en_GB": "English", "kok_IN": "English", "C": "English", "": "English",
	} {
		got := Name(Load(TagOf(locale), nil))
		if got != want {
			t.Errorf("%q speaks %s", locale, got)
		}
	}
}

func TestAVariantBringsItsOwnSentencesAndLanguages(t *testing.T) {
	mine := catalog.Modes()[0]
	mine.Sentences = map[string]lang.Sentences{"ko": {"Bomb": "폭탄"}, "eo": {"Bomb": "Bombo"}}
	modes := []engine.Mode{mine}
	korean, esperanto := Load("ko", modes), Load("eo", modes)
	got := []string{korean.Translate("Bomb"), korean.Translate("Settings"), esperanto.Translate("Bomb"), Name(esperanto)}
	if !slices.Equal(got, []string{"폭탄", "설정", "Bombo", "eo"}) || !slices.Equal(Tags(modes), []string{"en", "eo", "ko"}) {
		t.Errorf("got %q in %q", got, Tags(modes))
	}
}
