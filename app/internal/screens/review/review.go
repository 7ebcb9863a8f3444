// Package review shows how well a game was played, and lets the player try its worst moves again.
package review

import (
	"slices"
	"strconv"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/internal/review"
	"puyo64/internal/store"
	"puyo64/view"
)

// findKey lets the player look for a better move themselves.
const findKey engine.Key = "f"

// reviewScreen says how well a game was played, and lists its worst moves.
type reviewScreen struct {
	ui.Menu
	entry  *library.Entry
	game   replay.Game
	player int

	percent  int            // of the game that has been judged
	review   *review.Review // nil until all of it has
	mistakes []review.Move
	seeking  *ui.Job // the last that played the game up to a move
}

// OpenRecord shows the review of a game in the records.
func OpenRecord(s *ui.Shell, e store.Entry) {
	game, err := s.Library.Store.Replay(e)
	if err != nil {
		s.Notify(s.Say("Cannot show the replay: %v", err))
		return
	}
	Open(s, game, game.Seat)
}

// Open shows the review of one player's side of a game, which is judged in the background.
func Open(s *ui.Shell, game replay.Game, player int) {
	r := &reviewScreen{entry: s.Library.Find(game.Mode), game: game, player: player}
	err := review.Refusal(r.entry.Mode, game.Setup)
	if err != nil { // nothing has been shown, so it is no help
		s.Notify(s.Say("No review: %v", err))
		return
	}
	title := s.Say("%s review", s.Translate(r.entry.Name))
	r.Menu = ui.Menu{Shell: s, Title: title, Build: r.buildItems, Decorate: r.addToMenu}
	offer.Help(s, r.entry, game.Setup, store.Review, func() {
		s.Open(r)
		s.StartJob(r, r.judge)
	})
}

// judge runs in the background.
func (r *reviewScreen) judge(j *ui.Job) {
	posted := 0
	judged, err := review.Of(r.entry.Mode, r.game, r.player, func(tick int) bool {
		percent := tick * 100 / r.game.Ticks
		if percent > posted {
			posted = percent
			j.Post(func() { r.percent = percent })
		}
		return j.KeepGoing()
	})
	j.Post(func() { r.finish(judged, err) })
}

func (r *reviewScreen) finish(judged *review.Review, err error) {
	s := r.Shell
	if err != nil {
		s.Close(r)
		s.Notify(s.Say("No review: %v", err))
		return
	}
	r.review = judged
	r.mistakes = judged.Mistakes()
	r.Subtitle = r.describeFigures()
	r.Selected = 0
	r.Rebuild()
	r.keepRevisits()
	s.NewScene() // a key that was meant to call the review off must not choose a move
}

func (r *reviewScreen) describeFigures() string {
	s, judged := r.Shell, r.review
	if judged.Targets == 0 {
		return s.Count(judged.Pieces, "Accuracy %.0[2]f%% over %[1]d pair", "Accuracy %.0[2]f%% over %[1]d pairs",
			judged.Accuracy())
	}
	return s.Say("Accuracy %.0f%% · %.1f pairs for each %d",
		judged.Accuracy(), judged.PiecesPerTarget(), judged.Target)
}

// buildItems lists the mistakes first, so that an item's index is its mistake's.
func (r *reviewScreen) buildItems() []ui.Item {
	s := r.Shell
	if r.review == nil {
		return []ui.Item{ui.Link(s.Say("Cancel"), "", s.Back)}
	}
	var items []ui.Item
	for i, move := range r.mistakes {
		row := ui.Link(s.Say("%d. Move %d", i+1, move.Number), s.Word(move.Reason), func() {
			s.Open(&mistakeScreen{review: r, index: i})
		})
		row.Value = r.gradeOf(move.Verdict)
		items = append(items, row)
	}
	watch := ui.Link(s.Say("Watch the game"), s.Say("You can take it over from any move."), func() {
		s.Go(to.Replay{Game: r.game})
	})
	if len(items) == 0 {
		watch.Note = s.Say("no clear mistakes!")
	}
	items = append(items, watch)
	if r.entry.Duel.Enabled {
		items = append(items, ui.Link(s.Say("Review the other side"), "", func() {
			s.Back()
			Open(s, r.game, 1-r.player)
		}))
	}
	return items
}

// The losses from which a move is a mistake and a blunder, in hundredths of a target.
const (
	mistakeLoss = 30
	blunderLoss = 75
)

func (r *reviewScreen) gradeOf(verdict engine.Verdict) string {
	switch {
	case verdict.Loss >= blunderLoss:
		return r.Shell.Say("blunder")
	case verdict.Loss >= mistakeLoss:
		return r.Shell.Say("mistake")
	}
	return r.Shell.Say("slip")
}

func (r *reviewScreen) isOnMistake() bool { return r.Selected < len(r.mistakes) }

func (r *reviewScreen) Act(intent input.Intent) {
	if intent.Key == findKey && r.isOnMistake() {
		r.retry(r.Selected)
		return
	}
	r.Menu.Act(intent)
}

func (r *reviewScreen) addToMenu(picture *view.Screen) {
	s := r.Shell
	if r.review == nil {
		picture.Progress = &view.Progress{Label: s.Say("Judging every move"), Have: r.percent, Need: 100}
		return
	}
	picture.Chart = r.chart()
	if r.isOnMistake() {
		picture.Keys = ui.BeforeLast(picture.Keys, s.KeyHint(findKey, s.Say("find it yourself")))
	}
}

// chart graphs how the game stood after each move, and marks the mistakes by their numbers.
func (r *reviewScreen) chart() *view.Chart {
	s, moves := r.Shell, r.review.Moves
	chart := &view.Chart{
		Title: s.Say("Outlook, and turning points"),
		High:  100,
		First: s.Say("move %d", moves[0].Number),
		Last:  s.Say("move %d", moves[len(moves)-1].Number),
	}
	for _, move := range moves {
		chart.Values = append(chart.Values, move.Outlook)
	}
	for i, mistake := range r.mistakes {
		chart.Marks = append(chart.Marks, view.ChartMark{
			Index:    slices.IndexFunc(moves, func(move review.Move) bool { return move.Number == mistake.Number }),
			Hue:      view.Red,
			Label:    strconv.Itoa(i + 1),
			Selected: i == r.Selected,
		})
	}
	return chart
}

// seekStride is how many ticks are played between two chances to draw a frame.
const seekStride = 100

// playTo plays the game up to a tick in the background, and hands it over if the player is still
// on the same screen.
func (r *reviewScreen) playTo(tick int, then func(*engine.Session)) {
	s := r.Shell
	if r.seeking != nil {
		r.seeking.Cancel()
	}
	asker := s.Top()
	r.seeking = s.StartJob(asker, func(j *ui.Job) {
		session, _ := engine.NewSession(r.entry.Mode, r.game.Setup) // the review has started it so
		for session.Tick() < tick && j.KeepGoing() {
			session.PlayTo(min(session.Tick()+seekStride, tick), r.game.Presses)
		}
		j.Post(func() {
			if s.Top() == asker {
				then(session)
			}
		})
	})
}
