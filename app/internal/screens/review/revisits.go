package review

import "puyo64/app/internal/screens/ui"

// keepRevisits turns the player's own mistakes into puzzles for practice. The job has no owner, so that leaving the
// review at once loses none.
func (r *reviewScreen) keepRevisits() {
	library, game, mistakes := r.Shell.Library, r.game, r.mistakes
	if r.player != game.Seat || !library.IsOwn(&game) {
		return
	}
	r.Shell.StartJob(nil, func(j *ui.Job) {
		levels := library.Revisits(game, mistakes, j.KeepGoing)
		j.Post(func() { library.KeepRevisits(levels) })
	})
}
