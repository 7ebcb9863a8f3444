// Package runlength reads the shorthand of boards and solutions: a count repeats the character
// or the bracketed group after it, so that 2(3#-) is ###-###-.
package runlength

import (
	"bytes"
	"iter"

	"puyo64/lang"
)

const (
	// maxDepth is how deep groups may nest.
	maxDepth = 32
	// endless stands for every count and length above any limit, so that no sum overflows.
	endless = 1 << 30
)

// ErrLimit is wrapped by the error for text that is well formed, but too long or too deep.
var ErrLimit = lang.Errorf("past the limit")

// Expand returns text written out in full. It measures first, and so refuses a result longer
// than limit without building any of it.
func Expand(text string, limit int) (string, error) {
	length, err := measure(text)
	if err != nil {
		return "", err
	}
	if length > int64(limit) {
		return "", lang.Errorf("it expands %w of %d characters", ErrLimit, limit)
	}
	return build(text, length), nil
}

// group is an open bracket: its count, and the length of the output before it.
type group struct{ count, start int64 }

func measure(text string) (length int64, err error) {
	var open []group
	for count, char := range runs(text) {
		switch {
		case count == 0:
			return 0, lang.Errorf("a count is 0, or has nothing to repeat")
		case char == '(' && len(open) == maxDepth:
			return 0, lang.Errorf("brackets nest %w of %d", ErrLimit, maxDepth)
		case char == '(':
			open = append(open, group{count, length})
		case char == ')' && len(open) == 0:
			return 0, lang.Errorf("a bracket is closed but not opened")
		case char == ')':
			last := open[len(open)-1]
			open = open[:len(open)-1]
			length = min(last.start+(length-last.start)*last.count, endless)
		default:
			length = min(length+count, endless)
		}
	}
	if len(open) > 0 {
		return 0, lang.Errorf("a bracket is opened but not closed")
	}
	return length, nil
}

func build(text string, length int64) string {
	var open []group
	out := make([]byte, 0, length)
	for count, char := range runs(text) {
		ended := group{count, int64(len(out))}
		switch char {
		case '(':
			open = append(open, ended)
			continue
		case ')':
			ended = open[len(open)-1]
			open = open[:len(open)-1]
		default:
			out = append(out, char)
		}
		if ended.count > 1 {
			out = append(out, bytes.Repeat(out[ended.start:], int(ended.count)-1)...)
		}
	}
	return string(out)
}

// runs yields each character with its count. A count with nothing to repeat is yielded as 0.
func runs(text string) iter.Seq2[int64, byte] {
	return func(yield func(int64, byte) bool) {
		count, counted := int64(0), false
		for _, char := range []byte(text) {
			switch {
			case '0' <= char && char <= '9':
				count = min(count*10+int64(char-'0'), endless)
				counted = true
				continue
			case !counted:
				count = 1
			case char == ')':
				count = 0
			}
			if !yield(count, char) {
				return
			}
			count, counted = 0, false
		}
		if counted {
			yield(0, 0)
		}
	}
}
