// Package online is the screens that talk to a server: the lobby, a room and its matches, and the daily board.
package online

import (
	"cmp"
	"path"
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/links"
	"puyo64/internal/online"
	"puyo64/internal/store"
	"puyo64/lang"
	"puyo64/textfile"
)

// serverAddress returns the address of the player's server.
func serverAddress(s *ui.Shell) string {
	return online.ServerOrDefault(cmp.Or(s.Platform.Online.Server, s.Library.Store.Settings().Server))
}

// lobby is where a room is made or joined.
type lobby struct {
	ui.Menu
	entry  *library.Entry
	rules  []namedRules // those that a room can be made with, the first by default
	chosen int
}

type namedRules struct{ name, text string }

// NewLobby returns the menu that leads to the rooms of a mode.
func NewLobby(s *ui.Shell, entry *library.Entry) ui.Screen { return newLobby(s, entry) }

func newLobby(s *ui.Shell, entry *library.Entry) *lobby {
	m := &lobby{entry: entry, rules: rulesOnOffer(s, entry)}
	m.Menu = ui.Menu{Shell: s, Title: s.Say("Online"), Subtitle: s.Translate(entry.Name), Build: m.buildItems}
	return m
}

// rulesOnOffer returns the rules of the command line, the mode's own, and those that the player has opened.
func rulesOnOffer(s *ui.Shell, entry *library.Entry) []namedRules {
	var offers []namedRules
	if entry.Rules != "" {
		offers = append(offers, namedRules{name: s.Say("your rules"), text: entry.Rules})
	}
	offers = append(offers, namedRules{name: s.Say("the usual")})
	for _, document := range s.Library.Documents() {
		if !entry.TakesRules || path.Ext(document.File) != ".toml" {
			continue
		}
		content, err := s.Library.Read(document)
		if err == nil && content.Kind == links.Rules {
			offers = append(offers, namedRules{name: textfile.Printable(document.Title()), text: content.Text})
		}
	}
	return offers
}

func (m *lobby) buildItems() []ui.Item {
	s := m.Shell
	items := []ui.Item{
		ui.Link(s.Say("Make a room"), s.Say("You get a link and a code to give to a friend."), m.makeRoom),
		ui.Link(s.Say("Join a room"), s.Say("By its link or its code. If two are playing, you watch."), func() {
			m.askRoom("")
		}),
		ui.Link(s.Say("Play anyone"), s.Say("Be paired with whoever is waiting on this server."), m.pair),
	}
	choices := m.choiceItems()
	if len(choices) > 0 {
		items = append(items, ui.Heading(s.Say("In a room that you make")))
	}
	return slices.Concat(items, choices, identityItems(s))
}

// choiceItems are the mode's options, but for the one that chooses a rival, its twists and the rules.
func (m *lobby) choiceItems() []ui.Item {
	s := m.Shell
	items := offer.OptionsBut(s, m.entry, m.entry.Duel.Online.Option)
	if len(m.rules) > 1 {
		detail := s.Say("Every rules file that you have opened is here.")
		items = append(items, ui.Dial(s.Say("Rules"), m.rules[m.chosen].name, detail, func(step int) {
			m.chosen = ui.Wrap(m.chosen, step, len(m.rules))
		}))
	}
	return items
}

// identityItems are the player's name and, where it can be chosen, their server.
func identityItems(s *ui.Shell) []ui.Item {
	name := ui.Link(s.Say("Your name"), s.Say("Other players see it."), func() { offer.AskName(s, func() {}) })
	name.Value = online.CleanName(s.Library.Store.Settings().Name)
	items := []ui.Item{ui.Heading(s.Say("You")), name}
	if s.Platform.Online.Server != "" {
		return items
	}
	server := ui.Link(s.Say("Server"), s.Say("Anyone can run one: it prints its address."), func() { askServer(s) })
	server.Note = textfile.Printable(serverAddress(s))
	return append(items, server)
}

func askServer(s *ui.Shell) {
	accept := func(text string) error {
		address, err := online.ParseAddress(cmp.Or(text, online.DefaultServer))
		if err == nil {
			rememberServer(s, address.Server)
			s.Top().Enter()
		}
		return err
	}
	last := s.Library.Store.Settings().Server
	ui.AskText(s, ui.TextRequest{Title: s.Say("Server"), Text: last, MaxLength: online.MaxLinkLength, Accept: accept})
}

func rememberServer(s *ui.Shell, server string) {
	if s.Platform.Online.Server == "" && server != s.Library.Store.Settings().Server {
		s.Library.Store.ChangeSettings(func(settings *store.Settings) { settings.Server = server })
	}
}

func (m *lobby) makeRoom() {
	game := &online.Game{Mode: m.entry.ID, Options: m.entry.Chosen, Rules: m.rules[m.chosen].text}
	game.Twists = m.entry.ChosenTwists
	address := online.Address{Server: serverAddress(m.Shell), Code: online.NewCode()}
	openRoom(m.Shell, online.Config{Address: address, Game: game, Maker: true})
}

func (m *lobby) pair() { m.playAnyone(online.Address{Server: serverAddress(m.Shell)}) }

func (m *lobby) playAnyone(first online.Address) {
	openRoom(m.Shell, online.Config{Address: first, Game: &online.Game{Mode: m.entry.ID}, Anyone: true})
}

func (m *lobby) askRoom(text string) {
	s := m.Shell
	ui.AskText(s, ui.TextRequest{
		Title:     s.Say("Join a room"),
		Lines:     []string{s.Say("Type its code, or paste its link.")},
		Text:      text,
		MaxLength: online.MaxLinkLength,
		Accept:    func(text string) error { return m.join(to.Room{Link: text}) },
	})
}

func (m *lobby) join(place to.Room) error {
	s := m.Shell
	if place.Anyone && place.Link == "" {
		m.pair()
		return nil
	}
	address, err := online.ParseRoom(place.Link, serverAddress(s))
	if err != nil {
		return err
	}
	if s.Platform.Online.Server != "" {
		address.Server = serverAddress(s) // no other can be reached, so only the link's code counts
	}
	if place.Anyone {
		m.playAnyone(address)
	} else {
		openRoom(s, online.Config{Address: address})
	}
	return nil
}

// Join enters a room by its link, or by its code on the player's server.
func Join(s *ui.Shell, place to.Room) error {
	m, err := openOnline(s)
	if err != nil {
		return err
	}
	return m.join(place)
}

// OfferRoom asks before it follows a pasted link, because another site's address can look like a room's.
func OfferRoom(s *ui.Shell, link string) error {
	m, err := openOnline(s)
	if err != nil {
		return err
	}
	m.askRoom(link)
	return nil
}

// openOnline shows the online menu of the first mode that has one. Any game in play is saved first.
func openOnline(s *ui.Shell) (*lobby, error) {
	i := slices.IndexFunc(s.Library.Modes, func(entry *library.Entry) bool { return entry.PlaysOnline() })
	if i < 0 {
		return nil, lang.Errorf("This game cannot be played online.")
	}
	m := newLobby(s, s.Library.Modes[i])
	s.EndRefusal()
	s.Go(to.Home{})
	s.Open(m)
	return m, nil
}
