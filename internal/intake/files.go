package intake

import (
	"bytes"
	"cmp"
	"errors"
	"path"
	"strings"

	"puyo64/internal/links"
	"puyo64/internal/store"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/textfile/tomlfile"
)

var (
	errPicture  = lang.Errorf("it is a picture; if it shows a QR code, scan that with a camera")
	errDocument = lang.Errorf("it is a formatted document; copy its text and paste that, or save it as plain text")
	errPacked   = lang.Errorf("it is an archive or an office file; unpack it, or save it as plain text")
)

// foreignFormats are what people bring by mistake, by their first bytes.
var foreignFormats = []struct {
	name, magic string
	refusal     error
}{
	{"PNG", "\x89PNG", errPicture},
	{"JPEG", "\xff\xd8\xff", errPicture},
	{"GIF", "GIF8", errPicture},
	{"PDF", "%PDF-", errDocument},
	{"RTF", `{\rtf`, errDocument},
	{"DOC, XLS, HWP", "\xd0\xcf\x11\xe0", errDocument},
	{"ZIP, DOCX, XLSX", "PK\x03\x04", errPacked},
	{"gzip", "\x1f\x8b", errPacked},
	{"7z", "7z\xbc\xaf", errPacked},
}

func checkFormat(data []byte) error {
	for _, format := range foreignFormats {
		if bytes.HasPrefix(data, []byte(format.magic)) {
			return lang.Errorf("%w (%s)", format.refusal, format.name)
		}
	}
	return nil
}

// openFile gives levels or rules to the first mode that can play them. For any other text it returns no content, and
// an error too if the text was meant as one of the two.
func (s Sorter) openFile(name, text string, data []byte) (links.Content, error) {
	content, levelsErr := s.openLevels(text)
	var rulesErr error
	if content.Kind == "" {
		content, rulesErr = s.openRules(name, data)
	}
	if content.Kind == "" {
		return content, cmp.Or(rulesErr, levelsErr)
	}
	content.Title = textfile.Name(store.DocumentTitle(name), links.MaxTitle)
	return content, nil
}

func (s Sorter) openLevels(text string) (links.Content, error) {
	var mistake error
	for _, mode := range s.Modes {
		if mode.Levels == nil || mode.Tutorial {
			continue
		}
		content := links.Content{Kind: links.Levels, Mode: mode.ID, Text: text}
		levels, err := content.ReadLevels(mode)
		if err == nil {
			return content, nil
		}
		// A mode that can point to a line has recognised the file as its own.
		if len(levels) > 0 || errors.As(err, new(*textfile.Error)) {
			mistake = cmp.Or(mistake, err)
		}
	}
	return links.Content{}, mistake
}

func (s Sorter) openRules(name string, data []byte) (links.Content, error) {
	settings, err := tomlfile.ParsePlain(data)
	if len(settings) == 0 && !strings.EqualFold(path.Ext(name), ".toml") && !tomlfile.Resembles(data) {
		return links.Content{}, nil
	}
	if err != nil {
		return links.Content{}, err
	}
	text, err := tomlfile.Decode(data)
	if err != nil {
		return links.Content{}, err
	}
	var mistake error
	for _, mode := range s.Modes {
		if !mode.TakesRules {
			continue
		}
		content := links.Content{Kind: links.Rules, Mode: mode.ID, Text: text}
		err := content.CheckRules(mode)
		if err == nil {
			return content, nil
		}
		mistake = cmp.Or(mistake, err)
	}
	return links.Content{}, mistake
}
