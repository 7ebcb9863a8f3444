package collection

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/variants/sokoban/internal/board"
)

// isXML reports whether a text is in the .slc format.
func isXML(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "<") && strings.Contains(text, "<SokobanLevels")
}

// xmlReader gathers the boards of an .slc file, and words its attributes as a plain file's notes.
type xmlReader struct {
	decoder *xml.Decoder
	header  notes
	drafts  []draft
}

func findInXML(text string) (header notes, drafts []draft, err error) {
	r := xmlReader{decoder: xml.NewDecoder(strings.NewReader(text))}
	r.decoder.Strict = false // titles have bare ampersands
	r.decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for err == nil {
		err = r.readToken()
	}
	if errors.Is(err, io.EOF) {
		return r.header, r.drafts, nil
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = lang.Errorf("the XML is broken: %s", textfile.Printable(syntax.Msg))
	}
	line, _ := r.decoder.InputPos()
	return nil, nil, &textfile.Error{Line: line, Err: err}
}

func (r *xmlReader) readToken() error {
	token, err := r.decoder.Token()
	element, ok := token.(xml.StartElement)
	if !ok {
		return err
	}
	switch element.Name.Local {
	case "LevelCollection":
		r.header = notes{"Copyright: " + attribute(element, "Copyright")}
	case "Level":
		return r.beginLevel(element)
	case "L":
		return r.readRow(element)
	}
	return nil
}

func (r *xmlReader) beginLevel(element xml.StartElement) error {
	if len(r.drafts) == maxLevels {
		return errTooManyLevels
	}
	line, _ := r.decoder.InputPos()
	r.drafts = append(r.drafts, draft{
		notes: notes{"Title: " + attribute(element, "Id"), "Author: " + attribute(element, "Copyright")},
		err:   &textfile.Error{Line: line, Err: lang.Errorf("the level has no rows")},
	})
	return nil
}

func (r *xmlReader) readRow(element xml.StartElement) error {
	var row board.Row
	row.Line, _ = r.decoder.InputPos()
	err := r.decoder.DecodeElement(&row.Text, &element)
	if err != nil || len(r.drafts) == 0 {
		return err
	}
	level := &r.drafts[len(r.drafts)-1]
	row.Text = expandTabs(leftovers.Replace(row.Text))
	level.rows = append(level.rows, row)
	level.err = nil
	return nil
}

func attribute(element xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if strings.EqualFold(attribute.Name.Local, name) {
			return attribute.Value
		}
	}
	return ""
}
