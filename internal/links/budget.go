package links

import (
	"strings"
	"time"

	"puyo64/internal/replay"
	"puyo64/lang"
)

// A few kilobytes of link can ask for hours of work, so each step is priced before it is taken. A price is the most
// time that the step takes on a modest processor, as BenchmarkWorstLinks measures it. No clock is read, so a link that
// opens on one machine opens on all.
const (
	linkBudget = 1500 * time.Millisecond
	textBudget = 8 * linkBudget // for all the links in one text

	unpackedByteCost = 25 * time.Nanosecond
	textByteCost     = 100 * time.Nanosecond
	textLineCost     = 1500 * time.Nanosecond
	cellCost         = 100 * time.Nanosecond
	positionCost     = 100 * time.Nanosecond // of a search
	rulesCost        = 30 * time.Millisecond // to learn whether their target can be made
)

var (
	errTooMuchWork = lang.Errorf("it is past the limit of work for one link: send fewer or smaller levels and games")
	errTooManyJobs = lang.Errorf("the links before it have used up the limit of work for one text: open fewer at once")
)

// Budget bounds the work of opening the links in one text. Its zero value is ready for use.
type Budget struct {
	// KeepGoing, if it is set, is called for about each millisecond of work, and stops it by returning false.
	// The error is then [replay.ErrStopped].
	KeepGoing func() bool

	onLink, onText time.Duration // spent so far
	unpolled       time.Duration
}

func (b *Budget) nextLink() { b.onLink = 0 }

// pay refuses work that would pass a limit.
func (b *Budget) pay(cost time.Duration) error {
	switch {
	case b.onLink+cost > linkBudget:
		b.forfeit()
		return errTooMuchWork
	case b.onText+cost > textBudget:
		b.onText = textBudget
		return errTooManyJobs
	}
	b.onLink += cost
	b.onText += cost
	return nil
}

// forfeit charges the text for all that one link may cost. It is for a step that failed before it could be priced.
func (b *Budget) forfeit() {
	b.onText += linkBudget - b.onLink
	b.onLink = linkBudget
}

// spend is pay for work that cannot be stopped once it has begun, so it asks first.
func (b *Budget) spend(cost time.Duration) error {
	err := b.pay(cost)
	if err != nil {
		return err
	}
	return b.announce(cost)
}

// AnnounceText asks KeepGoing for the time that it takes to read a file, which has limits of its own.
func (b *Budget) AnnounceText(text string) error { return b.announce(readingCost(text)) }

func (b *Budget) announce(cost time.Duration) error {
	for b.unpolled += cost; b.unpolled >= time.Millisecond; b.unpolled -= time.Millisecond {
		if !b.Poll() {
			return replay.ErrStopped
		}
	}
	return nil
}

// Poll reports whether the work should go on.
func (b *Budget) Poll() bool { return b.KeepGoing == nil || b.KeepGoing() }

// readingCost is the price of parsing levels or rules.
func readingCost(text string) time.Duration {
	lines := strings.Count(text, "\n") + strings.Count(text, "\r")
	return time.Duration(len(text))*textByteCost + time.Duration(lines)*textLineCost
}
