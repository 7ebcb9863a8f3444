package offer

import (
	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// The keys that lead to the same screen wherever they are offered.
const (
	ShareKey    engine.Key = "c"
	ReviewKey   engine.Key = "v"
	TakeOverKey engine.Key = "t"
)

// ShareHint returns the hint for the key that leads to what can be sent.
func ShareHint(s *ui.Shell) view.KeyHint { return s.KeyHint(ShareKey, s.Say("share")) }

// ReviewHint returns the hint for the key that reviews a mode's games, if they can be.
func ReviewHint(s *ui.Shell, entry *library.Entry) []view.KeyHint {
	if entry == nil || entry.Coach() == nil {
		return nil
	}
	return []view.KeyHint{s.KeyHint(ReviewKey, s.Say("review"))}
}

// AsksForReview reports whether a key asks for the review of a game of a mode that has one.
func AsksForReview(intent input.Intent, entry *library.Entry) bool {
	return intent.Key == ReviewKey && entry != nil && entry.Coach() != nil
}
