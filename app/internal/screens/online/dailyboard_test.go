package online_test

import (
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/engine"
)

func TestNeitherRefreshNorLeavingCallsOffATryThatIsBeingSent(t *testing.T) {
	p := newParty(t)
	ann := p.arrive(app.Config{Mode: "daily", Name: "Ann"})
	post := slowPost{Network: ann.line.Network, letGo: make(chan struct{})}
	ann.line.Network = post
	p.finishAndSendDaily(ann)
	ann.Pick("Refresh")
	ann.Tap(engine.KeyEsc)
	close(post.letGo)
	ann.Await("You are number 1")
}

func TestADailyIsSentToTheBoardAndWatchedAfterOnesOwnTry(t *testing.T) {
	p := newParty(t)
	ann := p.arrive(app.Config{Mode: "daily"})
	p.finishAndSendDaily(ann)
	ann.Type("Ann")
	ann.Tap(engine.KeyEnter)
	ann.Await("1. Ann | you")
	ann.Pick("1. Ann")
	ann.Await("replay")

	bo := p.arrive(app.Config{})
	bo.Pick("Daily")
	bo.Pick("Today's board")
	bo.Await("once your own try is over")
	if strings.Contains(bo.Text(), "Send your try") {
		t.Error("Bo has no try to send")
	}
}
