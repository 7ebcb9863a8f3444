package scenario

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"puyo64/textfile"
)

// maxLineBytes is the length of the longest scenario.
const maxLineBytes = 4 << 20

var errTooLong = fmt.Errorf("longer than the limit of %d MiB", maxLineBytes>>20)

// lineReader splits at LF, CRLF or a lone CR. Unlike a scanner it goes on after a line that is too
// long, and never reads past the end of a line, for the other program may be waiting for the answer.
type lineReader struct {
	in      *bufio.Reader
	afterCR bool
}

func (r *lineReader) next() (string, error) {
	line, err := r.readLine()
	lastLine := errors.Is(err, io.EOF) && len(line) > 0
	switch {
	case err != nil && !lastLine:
		return "", err
	case len(line) > maxLineBytes:
		return "", errTooLong
	}
	return textfile.Decode(line), nil
}

// readLine keeps at most one byte more than the limit.
func (r *lineReader) readLine() ([]byte, error) {
	var line []byte
	for {
		b, err := r.in.ReadByte()
		if err != nil {
			return line, err
		}
		endsCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		if endsCRLF {
			continue
		}
		if b == '\n' || b == '\r' {
			return line, nil
		}
		if len(line) <= maxLineBytes {
			line = append(line, b)
		}
	}
}
