package offer_test

import (
	"testing"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
)

func TestReviewIsOfferedOnlyWhereThereIsACoach(t *testing.T) {
	s := screentest.Shell(t)
	for mode, want := range map[string]bool{"endless": true, "sokoban": false, "no such mode": false} {
		entry := s.Library.Find(mode)
		hinted := len(offer.ReviewHint(s, entry)) > 0
		answers := offer.AsksForReview(input.Intent{Key: offer.ReviewKey}, entry)
		if hinted != want || answers != want {
			t.Errorf("%s: the hint is shown %v and the key answers %v, want %v", mode, hinted, answers, want)
		}
	}
}

func TestANameIsKeptBeforeWhatAskedForItGoesOn(t *testing.T) {
	s := screentest.Shell(t)
	seen := ""
	offer.AskName(s, func() { seen = s.Library.Store.Settings().Name })
	s.Type("Ann")
	s.Act(input.Intent{Key: engine.KeyEnter})
	if seen != "Ann" {
		t.Errorf("it went on with the name %q", seen)
	}
}
