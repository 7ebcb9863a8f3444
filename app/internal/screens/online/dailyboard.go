package online

import (
	"slices"
	"strconv"
	"time"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/view"
)

// dailyBoard is a server's scores of a day's game. A first try can be sent to it, and its entries watched.
type dailyBoard struct {
	ui.Menu
	entry *library.Entry
	day   library.Day

	server  string // the one that the board is from
	board   online.Board
	problem error   // why there is no board
	sent    int64   // the ID of the player's own entry, or 0
	waiting *ui.Job // nil unless the server is being asked something
	sending bool    // the player's try is on its way
}

// NewDailyBoard returns the board of a day's game of a daily mode.
func NewDailyBoard(s *ui.Shell, entry *library.Entry, day library.Day) ui.Screen {
	b := &dailyBoard{entry: entry, day: day}
	b.Menu = ui.Menu{Shell: s, Build: b.buildItems, Decorate: b.showProgress}
	return b
}

func (b *dailyBoard) date() string { return b.day.Format(time.DateOnly) }

func (b *dailyBoard) setup() engine.Setup {
	setup := b.entry.Setup(0)
	setup.Seed = b.day.Seed()
	return setup
}

func (b *dailyBoard) subject() store.Subject { return store.SubjectOf(&b.entry.Mode, b.setup()) }

// Enter fetches the board the first time, and after the player has named another server.
func (b *dailyBoard) Enter() {
	if b.server != serverAddress(b.Shell) {
		b.server = serverAddress(b.Shell)
		b.showDay(b.day)
	}
	b.Rebuild()
}

func (b *dailyBoard) showDay(day library.Day) {
	files := b.Shell.Library.Store
	files.Refresh()
	b.day = day
	b.board = online.Board{}
	b.problem = nil
	b.sent = files.Account(b.subject()).Sent[b.server]
	b.refresh()
}

func (b *dailyBoard) remote() online.DailyBoard {
	return online.DailyBoard{Network: b.Shell.Platform.Online.Network, Server: b.server}
}

// ask runs a request in the background, in place of the last. The request returns what to do with its answer.
func (b *dailyBoard) ask(request func(*ui.Job, online.DailyBoard) func()) {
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
	b.ask(func(j *ui.Job, server online.DailyBoard) func() {
		board, err := server.Get(j, date)
		return func() { b.board, b.problem = board, err }
	})
}

func (b *dailyBoard) showProgress(picture *view.Screen) {
	if b.waiting != nil || b.sending {
		picture.Progress = &view.Progress{Label: b.Shell.Say("Asking the server…")}
	}
}

// buildItems keeps the rows that come and go with the server's answer below those that do not.
func (b *dailyBoard) buildItems() []ui.Item {
	s := b.Shell
	b.Title = s.Say("Today's board")
	if b.day.Before(s.Library.Today().Time) {
		b.Title = s.Say("An earlier board")
	}
	b.Subtitle = s.Count(b.board.Players, "%[2]s · %[1]d player", "%[2]s · %[1]d players", s.Date(b.day.Time))
	if b.problem != nil {
		b.Subtitle = s.Explain(b.problem)
	}
	items := []ui.Item{b.tryItem(), b.dayItem()}
	mayWatch := !s.Library.IsTryOpen(b.entry, b.setup()) // another's moves can no longer help it
	for _, entry := range b.board.Entries {
		items = append(items, b.entryItem(entry, mayWatch))
	}
	refresh := ui.Link(s.Say("Refresh"), "", b.refresh)
	return slices.Concat(items, []ui.Item{refresh}, identityItems(s))
}

func (b *dailyBoard) dayItem() ui.Item {
	s := b.Shell
	return ui.Dial(s.Say("Day"), describe.Day(s, b.day.Time), describe.NextDaily(s), func(step int) {
		if !b.day.Plus(step).After(s.Library.Today().Time) {
			b.showDay(b.day.Plus(step))
		}
	})
}

// isSent reports whether the player's try is on this board. It is not if the server lists everyone, and has lost it.
func (b *dailyBoard) isSent() bool {
	listsAll := b.waiting == nil && b.problem == nil && len(b.board.Entries) == b.board.Players
	isListed := slices.ContainsFunc(b.board.Entries, func(entry online.Entry) bool { return entry.ID == b.sent })
	return b.sent != 0 && (isListed || !listsAll)
}

// tryItem offers to send the player's try, or says why it cannot be sent.
func (b *dailyBoard) tryItem() ui.Item {
	s, l := b.Shell, b.Shell.Library
	row := ui.Link(s.Say("Your try"), "", func() {})
	try, tried := l.Tries(b.entry)[b.day.Seed()]
	if !tried {
		row.Value = s.Say("not played")
		return row
	}
	row.Value = describe.Record(s, try)
	try, _ = l.WithReplay(try)
	game, err := l.Store.Replay(try)
	switch {
	case b.isSent():
		row.Detail = s.Say("It is on this board.")
	case try.Assisted:
		row.Detail = s.Say("It had help, so it cannot go on the board.")
	case !try.Finished():
		row.Detail = s.Say("Only a try that is played to its end can go on the board.")
	case b.day.Before(l.Today().Plus(-1).Time):
		row.Detail = s.Say("A board takes tries only on its day and the next.")
	case err != nil:
		row.Detail = s.Say("It cannot be sent: %v", err)
	default:
		row.Label = s.Say("Send your try")
		row.Detail = s.Say("Everyone on this server can see your name, and watch it.")
		row.Choose = func() { b.nameAndSend(game) }
	}
	return row
}

func (b *dailyBoard) nameAndSend(game replay.Game) {
	s := b.Shell
	if online.CleanName(s.Library.Store.Settings().Name) == "" {
		offer.AskName(s, func() { b.send(game) })
		return
	}
	b.send(game)
}

// send belongs to no screen, so that neither another request nor leaving the board calls it off.
func (b *dailyBoard) send(game replay.Game) {
	if b.sending {
		return
	}
	b.sending = true
	s, server, subject := b.Shell, b.remote(), b.subject()
	name, secret := s.Library.Store.Settings().Name, s.Library.Store.Secret(server.Server)
	s.StartJob(nil, func(j *ui.Job) {
		entry, err := server.Send(j, game, name, secret)
		j.Post(func() {
			b.sending = false
			if err != nil {
				s.NotifyError(err)
				return
			}
			s.Library.Store.NoteSent(subject, server.Server, entry.ID)
			s.Notify(s.Say("You are number %d on the board, as %s.", entry.Place, entry.Name))
			if b.server == server.Server && b.subject() == subject && slices.Contains(s.Screens(), ui.Screen(b)) {
				b.sent = entry.ID
				b.refresh()
				b.Rebuild()
			}
		})
	})
}

func (b *dailyBoard) entryItem(entry online.Entry, mayWatch bool) ui.Item {
	s := b.Shell
	row := ui.Link(s.Say("%d. %s", entry.Place, entry.Name), s.Say("Watch this game."), func() { b.watch(entry) })
	row.Value = strconv.Itoa(entry.Score)
	if entry.ID == b.sent {
		row.Note = s.Say("you")
	}
	if !mayWatch {
		row.Detail = s.Say("You can watch it once your own try is over.")
		row.Choose = func() {}
	}
	return row
}

func (b *dailyBoard) watch(entry online.Entry) {
	s := b.Shell
	date, modes := b.date(), s.Library.EngineModes()
	b.ask(func(j *ui.Job, server online.DailyBoard) func() {
		game, err := server.Replay(j, date, entry.ID, modes, j.KeepGoing)
		game.Player = entry.Name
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
