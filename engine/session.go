package engine

import (
	"iter"
	"strconv"

	"puyo64/components"
)

// Press is one recorded action.
type Press struct {
	Tick   int
	Player int
	Action Action
}

// Session is a game in progress: its worlds, and the presses that led to them.
type Session struct {
	mode    Mode
	setup   Setup
	worlds  []*World
	presses []Press
	trace   Trace
	moves   []move // committed so far
	undone  []undoneMove
}

// NewSession begins a game.
func NewSession(mode Mode, setup Setup) (*Session, error) {
	if err := mode.validate(); err != nil {
		return nil, err
	}
	var err error
	if setup.Options, err = mode.FillOptions(setup.Options); err != nil {
		return nil, err
	}
	s := &Session{mode: mode, setup: setup, worlds: []*World{newWorld(0, setup.Seed)}}
	if mode.Duel != nil {
		s.worlds = append(s.worlds, newWorld(1, setup.Seed))
		s.worlds[0].rival, s.worlds[1].rival = s.worlds[1], s.worlds[0]
	}
	for _, w := range s.worlds {
		if err := mode.Start(w, setup); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Step runs one tick with an action for each player; those left out are [None].
// It does nothing once the game is over.
func (s *Session) Step(actions ...Action) {
	if s.Status().Over() {
		return
	}
	for player, w := range s.worlds {
		action := None
		if player < len(actions) && actions[player].InGame() {
			action = actions[player]
		}
		w.beginTick(action)
		if action != None {
			s.presses = append(s.presses, Press{w.tick, player, action})
		}
	}
	for _, w := range s.worlds {
		for _, system := range s.mode.Schedule {
			system.Run(w)
		}
	}
	s.traceTick()
	if s.worlds[0].committed {
		s.commit()
	}
}

// PlayTo steps until the given tick or the end of the game. The presses are those of the
// whole game, from its start, and s must have followed them so far.
func (s *Session) PlayTo(tick int, presses []Press) {
	for s.Tick() < tick && !s.Status().Over() {
		var actions [2]Action
		for _, press := range presses[min(len(s.presses), len(presses)):] {
			if press.Tick != s.Tick()+1 {
				break
			}
			actions[press.Player] = press.Action
		}
		s.Step(actions[:]...)
	}
}

// Setup returns what the game began from, with all its options.
func (s *Session) Setup() Setup { return s.setup }

// Worlds returns a world for each player.
func (s *Session) Worlds() []*World { return s.worlds }

// World returns the first player's world.
func (s *Session) World() *World { return s.worlds[0] }

// Tick returns how many ticks have run.
func (s *Session) Tick() int { return s.worlds[0].tick }

// Status returns how the game stands for the first player.
func (s *Session) Status() components.Status { return s.worlds[0].progress.Status }

// Score returns the first player's score.
func (s *Session) Score() int { return s.worlds[0].progress.Score }

// Presses returns the actions so far. Later play never changes the returned slice.
func (s *Session) Presses() []Press { return s.presses[:len(s.presses):len(s.presses)] }

// Events yields the last tick's facts from every world.
func (s *Session) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for _, w := range s.worlds {
			for _, e := range w.events {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// Result ranks the game as it stands.
func (s *Session) Result() Result {
	if s.mode.Result != nil {
		return s.mode.Result(s.World())
	}
	return Result{Text: strconv.Itoa(s.Score()), Rank: []int{s.Score()}}
}

// Rest returns in how many ticks the picture next changes, if no action comes: at least 1.
// It means nothing while the session is [Session.Awaiting].
func (s *Session) Rest() int {
	rest := forever
	for _, w := range s.worlds {
		rest = min(rest, max(w.rest, 1))
	}
	return rest
}

// Awaiting reports whether only an action can change the game.
func (s *Session) Awaiting() bool { return s.Rest() == forever || s.Status().Over() }
