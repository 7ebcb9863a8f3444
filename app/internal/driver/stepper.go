package driver

import (
	"slices"
	"time"

	"puyo64/components"
	"puyo64/engine"
)

// searchTicks is how far [Stepper.ToNextEvent] looks.
const searchTicks = 30 * engine.TicksPerSecond

// Stepper runs a game by hand, a system or a tick at a time, and keeps what each system did.
// Its session is its own, so nothing that it does is saved.
type Stepper struct {
	// Reports are of the systems that ran in the last step. There are none while it runs by the clock.
	Reports []engine.SystemReport

	session    *engine.Session
	inspection *engine.Inspection // the tick in progress, or nil
	onTick     func(*engine.World)
	rival      Bot                // nil unless the computer plays the second world
	queues     [2][]engine.Action // what people have pressed
	recording  []engine.Press     // every action, in a replay
	lastTick   int                // of a replay, or else 0
	running    bool
	pacer      pacer
}

// Stepper returns a stopped copy of a game that has no remote seat.
func (d *Driver) Stepper(mode engine.Mode, onTick func(*engine.World)) (*Stepper, error) {
	session, err := playAgain(mode, d.session)
	rival, _ := d.seats[len(d.seats)-1].(Bot)
	return &Stepper{session: session, onTick: onTick, rival: rival}, err
}

// Stepper returns a stopped copy of the playback, which takes its actions from the recording.
func (p *Playback) Stepper(mode engine.Mode, onTick func(*engine.World)) (*Stepper, error) {
	session, err := playAgain(mode, p.session)
	return &Stepper{session: session, onTick: onTick, recording: p.game.Presses, lastTick: max(p.game.Ticks, 1)}, err
}

func playAgain(mode engine.Mode, original *engine.Session) (*engine.Session, error) {
	session, err := engine.NewSession(mode, original.Setup())
	if err == nil {
		session.PlayTo(original.Tick(), original.Presses())
	}
	return session, err
}

// Session returns the game, which may be in the middle of a tick.
func (s *Stepper) Session() *engine.Session { return s.session }

// IsRecorded reports whether the actions come from a replay, and not from keys.
func (s *Stepper) IsRecorded() bool { return s.lastTick > 0 }

// IsMidTick reports whether some systems of this tick have yet to run.
func (s *Stepper) IsMidTick() bool { return s.inspection != nil }

// IsAtEnd reports whether there is nothing more to run.
func (s *Stepper) IsAtEnd() bool {
	played := s.IsRecorded() && s.session.Tick() >= s.lastTick
	return !s.IsMidTick() && (played || s.session.Status().Over())
}

// IsRunning reports whether time moves the game on.
func (s *Stepper) IsRunning() bool { return s.running && !s.IsAtEnd() }

// Press queues an action for a player's coming ticks.
func (s *Stepper) Press(player int, action engine.Action) {
	if !s.IsRecorded() && len(s.queues[player]) < maxQueued {
		s.queues[player] = append(s.queues[player], action)
	}
}

// Queued returns the actions that no tick has taken yet.
func (s *Stepper) Queued() []engine.Action { return slices.Concat(s.queues[0], s.queues[1]) }

// StepSystem runs one system.
func (s *Stepper) StepSystem() {
	s.stepUntil(s.nextActions, func(engine.SystemReport) bool { return true })
}

// StepTick runs the rest of this tick, or all of the next.
func (s *Stepper) StepTick() {
	s.stepUntil(s.nextActions, func(engine.SystemReport) bool { return false })
}

// ToNextEvent runs until a system has emitted an event, or the game needs a key.
func (s *Stepper) ToNextEvent() {
	if s.IsMidTick() {
		s.stepUntil(nil, hasEvents)
		if slices.ContainsFunc(s.Reports, hasEvents) {
			return
		}
	}
	s.running = false
	for range searchTicks {
		if s.IsAtEnd() || s.needsKey() {
			return
		}
		s.Reports = nil
		actions := s.nextActions()
		s.session.Step(actions...)
		// Inspecting is slow, so only the tick that matters is inspected, by running it again.
		events := slices.Collect(s.session.Events())
		if len(events) > 0 {
			s.session.Seek(s.session.Tick()-1, s.session.Presses())
			s.stepUntil(func() []engine.Action { return actions }, hasEvents)
			return
		}
	}
}

func hasEvents(report engine.SystemReport) bool { return len(report.Events) > 0 }

// Back goes to the start of the tick in progress or, between ticks, of the last one. Its keys are
// queued again.
func (s *Stepper) Back() {
	s.finishTick()
	s.running = false
	s.Reports = nil
	tick, presses := s.session.Tick(), s.session.Presses()
	for _, press := range presses {
		byPerson := press.Action != engine.Continue && (press.Player == 0 || s.rival == nil)
		if press.Tick == tick && byPerson && !s.IsRecorded() {
			s.queues[press.Player] = slices.Insert(s.queues[press.Player], 0, press.Action)
		}
	}
	s.session.Seek(tick-1, presses)
}

// Run starts or stops the clock.
func (s *Stepper) Run(running bool, now time.Duration) {
	s.running = running
	if running {
		s.finishTick()
		s.Reports = nil
		s.pacer.restart(now)
	}
}

// Advance runs the ticks that are due.
func (s *Stepper) Advance(now time.Duration) {
	s.pacer.capCatchUp(now, 1)
	for s.IsRunning() && !s.needsKey() && s.pacer.isDue(now) {
		s.pacer.countTick()
		s.session.Step(s.nextActions()...)
		s.tellTick()
	}
}

// NextTick returns when the picture next changes by itself, or false if it does not.
func (s *Stepper) NextTick() (time.Duration, bool) {
	return s.pacer.after(1), s.IsRunning() && !s.needsKey()
}

func (s *Stepper) needsKey() bool {
	playing := s.session.Status() == components.Playing
	return playing && s.session.Awaiting() && !s.IsRecorded() && len(s.Queued()) == 0
}

// stepUntil stops the clock, and runs systems until the tick ends or stop accepts a report.
func (s *Stepper) stepUntil(actions func() []engine.Action, stop func(engine.SystemReport) bool) {
	s.running = false
	if s.IsAtEnd() {
		return
	}
	if !s.IsMidTick() {
		s.inspection = s.session.Inspect(actions()...)
	}
	s.Reports = nil
	for s.IsMidTick() {
		report := s.inspection.Next()
		s.Reports = append(s.Reports, report)
		if s.inspection.Done() {
			s.inspection = nil
			s.tellTick()
		}
		if stop(report) {
			return
		}
	}
}

func (s *Stepper) finishTick() {
	if s.IsMidTick() {
		s.StepTick()
	}
}

func (s *Stepper) tellTick() {
	for _, w := range s.session.Worlds() {
		s.onTick(w)
	}
}

// nextActions takes each world's action for the next tick.
func (s *Stepper) nextActions() []engine.Action {
	actions := make([]engine.Action, len(s.session.Worlds()))
	for player, w := range s.session.Worlds() {
		actions[player] = s.nextAction(w)
	}
	return actions
}

func (s *Stepper) nextAction(w *engine.World) engine.Action {
	queue := &s.queues[w.Player()]
	switch {
	case s.IsRecorded():
		return s.recordedAction(w)
	case s.session.Status() == components.Cleared:
		return engine.Continue
	case w.Player() == 1 && s.rival != nil:
		return s.rival(w)
	case len(*queue) == 0, s.session.Untimed() && !s.session.Ready():
		return engine.None
	}
	action := (*queue)[0]
	*queue = (*queue)[1:]
	return action
}

func (s *Stepper) recordedAction(w *engine.World) engine.Action {
	for _, press := range s.recording[len(s.session.Presses()):] {
		if press.Tick > w.Tick()+1 {
			break
		}
		if press.Player == w.Player() {
			return press.Action
		}
	}
	return engine.None
}
