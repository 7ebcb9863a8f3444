package enginetest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"puyo64/engine"
	"puyo64/view"
)

const (
	longestPause = 90   // ticks between two presses of an unhurried player
	longestDrop  = 1200 // ticks that a drop may take to play out
)

// checkRests plays without hurry, and sees that the picture stays as it is for as long as the
// systems said that it would.
func checkRests(mode engine.Mode, setup engine.Setup) error {
	s, err := engine.NewSession(mode, setup)
	if err != nil {
		return err
	}
	random := engine.NewRand(setup.Seed)
	ticks := ticksPerGame / 5
	if setup.Seed == 1 {
		ticks = 2 * ticksPerGame // one long game finds the slow timers
	}
	for s.Tick() < ticks && !s.Status().Over() {
		action := anyAction(mode, s, &random)
		s.Step(action, action)
		err := pause(mode, s, random.Intn(longestPause))
		if err != nil {
			return err
		}
	}
	return nil
}

// pause runs so many ticks with no action. Like a terminal, it draws only when a rest has run out.
func pause(mode engine.Mode, s *engine.Session, ticks int) error {
	drawn, rest := Look(mode, s.World()), restOf(s)
	for range ticks {
		s.Step()
		rest--
		now := Look(mode, s.World())
		if rest == 0 {
			drawn, rest = now, restOf(s)
		} else if !looksSame(now, drawn) {
			return fmt.Errorf("tick %d: the picture changed while the game was to rest, "+
				"so a terminal would show it late: a system with a timer must call Rest with the ticks that are left",
				s.Tick())
		}
	}
	return nil
}

// restOf returns how long the app would sleep. It never sleeps just after an event, which a system may answer.
func restOf(s *engine.Session) int {
	if len(s.World().Events()) > 0 {
		return 1
	}
	return s.Rest()
}

// looksSame ignores a fleeting ghost, for which a frontend draws every tick anyway.
func looksSame(a, b view.Board) bool {
	if a.Ghost.Fleeting || b.Ghost.Fleeting {
		a.Ghost, b.Ghost = view.Ghost{}, view.Ghost{}
	}
	return reflect.DeepEqual(a, b)
}

// checkGhosts drops pieces in random places, and compares what happens with what the ghost promised.
func checkGhosts(mode engine.Mode, setup engine.Setup) error {
	s, err := engine.NewSession(mode, setup)
	if err != nil {
		return err
	}
	random := engine.NewRand(setup.Seed)
	for s.Tick() < ticksPerGame && !s.Status().Over() {
		action := anyAction(mode, s, &random)
		if action != engine.Drop {
			s.Step(action)
			continue
		}
		ghost := Look(mode, s.World()).Ghost
		err := compareGhost(ghost, drop(s))
		if err != nil {
			return fmt.Errorf("tick %d: %w: forecast by running a World.Copy, or show no forecast", s.Tick(), err)
		}
	}
	return nil
}

// drop presses Drop, and returns the events from then until the player has a piece again.
func drop(s *engine.Session) []engine.Event {
	s.Step(engine.Drop)
	events := slices.Clone(s.World().Events())
	if !s.World().Happened(engine.Landed) {
		return events
	}
	for range longestDrop {
		if s.Awaiting() || s.World().Happened(engine.Dealt) {
			break
		}
		s.Step()
		events = append(events, s.World().Events()...)
	}
	return events
}

func compareGhost(ghost view.Ghost, events []engine.Event) error {
	var expressions []string
	landed, vanished := false, false
	for _, event := range events {
		switch event.Kind {
		case engine.Landed:
			landed = true
		case engine.Vanished:
			vanished = true
		case engine.Merged:
			expressions = append(expressions, event.Text)
		}
	}
	if !landed || ghost.Mark == view.NoResult {
		return nil
	}
	// A ghost may say more than the expressions, such as what a blast takes, and may stop early.
	isRemark := func(line string) bool { return !strings.Contains(line, "=") }
	promised := slices.DeleteFunc(slices.Clone(ghost.Lines), isRemark)
	if len(promised) > len(expressions) || !slices.Equal(promised, expressions[:len(promised)]) {
		return fmt.Errorf("the ghost promised %q, but the systems gave %q", promised, expressions)
	}
	if ghost.Mark == view.Hit && !vanished {
		return fmt.Errorf("the ghost promised a hit with %q, but nothing vanished", ghost.Lines)
	}
	return nil
}
