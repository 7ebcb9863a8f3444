package online

import (
	"context"
	"slices"
	"strconv"
	"time"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/online"
	"puyo64/internal/replay"
	"puyo64/view"
)

// dailyBoard is a server's scores of today's game. A first try can be sent to it, and its entries watched.
type dailyBoard struct {
	ui.Menu
	entry *library.Entry
	day   library.Day

	server  string // the one that the board is from
	board   online.Board
	problem error        // why there is no board
	sent    online.Entry // the player's own, once they have sent it
	waiting *ui.Job      // nil unless the server is being asked something
	sending bool         // the player's try is on its way
}

// NewDailyBoard returns the board of today's game of a daily mode.
func NewDailyBoard(s *ui.Shell, entry *library.Entry) ui.Screen {
	b := &dailyBoard{entry: entry, day: s.Library.Today()}
	b.Menu = ui.Menu{Shell: s, Title: s.Say("Today's board"), Build: b.buildItems, Decorate: b.showProgress}
	return b
}

func (b *dailyBoard) date() string { return b.day.Format(time.DateOnly) }

// Enter fetches the board the first time, and after the player has named another server.
func (b *dailyBoard) Enter() {
	if b.server != serverAddress(b.Shell) {
		b.server = serverAddress(b.Shell)
		b.sent = online.Entry{}
		b.refresh()
	}
	b.Rebuild()
}

func (b *dailyBoard) remote() online.DailyBoard {
	return online.DailyBoard{Network: b.Shell.Platform.Online.Network, Server: b.server}
}

// ask runs a request in the background, in place of the last. The request returns what to do with its answer.
func (b *dailyBoard) ask(request func(context.Context, online.DailyBoard) func()) {
	if b.waiting != nil {
		b.waiting.Cancel()
	}
	server := b.remote()
	b.waiting = b.Shell.StartJob(b, func(j *ui.Job) {
		then := request(j, server)
		j.Post(func() {
			b.waiting = nil
			then()
			b.Rebuild()
		})
	})
}

func (b *dailyBoard) refresh() {
	date := b.date()
	b.ask(func(ctx context.Context, server online.DailyBoard) func() {
		board, err := server.Get(ctx, date)
		return func() { b.board, b.problem = board, err }
	})
}

func (b *dailyBoard) showProgress(picture *view.Screen) {
	if b.waiting != nil || b.sending {
		picture.Progress = &view.Progress{Label: b.Shell.Say("Asking the server…")}
	}
}

func (b *dailyBoard) buildItems() []ui.Item {
	s := b.Shell
	b.Subtitle = s.Count(b.board.Players, "%[2]s · %[1]d player", "%[2]s · %[1]d players", b.date())
	if b.problem != nil {
		b.Subtitle = s.Explain(b.problem)
	}
	items := b.sendItems()
	for _, entry := range b.board.Entries {
		items = append(items, b.entryItem(entry))
	}
	refresh := ui.Link(s.Say("Refresh"), "", b.refresh)
	return slices.Concat(items, []ui.Item{refresh}, identityItems(s))
}

// ownTry returns the player's first try of the day, if it is over and can count.
func (b *dailyBoard) ownTry() (replay.Game, bool) {
	l := b.Shell.Library
	try, tried := l.Tries(b.entry)[b.day.Seed()]
	if !tried {
		return replay.Game{}, false
	}
	try, kept := l.WithReplay(try)
	if !kept || !try.Finished() || try.Assisted {
		return replay.Game{}, false
	}
	game, err := l.Store.Replay(try)
	return game, err == nil
}

func (b *dailyBoard) sendItems() []ui.Item {
	s := b.Shell
	game, ok := b.ownTry()
	if !ok || b.sent.ID != 0 {
		return nil
	}
	row := ui.Link(s.Say("Send your try"), s.Say("Everyone on this server can see your name, and watch it."), func() {
		if online.CleanName(s.Library.Store.Settings().Name) == "" {
			offer.AskName(s, func() { b.send(game) })
			return
		}
		b.send(game)
	})
	row.Value = strconv.Itoa(game.Score)
	return []ui.Item{row}
}

// send belongs to no screen, so that neither another request nor leaving the board calls it off.
func (b *dailyBoard) send(game replay.Game) {
	if b.sending {
		return
	}
	b.sending = true
	s, server := b.Shell, b.remote()
	name, secret := s.Library.Store.Settings().Name, s.Library.Store.Secret(server.Server)
	s.StartJob(nil, func(j *ui.Job) {
		entry, err := server.Send(j, game, name, secret)
		j.Post(func() {
			b.sending = false
			if err != nil {
				s.NotifyError(err)
				return
			}
			s.Notify(s.Say("You are number %d on the board.", entry.Place))
			if b.server == server.Server && slices.Contains(s.Screens(), ui.Screen(b)) {
				b.sent = entry
				b.refresh()
			}
		})
	})
}

// mayWatch reports whether the player's own try is over, so that another's moves can be no help to it.
func (b *dailyBoard) mayWatch() bool {
	l := b.Shell.Library
	setup := b.entry.Setup(0)
	setup.Seed = b.day.Seed()
	save, saved := l.SaveOfSeed(b.entry, setup)
	return l.Store.Tried(b.entry.ID, setup.Seed) && (!saved || save.Practice)
}

func (b *dailyBoard) entryItem(entry online.Entry) ui.Item {
	s := b.Shell
	row := ui.Link(s.Say("%d. %s", entry.Place, entry.Name), s.Say("Watch this game."), func() { b.watch(entry) })
	row.Value = strconv.Itoa(entry.Score)
	if entry.ID == b.sent.ID {
		row.Note = s.Say("you")
	}
	if !b.mayWatch() {
		row.Detail = s.Say("You can watch it once your own try is over.")
		row.Choose = func() {}
	}
	return row
}

func (b *dailyBoard) watch(entry online.Entry) {
	s := b.Shell
	date, modes := b.date(), s.Library.EngineModes()
	b.ask(func(ctx context.Context, server online.DailyBoard) func() {
		game, err := server.Replay(ctx, date, entry.ID, modes)
		return func() {
			if err == nil && s.Top() == ui.Screen(b) {
				err = s.Try(to.Replay{Game: game})
			}
			if err != nil {
				s.NotifyError(err)
			}
		}
	})
}
