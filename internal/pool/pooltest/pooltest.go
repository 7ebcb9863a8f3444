// Package pooltest measures how long a search keeps everything else waiting.
package pooltest

import (
	"testing"
	"time"
)

// ReportLongestStretch runs work a few times, and reports the longest that it goes without calling keepGoing. With one
// thread, as in a browser, no frame is drawn for that long. Other programs can only add to a time, so it takes the
// best of the runs.
func ReportLongestStretch(b *testing.B, work func(keepGoing func() bool)) {
	best := min(longestStretch(work), longestStretch(work), longestStretch(work))
	b.ReportMetric(best.Seconds()*1000, "ms-stretch")
}

func longestStretch(work func(keepGoing func() bool)) (longest time.Duration) {
	last := time.Now()
	note := func() bool {
		now := time.Now()
		longest = max(longest, now.Sub(last))
		last = now
		return true
	}
	work(note)
	note()
	return longest
}
