package review_test

import (
	"strings"
	"testing"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/view"
)

func TestAPromisedPlanCanBeSteppedThroughToItsTarget(t *testing.T) {
	p := screentest.Start(t, app.Config{Mode: "zen", Seed: apptest.Seed(3)})
	p.PlayWell(func() bool { return p.Landed() == 8 })
	p.DropUntilTheEnd()
	p.Tap("v")
	p.Await("makes 64 in")
	p.Tap(engine.KeyEnter)
	for !strings.Contains(p.Screen().Notice, "makes 64 in") {
		p.Tap(engine.KeyRight)
	}
	_, promise, _ := strings.Cut(p.Screen().Notice, "makes 64 in ")
	for range promise[0] - '0' {
		p.Tap(engine.KeyDown)
	}
	last := p.Screen().Boards[1]
	if last.Ghost.Mark != view.Hit || last.Title != "Then, "+promise[:1]+" of "+promise[:1] {
		t.Errorf("the plan ends on:\n%s", p.Text())
	}
}

func TestTheAnswerHasAKeyThatMakesNoMove(t *testing.T) {
	home := t.TempDir()
	screentest.WriteFile(t, home, "settings.toml", "[keys.64]\nleft = [\"a\"]\n")
	p := screentest.Start(t, app.Config{Mode: "zen", Seed: apptest.Seed(4), Home: home})
	p.DropUntilTheEnd()
	p.Tap("v")
	p.Await("Accuracy")
	p.Tap("f")
	p.Await("find a better drop")
	p.Expect("{A move a}", "{H answer h}")
	p.Tap("a")
	p.ExpectNo("Your move")
	p.Tap("h")
	p.Expect("Your move")
}
