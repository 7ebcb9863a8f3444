package library

import "testing"

func TestAStreakCrossesMonthsAndLastsUntilTodayIsOver(t *testing.T) {
	tries := Tries{20280227: {}, 20280228: {}, 20280229: {}, 20280301: {}, 20280303: {}}
	for seed, want := range map[uint64]int{20280301: 4, 20280302: 4, 20280303: 1, 20280305: 0} {
		today, _ := dayOfSeed(seed)
		if tries.Streak(today) != want || tries.LongestStreak() != 4 {
			t.Errorf("on %d the streak is %d and the longest %d", seed, tries.Streak(today), tries.LongestStreak())
		}
	}
}
