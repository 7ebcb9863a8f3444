// Package lang is the one place that every sentence passes through on its way to a player.
//
// Code is written in English, and an English sentence is its own key in a catalogue:
//
//	language.Say("Stage %d", stage)
//	language.Count(pairs, "%d pair", "%d pairs")
//
// Code that does not know the player's language returns a [Phrase], or an error from [Errorf],
// and the screen that shows it words it. A sentence that a catalogue lacks stays in English.
// Write whole sentences with literal formats, because other languages order their words differently.
package lang

import (
	"fmt"
	"maps"
)

// Sentences maps English sentences, or their formats, to those of another language. A translation
// may reorder its arguments with indexes such as %[2]d.
type Sentences map[string]string

// Language words sentences. Its zero value is English. It is safe for concurrent use.
type Language struct {
	catalogue *catalogue
}

type catalogue struct {
	tag       string
	sentences Sentences
}

// New returns the language with a BCP 47 tag, such as "ko". Later sentences replace earlier ones.
func New(tag string, sentences ...Sentences) Language {
	all := Sentences{}
	for _, part := range sentences {
		maps.Copy(all, part)
	}
	return Language{&catalogue{tag: tag, sentences: all}}
}

// Tag returns the language's BCP 47 tag.
func (l Language) Tag() string {
	if l.catalogue == nil {
		return "en"
	}
	return l.catalogue.tag
}

// Translate words a fixed text that was written elsewhere, such as a mode's name.
// Never pass it what a player has written.
func (l Language) Translate(text string) string {
	if l.catalogue == nil {
		return text
	}
	translated, ok := l.catalogue.sentences[text]
	if !ok {
		return text
	}
	return translated
}

// Say words a sentence as [fmt.Sprintf] does. Arguments that are phrases or errors are worded too.
func (l Language) Say(format string, args ...any) string {
	if l.catalogue == nil {
		return fmt.Sprintf(format, args...)
	}
	return fmt.Errorf(l.Translate(format), l.wordAll(args)...).Error() // unlike Sprintf, it knows %w
}

// Count words a sentence about a number of things. The number is the first argument of its format.
// A catalogue that has only the plural uses it for one thing too.
func (l Language) Count(n int, one, other string, args ...any) string {
	return l.Word(Countf(n, one, other, args...))
}

// Word words a phrase.
func (l Language) Word(p Phrase) string {
	if l.Translate(p.format) == p.format && l.Translate(p.plural) != p.plural {
		return l.Say(p.plural, p.args...)
	}
	return l.Say(p.format, p.args...)
}

func (l Language) wordAll(args []any) []any {
	worded := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case Phrase:
			worded[i] = l.Word(arg)
		case error:
			worded[i] = wordedError(l.Explain(arg))
		default:
			worded[i] = arg
		}
	}
	return worded
}

// Mark returns text unchanged. It shows that a literal is given to [Language.Translate] later,
// so that the test of the catalogues can find it.
func Mark(text string) string { return text }
