package ui

import (
	"cmp"
	"slices"
)

// CopyOutcome is what became of text that was to be copied.
type CopyOutcome uint8

// The outcomes.
const (
	CopyFailed CopyOutcome = iota
	Copied
	CopySent
	CopyShared
)

// CopyText puts text on the clipboard, and tells the player only what is known to be true.
func (s *Shell) CopyText(text string) {
	if !slices.Contains(s.copied, text) {
		s.copied = append(s.copied, text)
	}
	if s.Platform.Copy == nil {
		s.Notify(s.describeCopy(CopyFailed))
		return
	}
	s.Platform.Copy(text, func(outcome CopyOutcome) {
		s.Post(func() { s.Notify(s.describeCopy(outcome)) })
	})
}

// PartingLines returns what to print on exit: all that the player has asked to copy, and the last game's line.
func (s *Shell) PartingLines() []string {
	if s.share == "" || slices.Contains(s.copied, s.share) {
		return s.copied
	}
	return append(slices.Clip(s.copied), s.share)
}

func (s *Shell) describeCopy(outcome CopyOutcome) string {
	switch outcome {
	case Copied:
		return s.Say("Copied")
	case CopySent:
		return s.Say("Sent to your terminal's clipboard. It is also printed when you exit.")
	case CopyShared:
		return s.Say("Shared")
	}
	if s.Platform.CanExit {
		return s.Say("It could not be copied. It is printed when you exit.")
	}
	return s.Say("It could not be copied.")
}

// KeepShareLine notes the line of a game that has ended, to print on exit. An empty one changes nothing.
func (s *Shell) KeepShareLine(line string) { s.share = cmp.Or(line, s.share) }
