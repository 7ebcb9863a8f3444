package screens

import (
	"slices"
	"strconv"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/internal/review"
	"puyo64/internal/store"
	"puyo64/view"
)

// The keys that lead into a review and round it.
const (
	reviewKey   engine.Key = "v"
	findKey     engine.Key = "f"
	takeOverKey engine.Key = "t"
)

// reviewScreen says how well a game was played, and lists its worst moves.
type reviewScreen struct {
	menu
	entry  *library.Entry
	game   replay.Game
	player int

	percent  int            // of the game that has been judged
	review   *review.Review // nil until all of it has
	mistakes []review.Move
	seeking  *job // the last that played the game up to a move
}

// reviewHint returns the hint for the key that reviews a mode's games, if they can be.
func (s *Shell) reviewHint(entry *library.Entry) []view.KeyHint {
	if entry == nil || entry.Coach() == nil {
		return nil
	}
	return []view.KeyHint{s.keyHint(reviewKey, s.Say("review"))}
}

// asksForReview reports whether a key asks for the review of a game of a mode that has one.
func asksForReview(intent input.Intent, entry *library.Entry) bool {
	return intent.Key == reviewKey && entry != nil && entry.Coach() != nil
}

func (s *Shell) reviewRecord(e store.Entry) {
	game, err := s.library.Store.Replay(e)
	if err != nil {
		s.Notify(s.Say("Cannot show the replay: %v", err))
		return
	}
	s.openReview(game, game.Seat)
}

// openReview shows the review of one player's side of a game, which is judged in the background.
func (s *Shell) openReview(game replay.Game, player int) {
	r := &reviewScreen{entry: s.library.Find(game.Mode), game: game, player: player}
	title := s.Say("%s review", s.Translate(r.entry.Name))
	r.menu = menu{shell: s, title: title, build: r.buildItems, decorate: r.addToMenu}
	s.open(r)
	s.startJob(r, r.judge)
}

// judge runs in the background.
func (r *reviewScreen) judge(j *job) {
	posted := 0
	judged, err := review.Of(r.entry.Mode, r.game, r.player, func(tick int) bool {
		percent := tick * 100 / r.game.Ticks
		if percent > posted {
			posted = percent
			j.post(func() { r.percent = percent })
		}
		return j.yield()
	})
	j.post(func() { r.finish(judged, err) })
}

func (r *reviewScreen) finish(judged *review.Review, err error) {
	s := r.shell
	if err != nil {
		s.replaceFrom(slices.Index(s.stack, screen(r)))
		s.Notify(s.Say("No review: %v", err))
		return
	}
	r.review = judged
	r.mistakes = judged.Mistakes()
	r.subtitle = r.describeFigures()
	r.selected = 0
	r.rebuild()
	s.newScene() // a key that was meant to call the review off must not choose a move
}

func (r *reviewScreen) describeFigures() string {
	s, judged := r.shell, r.review
	if judged.Targets == 0 {
		return s.Count(judged.Pieces, "Accuracy %.0[2]f%% over %[1]d pair", "Accuracy %.0[2]f%% over %[1]d pairs",
			judged.Accuracy())
	}
	return s.Say("Accuracy %.0f%% · %.1f pairs for each %d",
		judged.Accuracy(), judged.PiecesPerTarget(), judged.Target)
}

// buildItems lists the mistakes first, so that an item's index is its mistake's.
func (r *reviewScreen) buildItems() []item {
	s := r.shell
	if r.review == nil {
		return []item{link(s.Say("Cancel"), "", s.back)}
	}
	var items []item
	for i, move := range r.mistakes {
		row := link(s.Say("%d. Move %d", i+1, move.Number), s.Word(move.Reason), func() {
			s.open(&mistakeScreen{review: r, index: i})
		})
		row.Value = r.gradeOf(move.Verdict)
		items = append(items, row)
	}
	watch := link(s.Say("Watch the game"), s.Say("You can take it over from any move."), func() {
		s.watchOrNotify(r.game)
	})
	if len(items) == 0 {
		watch.Note = s.Say("no mistakes!")
	}
	items = append(items, watch)
	if r.entry.Duel != nil {
		items = append(items, link(s.Say("Review the other side"), "", func() {
			s.back()
			s.openReview(r.game, 1-r.player)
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
		return r.shell.Say("blunder")
	case verdict.Loss >= mistakeLoss:
		return r.shell.Say("mistake")
	}
	return r.shell.Say("slip")
}

func (r *reviewScreen) isOnMistake() bool { return r.selected < len(r.mistakes) }

func (r *reviewScreen) act(intent input.Intent) {
	if intent.Key == findKey && r.isOnMistake() {
		r.retry(r.selected)
		return
	}
	r.menu.act(intent)
}

func (r *reviewScreen) addToMenu(picture *view.Screen) {
	s := r.shell
	if r.review == nil {
		picture.Progress = &view.Progress{Label: s.Say("Judging every move"), Have: r.percent, Need: 100}
		return
	}
	picture.Chart = r.chart()
	if r.isOnMistake() {
		picture.Keys = beforeLast(picture.Keys, s.keyHint(findKey, s.Say("find it yourself")))
	}
}

// chart graphs how the game stood after each move, and marks the mistakes by their numbers.
func (r *reviewScreen) chart() *view.Chart {
	s, moves := r.shell, r.review.Moves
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
			Selected: i == r.selected,
		})
	}
	return chart
}

// seekStride is how many ticks are played between two chances to draw a frame.
const seekStride = 100

// playTo plays the game up to a tick in the background, and hands it over if the player is still
// on the same screen.
func (r *reviewScreen) playTo(tick int, then func(*engine.Session)) {
	s := r.shell
	if r.seeking != nil {
		r.seeking.cancel()
	}
	asker := s.top()
	r.seeking = s.startJob(asker, func(j *job) {
		session, _ := engine.NewSession(r.entry.Mode, r.game.Setup) // the review has started it so
		for session.Tick() < tick && j.yield() {
			session.PlayTo(min(session.Tick()+seekStride, tick), r.game.Presses)
		}
		j.post(func() {
			if s.top() == asker {
				then(session)
			}
		})
	})
}

// openOver shows a screen right above the review, in place of any that is there.
func (r *reviewScreen) openOver(next screen) {
	r.shell.replaceFrom(slices.Index(r.shell.stack, screen(r))+1, next)
}
