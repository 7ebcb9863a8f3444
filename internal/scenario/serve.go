// Package scenario plays written situations of Classic through the real world and systems.
package scenario

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"puyo64/textfile"
)

// maxLineBytes is the length of the longest scenario.
const maxLineBytes = 4 << 20

var errTooLong = fmt.Errorf("longer than the limit of %d MiB", maxLineBytes>>20)

// Serve answers each line of in with one line on out, as soon as it is read. A bad line is
// answered with its mistake, which also goes to report. The error is for a failed read or write.
func Serve(in io.Reader, out io.Writer, report func(error)) error {
	lines, encoder := lineReader{in: textfile.Stream(in)}, json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for number := 1; ; number++ {
		line, err := lines.next()
		var reply any
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errTooLong):
		case err != nil:
			return err
		case strings.TrimSpace(line) == "":
			continue
		default:
			reply, err = answerTo(line)
		}
		if err != nil {
			err = &textfile.Error{Line: number, Err: err}
			reply = map[string]string{"error": textfile.Printable(err.Error())}
			report(err)
		}
		if err := encoder.Encode(reply); err != nil {
			return err
		}
	}
}

func answerTo(line string) (answer, error) {
	s, err := parse(line)
	if err != nil {
		return answer{}, err
	}
	return s.play()
}

// lineReader splits at LF, CRLF or a lone CR, and never reads past the end of a line, for
// the other program may be waiting for the answer.
type lineReader struct {
	in      *bufio.Reader
	afterCR bool
}

func (r *lineReader) next() (string, error) {
	var line []byte
	for {
		b, err := r.in.ReadByte()
		endsCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)):
			return "", err
		case endsCRLF:
		case err == nil && b != '\n' && b != '\r':
			if len(line) <= maxLineBytes {
				line = append(line, b)
			}
		case len(line) > maxLineBytes:
			return "", errTooLong
		default:
			return textfile.Decode(line), nil
		}
	}
}
