package practice_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/practice"
	"puyo64/internal/store"
	"puyo64/systems"
	"puyo64/variants/puzzle"
	"puyo64/view"
)

type pupil struct {
	*screentest.Player
	t    *testing.T
	home string
}

func begin(t *testing.T, home, skill string) pupil {
	config := app.Config{Home: home, Mode: "practice", Options: map[string]string{"skill": skill}, Seed: apptest.Seed(1)}
	p := pupil{Player: screentest.Start(t, config), t: t, home: home}
	p.awaitPuzzle("This set")
	return p
}

func (p pupil) awaitPuzzle(text string) {
	p.t.Helper()
	p.Wait(1500 * time.Millisecond)
	p.Await(text)
	p.Wait(time.Second)
}

// rightPlace asks the mode for a hint behind the app's back.
func (p pupil) rightPlace() systems.Placement {
	tiles := puzzle.Practice().Hint(p.World(), 2).Tiles
	return systems.Placement{Column: tiles[0].At.X / view.Unit, Flipped: tiles[0].Shape == view.Operator}
}

func (p pupil) wrongPlace() systems.Placement {
	if p.rightPlace().Column > 1 {
		return systems.Placement{}
	}
	return systems.Placement{Column: 3, Flipped: true}
}

func (p pupil) steer(to systems.Placement) {
	if p.Pair().Placement().Flipped != to.Flipped {
		p.Tap(engine.KeyUp)
	}
	p.Tap(engine.Key(rune('1' + to.Column)))
	p.Ticks(5)
}

func (p pupil) drop(at systems.Placement) {
	landed, w := p.Landed(), p.World()
	p.steer(at)
	p.Tap(engine.KeySpace)
	p.Until(func() bool {
		_, inPlay := systems.PairOf(w)
		return p.Landed() > landed && inPlay || w.Progress().Status != components.Playing
	})
}

func (p pupil) solve() {
	for p.World().Progress().Status == components.Playing {
		p.drop(p.rightPlace())
	}
}

// miss drops each pair far from its place, and waits until the result takes keys.
func (p pupil) miss() {
	at := p.wrongPlace()
	for p.World().Progress().Status == components.Playing {
		p.drop(at)
	}
	p.Wait(time.Second)
}

// logged closes the app, and returns the tries in its files.
func (p pupil) logged() []practice.Try {
	p.Close()
	return store.Open(p.home).Practice("").Tries
}

func outcomes(tries []practice.Try) (all []practice.Outcome) {
	for _, try := range tries {
		all = append(all, try.Outcome)
	}
	return all
}

func TestASetEndsWithItsScoreAndAMissedFactComesBack(t *testing.T) {
	p := begin(t, t.TempDir(), "times-7")
	p.miss()
	p.Expect("Not this time", "You needed 7 × ")
	p.Tap(engine.KeyEsc)
	p.Pick("My progress")
	p.Expect("To work on: ")
	p.Pick("Practise it")
	for number := 2; number <= practice.SetSize; number++ {
		p.awaitPuzzle(strconv.Itoa(number) + " of 10")
		if number == 4 && !strings.Contains(p.Board().Guide, "This one is back") {
			t.Errorf("puzzle %d says %q", number, p.Board().Guide)
		}
		p.solve()
	}
	p.awaitPuzzle("9 of 10 right")
	p.Tap("p")
	p.Expect("My progress", "↑")
	if strings.HasPrefix(p.Screen().Sheet.Title, "0 known") {
		t.Errorf("the grid says %q", p.Screen().Sheet.Title)
	}
	p.Pick("Practise it")
	p.awaitPuzzle("1 of 10")
	p.ExpectSaves(0)
	if tries := p.logged(); len(tries) != practice.SetSize || tries[3].Fact != tries[0].Fact {
		t.Errorf("logged %+v", tries)
	}
}

func TestOnlyAnUnaidedFirstTryIsRight(t *testing.T) {
	for name, c := range map[string]struct {
		before func(pupil)
		want   practice.Outcome
	}{
		"at once":                 {func(pupil) {}, practice.Right},
		"after idle undo":         {func(p pupil) { p.Tap(engine.KeyRight, "z", "r") }, practice.Right},
		"after a hint":            {func(p pupil) { p.Tap("h") }, practice.Helped},
		"after hint and restart":  {func(p pupil) { p.Tap("h", "h", "r") }, practice.Helped},
		"after a miss and undo":   {func(p pupil) { p.miss(); p.Tap("z") }, practice.Missed},
		"after a miss and Enter":  {func(p pupil) { p.miss(); p.Tap(engine.KeyEnter) }, practice.Missed},
		"after undo during merge": {func(p pupil) { p.steer(p.wrongPlace()); p.Tap(engine.KeySpace, "z") }, practice.Missed},
	} {
		t.Run(name, func(t *testing.T) {
			p := begin(t, t.TempDir(), "times-7")
			c.before(p)
			p.Wait(time.Second)
			p.solve()
			p.awaitPuzzle("2 of 10")
			if got := outcomes(p.logged()); !slices.Equal(got, []practice.Outcome{c.want}) {
				t.Errorf("logged %v", got)
			}
		})
	}
}

func TestADropCountsForWhatItIsThoughThePageIsReloadedBeforeItMerges(t *testing.T) {
	home := t.TempDir()
	for i, place := range []func(pupil) systems.Placement{pupil.rightPlace, pupil.wrongPlace} {
		p := begin(t, home, "division")
		p.Expect(strconv.Itoa(i+1) + " of 10")
		p.steer(place(p))
		p.Press(engine.KeySpace)
		if p.World().Progress().Status != components.Playing {
			t.Fatal("the merge is over already")
		}
		want := []practice.Outcome{practice.Right, practice.Missed}[:i+1]
		if got := outcomes(p.logged()); !slices.Equal(got, want) {
			t.Errorf("logged %v", got)
		}
	}
}

func TestAKeyMeantToSkipTheCheerDoesNotDropTheNextPair(t *testing.T) {
	p := begin(t, t.TempDir(), "bonds-20")
	p.solve()
	p.Wait(1200 * time.Millisecond)
	p.Await("2 of 10")
	p.Tap(engine.KeySpace)
	p.Wait(time.Second)
	if p.Landed() > 0 {
		t.Error("the pair was dropped unseen")
	}
}

func TestAMixDrawsOnEachOfItsSkillsAndGoesOnAfterAReload(t *testing.T) {
	home := t.TempDir()
	p := pupil{Player: screentest.Start(t, app.Config{Home: home, Mode: "practice", Seed: apptest.Seed(1)}), t: t, home: home}
	for _, label := range []string{"Mix several", "Times 6", "Times 8", "Start"} {
		p.Pick(label)
	}
	for number := 1; number <= 6; number++ {
		p.awaitPuzzle(strconv.Itoa(number) + " of 10")
		p.solve()
	}
	skills := map[string]bool{}
	for _, try := range p.logged() {
		skills[try.Skill] = true
	}
	if !skills["times-6"] || !skills["times-8"] || len(skills) != 2 {
		t.Errorf("it drew on %v", skills)
	}
	p.Player = screentest.Start(t, app.Config{Home: home, Mode: "practice"})
	p.Pick("Continue")
	p.awaitPuzzle("7 of 10")
}

func TestPlanningServesTheMistakesOfAReviewedGame(t *testing.T) {
	home := t.TempDir()
	s := screentest.Start(t, app.Config{Home: home, Mode: "zen", Seed: apptest.Seed(4)})
	s.Until(func() bool {
		s.Tap(engine.Key(rune('1'+s.Landed()%4)), engine.KeySpace)
		s.Wait(time.Second)
		return s.World().Progress().Status.Over()
	})
	s.Wait(time.Second)
	s.Tap("v")
	s.Await("Accuracy")
	s.Until(func() bool {
		time.Sleep(time.Millisecond) // they are found and written in the background
		return len(store.Open(home).Practice("").Revisits) > 0
	})
	s.Close()

	p := begin(t, home, "planning")
	for number, isOwn := range []bool{true, false} {
		p.awaitPuzzle(strconv.Itoa(number+1) + " of 10")
		if strings.Contains(p.Board().Guide, "your own games") != isOwn {
			t.Errorf("puzzle %d says %q", number+1, p.Board().Guide)
		}
		p.solve()
	}
}
