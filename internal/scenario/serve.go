// Package scenario plays written situations of Classic through the real world and systems.
package scenario

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"puyo64/rules"
	"puyo64/textfile"
)

// Serve answers each line of in with one line on out, as soon as it is read, under the player's own
// rules or, if they are nil, Classic's. A bad line is answered with its mistake, which also goes to
// report. The error is for a failed read or write.
func Serve(in io.Reader, out io.Writer, own *rules.Config, report func(error)) error {
	lines := lineReader{in: textfile.Stream(in)}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for number := 1; ; number++ {
		line, err := lines.next()
		var reply any
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, errTooLong):
			return err
		case err == nil && strings.TrimSpace(line) == "":
			continue
		case err == nil:
			reply, err = answerTo(line, own)
		}
		if err != nil {
			err = &textfile.Error{Line: number, Err: err}
			reply = map[string]string{"error": textfile.Printable(err.Error())}
			report(err)
		}
		err = encoder.Encode(reply)
		if err != nil {
			return err
		}
	}
}

func answerTo(line string, own *rules.Config) (answer, error) {
	config := rules.Classic()
	if own != nil {
		config = *own
	}
	s, err := parse(line, config)
	if err == nil && own == nil {
		err = s.checkClassic()
	}
	if err != nil {
		return answer{}, err
	}
	return s.play()
}
