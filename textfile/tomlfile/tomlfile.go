// Package tomlfile reads a TOML file that a person wrote as a list of settings, each with its
// line, so that a mistake of any kind can be named where it stands.
package tomlfile

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"puyo64/lang"
	"puyo64/textfile"
)

// MaxBytes is the size of the largest file, as it was saved.
const MaxBytes = 64 << 10

var errTooLarge = lang.Errorf("larger than the limit of %d KiB", MaxBytes>>10)

// Decode is [textfile.Decode] for a file whose text is kept, to be parsed later. It refuses a file over [MaxBytes].
func Decode(file []byte) (string, error) {
	if len(file) > MaxBytes {
		return "", errTooLarge
	}
	return textfile.Decode(file), nil
}

// typeset undoes what a word processor makes of quotes and hyphens.
var typeset = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "–", "-", "−", "-")

// ParsePlain is [Parse] for a file that holds none of a person's own words, such as rules. It forgives what mail,
// chats, word processors and input methods do to a text.
func ParsePlain(data []byte) ([]Setting, error) {
	if utf8.RuneCount(data) > MaxBytes {
		return nil, errTooLarge
	}
	lines := strings.Split(textfile.Fenced(textfile.Decode(data)), "\n")
	for i, line := range lines {
		lines[i] = PlainLine(line)
	}
	return Parse([]byte(strings.Join(lines, "\n")))
}

// PlainLine returns one line as [ParsePlain] reads it.
func PlainLine(line string) string { return typeset.Replace(textfile.Plain(textfile.Unquote(line))) }

// firstSetting matches a file that begins, after any comments, with a key and its equals sign or with a [[table]].
var firstSetting = regexp.MustCompile(`^(\s*#.*\n)*\s*(\w+\s*=|\[\[\w+\]\])`)

// Resembles reports whether a file was meant as TOML, whatever mistakes it has.
func Resembles(data []byte) bool {
	return firstSetting.MatchString(textfile.Fenced(textfile.Decode(data[:min(len(data), MaxBytes)])))
}

// Parse lists in order the settings of a file, or of the text that [Decode] made of one.
// A mistake of syntax is a [*textfile.Error].
func Parse(data []byte) ([]Setting, error) {
	// The limit is checked in characters, because decoding can make a file longer in bytes.
	if utf8.RuneCount(data) > MaxBytes {
		return nil, errTooLarge
	}
	text := []byte(strings.ReplaceAll(textfile.Decode(data), "\u00a0", " "))
	err := checkDepth(text)
	if err != nil {
		return nil, err
	}
	var document map[string]any
	err = toml.Unmarshal(text, &document)
	if err != nil {
		return nil, syntaxError(text, err)
	}
	settings := listSettings(text, document)
	return settings, checkRepeats(settings)
}

// checkRepeats finds a key that is given twice in letters of different case, which TOML allows.
func checkRepeats(settings []Setting) error {
	seen := map[string]bool{}
	for _, s := range settings {
		if seen[s.Name()] && s.Value != (Table{}) {
			return s.Errorf("is given twice")
		}
		seen[s.Name()] = true
	}
	return nil
}
