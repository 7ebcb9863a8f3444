package screens

import (
	"context"
	"slices"
	"strconv"
	"time"

	"puyo64/app/internal/library"
	"puyo64/internal/online"
	"puyo64/internal/replay"
	"puyo64/view"
)

// dailyBoard is a server's scores of today's game. A first try can be sent to it, and its entries watched.
type dailyBoard struct {
	menu
	entry *library.Entry
	day   library.Day

	server  string // the one that the board is from
	board   online.Board
	problem error        // why there is no board
	sent    online.Entry // the player's own, once they have sent it
	waiting *job         // nil unless the server is being asked something
	sending bool         // the player's try is on its way
}

func (s *Shell) dailyBoardItem(entry *library.Entry) item {
	return link(s.Say("Today's board"), s.Say("Compare first tries with friends, on a server."), func() {
		b := &dailyBoard{entry: entry, day: s.library.Today()}
		b.menu = menu{shell: s, title: s.Say("Today's board"), build: b.buildItems, decorate: b.showProgress}
		s.open(b)
	})
}

func (b *dailyBoard) date() string { return b.day.Format(time.DateOnly) }

// enter fetches the board the first time, and after the player has named another server.
func (b *dailyBoard) enter() {
	if b.server != b.shell.server() {
		b.server = b.shell.server()
		b.sent = online.Entry{}
		b.refresh()
	}
	b.rebuild()
}

func (b *dailyBoard) remote() online.DailyBoard {
	return online.DailyBoard{Network: b.shell.platform.Online.Network, Server: b.server}
}

// ask runs a request in the background, in place of the last. The request returns what to do with its answer.
func (b *dailyBoard) ask(request func(context.Context, online.DailyBoard) func()) {
	if b.waiting != nil {
		b.waiting.cancel()
	}
	server := b.remote()
	b.waiting = b.shell.startJob(b, func(j *job) {
		then := request(j, server)
		j.post(func() {
			b.waiting = nil
			then()
			b.rebuild()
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
		picture.Progress = &view.Progress{Label: b.shell.Say("Asking the server…")}
	}
}

func (b *dailyBoard) buildItems() []item {
	s := b.shell
	b.subtitle = s.Count(b.board.Players, "%[2]s · %[1]d player", "%[2]s · %[1]d players", b.date())
	if b.problem != nil {
		b.subtitle = s.Explain(b.problem)
	}
	items := b.sendItems()
	for _, entry := range b.board.Entries {
		items = append(items, b.entryItem(entry))
	}
	refresh := link(s.Say("Refresh"), "", b.refresh)
	return slices.Concat(items, []item{refresh}, s.identityItems())
}

// ownTry returns the player's first try of the day, if it is over and can count.
func (b *dailyBoard) ownTry() (replay.Game, bool) {
	l := b.shell.library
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

func (b *dailyBoard) sendItems() []item {
	s := b.shell
	game, ok := b.ownTry()
	if !ok || b.sent.ID != 0 {
		return nil
	}
	row := link(s.Say("Send your try"), s.Say("Everyone on this server can see your name, and watch it."), func() {
		if online.CleanName(s.library.Store.Settings().Name) == "" {
			s.askName(func() { b.send(game) })
			return
		}
		b.send(game)
	})
	row.Value = strconv.Itoa(game.Score)
	return []item{row}
}

// send belongs to no screen, so that neither another request nor leaving the board calls it off.
func (b *dailyBoard) send(game replay.Game) {
	if b.sending {
		return
	}
	b.sending = true
	s, server := b.shell, b.remote()
	name, secret := s.library.Store.Settings().Name, s.library.Store.Secret()
	s.startJob(nil, func(j *job) {
		entry, err := server.Send(j, game, name, secret)
		j.post(func() {
			b.sending = false
			if err != nil {
				s.notifyError(err)
				return
			}
			s.Notify(s.Say("You are number %d on the board.", entry.Place))
			if b.server == server.Server && slices.Contains(s.stack, screen(b)) {
				b.sent = entry
				b.refresh()
			}
		})
	})
}

// mayWatch reports whether the player's own try is over, so that another's moves can be no help to it.
func (b *dailyBoard) mayWatch() bool {
	l := b.shell.library
	setup := b.entry.Setup(0)
	setup.Seed = b.day.Seed()
	save, saved := l.SaveOfSeed(b.entry, setup)
	return l.Store.Tried(b.entry.ID, setup.Seed) && (!saved || save.Practice)
}

func (b *dailyBoard) entryItem(entry online.Entry) item {
	s := b.shell
	row := link(s.Say("%d. %s", entry.Place, entry.Name), s.Say("Watch this game."), func() { b.watch(entry) })
	row.Value = strconv.Itoa(entry.Score)
	if entry.ID == b.sent.ID {
		row.Note = s.Say("you")
	}
	if !b.mayWatch() {
		row.Detail = s.Say("You can watch it once your own try is over.")
		row.choose = func() {}
	}
	return row
}

func (b *dailyBoard) watch(entry online.Entry) {
	s := b.shell
	date, modes := b.date(), s.library.EngineModes()
	b.ask(func(ctx context.Context, server online.DailyBoard) func() {
		game, err := server.Replay(ctx, date, entry.ID, modes)
		return func() {
			if err == nil && s.top() == screen(b) {
				err = s.Watch(game)
			}
			if err != nil {
				s.notifyError(err)
			}
		}
	})
}
