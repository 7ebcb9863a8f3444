package store

import (
	"slices"

	"puyo64/internal/replay"
)

// RecordMatch puts an online match in the records as far as it has gone. It has no save, because only
// its server can go on with it. It takes the place of what was recorded of it before, unless that has the verdict.
func (s *Store) RecordMatch(game replay.Game) {
	switch {
	case s.records.hasVerdict(game.ID):
	case game.Finished():
		s.Finish(game)
	default:
		s.apply(&change{
			file: saveFile(game.ID),
			show: func() {
				if !s.records.hasVerdict(game.ID) {
					s.showRecord(game)
				}
			},
			record: func(b *batch) error {
				if b.records.hasVerdict(game.ID) { // another copy has played the match to its end
					return nil
				}
				return s.writeRecord(b, game)
			},
		})
	}
}

func (r *Records) hasVerdict(id string) bool {
	return slices.ContainsFunc(r.History, func(e Entry) bool { return e.ID == id && e.Finished() })
}
