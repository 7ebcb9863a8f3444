package lang

import "fmt"

// Phrase is a sentence that has not been worded yet. Its zero value says nothing.
type Phrase struct {
	format string
	plural string // of a singular format, for languages that have one form for both
	args   []any
}

// Phrasef returns the phrase that [Language.Say] would word.
func Phrasef(format string, args ...any) Phrase {
	return Phrase{format: format, args: args}
}

// Countf returns the phrase that [Language.Count] would word.
func Countf(n int, one, other string, args ...any) Phrase {
	args = append([]any{n}, args...)
	if n == 1 {
		return Phrase{format: one, plural: other, args: args}
	}
	return Phrase{format: other, args: args}
}

// IsZero reports whether p says nothing.
func (p Phrase) IsZero() bool { return p.format == "" }

// String words the phrase in English.
func (p Phrase) String() string { return Language{}.Word(p) }

// Errorf is [fmt.Errorf] for an error that a player may read. [Language.Explain] words it.
func Errorf(format string, args ...any) error {
	return &phraseError{phrase: Phrase{format: format, args: args}, english: fmt.Errorf(format, args...)}
}

type phraseError struct {
	phrase  Phrase
	english error
}

func (e *phraseError) Error() string { return e.english.Error() }

func (e *phraseError) Phrase() Phrase { return e.phrase }

func (e *phraseError) Unwrap() error { return e.english }

// wordedError is an error whose text is already in the player's language.
type wordedError string

func (e wordedError) Error() string { return string(e) }

// Phraser is an error that can be worded in any language, as those from [Errorf] can.
type Phraser interface {
	error
	Phrase() Phrase
}

// Explain words a [Phraser], with the errors among its arguments. Any other error, such as the
// system's own, stays in English. So add to an error with [Errorf], and not with [fmt.Errorf].
func (l Language) Explain(err error) string {
	phraser, ok := err.(Phraser) //nolint:errorlint // Looking inside would drop what the outer error says.
	if l.catalogue == nil || !ok {
		return err.Error()
	}
	return l.Word(phraser.Phrase())
}
