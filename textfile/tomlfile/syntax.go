package tomlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"puyo64/lang"
	"puyo64/textfile"
)

// slips are the usual mistakes of someone who has never written TOML, each with its remedy. The first one that
// matches a broken line is reported.
var slips = []struct {
	pattern *regexp.Regexp
	remedy  error
}{
	{regexp.MustCompile(`[“”„‘’]`), lang.Errorf(`curly quotes are not understood: use straight ones, as in "light"`)},
	{
		regexp.MustCompile(`(?i)= *(true|false|yes|no|on|off)$`),
		lang.Errorf("write true or false, in small letters"),
	},
	{regexp.MustCompile(`^[^=]*=[ \[]*\pL`), lang.Errorf(`put a word in quotes, as in arithmetic = "school"`)},
	{
		regexp.MustCompile(`^[^=]*= *[\d.]`),
		lang.Errorf("write one plain number, such as 1000 or 0.5, with nothing after it"),
	},
	{
		regexp.MustCompile(`^\[.*\w \w`),
		lang.Errorf(`put a name that has spaces in quotes, as in [keys."maze chase"]`),
	},
	{
		regexp.MustCompile("^[\\pL;/`][^=]*$"),
		lang.Errorf("write a setting as key = value, or begin a comment with #"),
	},
}

// syntaxError puts the library's error on its line, or in its place the remedy for a usual slip.
func syntaxError(text []byte, err error) error {
	cause := fmt.Errorf("%.200s", strings.TrimPrefix(err.Error(), "toml: "))
	decodeErr, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return cause
	}
	number, _ := decodeErr.Position()
	line := strings.Split(string(text), "\n")[number-1]
	if toml.Unmarshal([]byte(line), new(map[string]any)) == nil { // It is wrong only among the others, as a repeat is.
		return &textfile.Error{Line: number, Err: cause}
	}
	line, _, _ = strings.Cut(line, "#")
	line = strings.Join(strings.Fields(line), " ")
	for _, slip := range slips {
		if slip.pattern.MatchString(line) {
			return &textfile.Error{Line: number, Err: slip.remedy}
		}
	}
	return &textfile.Error{Line: number, Err: cause}
}
