package library

import (
	"crypto/sha256"
	"fmt"

	"puyo64/engine"
	"puyo64/internal/practice"
	"puyo64/internal/replay"
	"puyo64/internal/review"
)

// Pupil returns the ID under which practice is logged.
func (l *Library) Pupil() string { return l.Store.Pupil().ID }

// Practice returns the log of the pupil who is playing.
func (l *Library) Practice() practice.Log { return l.Store.Practice(l.Pupil()) }

// Trainer returns what makes this program's practice, or nil.
func (l *Library) Trainer() engine.Trainer { return engine.FindTrainer(l.EngineModes()) }

// Revisits plays a reviewed game again, and returns a level for each of its player's mistakes that makes one.
// It reads only the modes, so a job may run it.
func (l *Library) Revisits(game replay.Game, mistakes []review.Move, keepGoing func() bool) []string {
	trainer := l.Trainer()
	if trainer == nil || len(mistakes) == 0 {
		return nil
	}
	dealtAt := map[int]bool{}
	for _, mistake := range mistakes {
		dealtAt[mistake.Tick] = true
	}
	var levels []string
	var judge func(*engine.World) (string, bool)
	session, _ := engine.NewSession(l.Find(game.Mode).Mode, game.Setup) // the review has started it so
	for session.Tick() < game.Ticks && !session.Status().Over() && keepGoing() {
		session.PlayTo(session.Tick()+1, game.Presses)
		w := session.Worlds()[game.Seat]
		if judge != nil && w.Happened(engine.Landed) {
			level, ok := judge(w)
			if ok {
				levels = append(levels, level)
			}
			judge = nil
		}
		if dealtAt[w.Tick()] {
			judge = trainer.Revisit(w)
		}
	}
	return levels
}

// KeepRevisits adds levels from [Library.Revisits] to the pupil's log. One that is there already is kept once.
func (l *Library) KeepRevisits(levels []string) {
	log := practice.Log{Pupil: l.Pupil()}
	for _, level := range levels {
		id := fmt.Sprintf("%.8x", sha256.Sum256([]byte(level)))
		log.Revisits = append(log.Revisits, practice.Revisit{ID: id, At: l.Now().UnixMilli(), Level: level})
	}
	if len(levels) > 0 {
		l.Store.AddPractice(log)
	}
}
