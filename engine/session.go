package engine

import (
	"fmt"
	"iter"
	"slices"

	"puyo64/components"
	"puyo64/engine/internal/mirror"
)

// Press is one recorded action.
type Press struct {
	Tick   int
	Player int
	Action Action
}

// Session is a game in progress: its worlds, and the presses that led to them.
type Session struct {
	mode  Mode
	setup Setup
	state
	history   history
	keyframes []state // earlier states for Seek, the oldest first
	trial     trial
	midTick   bool
}

// state is what playing changes.
type state struct {
	worlds  []*World
	presses []Press // as far as every world has run
	leads   []lead  // the ticks that one world has run and the other has not, in order
	trace   Trace
	target  int
}

// NewSession begins a game.
func NewSession(mode Mode, setup Setup) (*Session, error) {
	err := mode.validate()
	if err != nil {
		return nil, err
	}
	setup.Options, err = mode.FillOptions(setup.Options)
	if err != nil {
		return nil, err
	}
	setup.Twists, err = mode.SortTwists(setup.Twists)
	if err != nil {
		return nil, err
	}
	setup.Pool, err = mode.FillPool(setup.Pool)
	if err != nil {
		return nil, err
	}
	if setup.RivalDelay < 0 || setup.RivalDelay > maxRivalDelay {
		return nil, fmt.Errorf("the rival's delay is %d ticks; the limit is %d", setup.RivalDelay, maxRivalDelay)
	}
	s := &Session{mode: mode, setup: setup}
	err = s.start()
	if err != nil {
		return nil, err
	}
	for _, w := range s.worlds {
		mirror.Trim(w.ecs) // a server holds a thousand worlds
	}
	s.tryMode()
	return s, nil
}

// start goes to tick 0. Worlds that the session already has are used again.
func (s *Session) start() error {
	twists, err := s.mode.twistsNamed(s.setup.Twists)
	if err != nil {
		return err
	}
	lineup := newLineup(s.mode.plugins.limitedTo(s.setup.Pool), s.mode.Schedule, twists)
	worlds := s.worlds
	for len(worlds) < s.mode.players() {
		worlds = append(worlds, &World{})
	}
	for player, w := range worlds {
		w.reset(player, s.setup, lineup)
	}
	s.adopt(state{worlds: worlds})
	s.midTick = true
	defer func() { s.midTick = false }()
	for _, w := range worlds {
		err := s.mode.Start(w, s.setup)
		if err != nil {
			return err
		}
		w.startPlugins(twists)
	}
	return nil
}

// mustStart is start for a setup that has started once already, and so cannot fail.
func (s *Session) mustStart() {
	err := s.start()
	if err != nil {
		panic(fmt.Sprintf("engine: mode %s did not start a second time; make Start depend on its Setup alone: %v",
			s.mode.ID, err))
	}
}

// fresh returns a new session of the same game, which takes over this session's verdict on copies and does not
// run the trial again.
func (s *Session) fresh() *Session {
	again := &Session{mode: s.mode, setup: s.setup, trial: trial{done: true, err: s.trial.err}}
	again.mustStart()
	return again
}

// adopt makes a state the session's own.
func (s *Session) adopt(state state) {
	s.state = state
	for player, w := range s.worlds {
		w.session = s
		if len(s.worlds) == 2 {
			w.rival = s.worlds[1-player]
		}
	}
}

// Step runs one tick with an action for each player; those left out are [None].
// It does nothing once the game is over.
func (s *Session) Step(actions ...Action) {
	begun := s.beginTick(actions)
	if !begun {
		return
	}
	for _, w := range s.worlds {
		w.runSystems()
	}
	s.endTick()
}

// beginTick gives each world its action for the next tick. It returns false if the game is over.
func (s *Session) beginTick(actions []Action) bool {
	if !s.InStep() {
		panic("engine: the worlds are at different ticks; call StepPlayer until the session is InStep")
	}
	if s.Status().Over() {
		return false
	}
	for player, w := range s.worlds {
		action := None
		if player < len(actions) {
			action = actions[player]
		}
		w.beginTick(action)
	}
	s.midTick = true
	return true
}

func (s *Session) endTick() {
	s.midTick = false
	var reports [2]tickReport
	for player, w := range s.worlds {
		reports[player] = w.report()
	}
	s.record(s.Tick(), reports[:len(s.worlds)])
	if s.World().committed {
		s.commit()
	}
}

// PlayTo steps until the given tick or the end of the game. The presses are those of the whole game, from its
// start, and the session's own presses so far must be the first of them.
func (s *Session) PlayTo(tick int, presses []Press) {
	for s.Tick() < tick && !s.Status().Over() {
		var actions [2]Action
		played := min(len(s.presses), len(presses))
		for _, press := range presses[played:] {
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

// Tick returns how many ticks the first player's world has run.
func (s *Session) Tick() int { return s.World().tick }

// Status returns how the game stands for the first player.
func (s *Session) Status() components.Status { return s.World().progress.Status }

// Err returns why the game broke off, if a system called [World.Fail], and otherwise nil.
func (s *Session) Err() error {
	for _, w := range s.worlds {
		if w.Err() != nil {
			return w.Err()
		}
	}
	return nil
}

// Score returns the first player's score.
func (s *Session) Score() int { return s.World().progress.Score }

// Presses returns the actions of the ticks that every world has run. Later play never changes
// the returned slice.
func (s *Session) Presses() []Press { return slices.Clip(s.presses) }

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

// Rest returns in how many ticks the picture next changes, if no action comes: at least 1.
// It means nothing while the session is [Session.Awaiting].
func (s *Session) Rest() int {
	rest := forever
	for _, w := range s.worlds {
		rest = min(rest, max(w.rest, 1))
	}
	return rest
}

// Ready reports whether an untimed game can be given its next action: a system has called [World.Await] or
// [World.Invite].
func (s *Session) Ready() bool { return s.World().invited || s.Awaiting() }

// Awaiting reports whether only an action can change the game.
func (s *Session) Awaiting() bool { return s.Rest() == forever || s.Status().Over() }
