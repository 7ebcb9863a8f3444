package engine

import "testing"

func TestFeatsSinceAnEarlierPointCountOnlyWhatIsNew(t *testing.T) {
	earlier := Feats{Vanished: 5, LongestCascade: 3}
	for now, want := range map[Feats]Feats{
		earlier.Plus(Feats{Vanished: 2, LongestCascade: 2}): {Vanished: 2},
		earlier.Plus(Feats{LongestCascade: 4}):              {LongestCascade: 4},
		{Vanished: 1, LongestCascade: 1}:                    {},
	} {
		got := now.Since(earlier)
		if got != want {
			t.Errorf("%+v since %+v is %+v, want %+v", now, earlier, got, want)
		}
	}
}
