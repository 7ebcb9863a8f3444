package screens

import (
	"cmp"
	"path"
	"slices"

	"puyo64/app/internal/library"
	"puyo64/internal/links"
	"puyo64/internal/online"
	"puyo64/internal/store"
	"puyo64/lang"
	"puyo64/textfile"
)

// Online is how the screens reach a server. Nothing connects until the player asks.
type Online struct {
	Network online.Network
	Server  string // the only one that can be reached, as from a page; "" if the player chooses
}

const (
	defaultServer = "http://127.0.0.1:6464" // where a server is that was started with no flags
	maxLinkLength = 300
)

// server returns the address of the player's server.
func (s *Shell) server() string {
	address, err := online.ParseAddress(cmp.Or(s.platform.Online.Server, s.library.Store.Settings().Server))
	if err != nil {
		return defaultServer
	}
	return address.Server
}

// onlineItems lead to the rooms, for those of the modes that can be played in one.
func (s *Shell) onlineItems(modes []*library.Entry) []item {
	var items []item
	for _, entry := range modes {
		if entry.PlaysOnline() {
			detail := s.Say("Play a friend anywhere, by a link or a code.")
			items = append(items, link(s.Say("Online"), detail, func() { s.open(s.newOnlineMenu(entry)) }))
		}
	}
	return items
}

// onlineMenu is where a room is made or joined.
type onlineMenu struct {
	menu
	entry  *library.Entry
	rules  []namedRules // those that a room can be made with, the first by default
	chosen int
}

type namedRules struct{ name, text string }

func (s *Shell) newOnlineMenu(entry *library.Entry) *onlineMenu {
	m := &onlineMenu{entry: entry, rules: s.rulesOnOffer(entry)}
	m.menu = menu{shell: s, title: s.Say("Online"), subtitle: s.Translate(entry.Name), build: m.buildItems}
	return m
}

// rulesOnOffer returns the rules of the command line, the mode's own, and those that the player has opened.
func (s *Shell) rulesOnOffer(entry *library.Entry) []namedRules {
	var offers []namedRules
	if entry.Rules != "" {
		offers = append(offers, namedRules{name: s.Say("your rules"), text: entry.Rules})
	}
	offers = append(offers, namedRules{name: s.Say("the usual")})
	for _, document := range s.library.Documents() {
		if !entry.TakesRules || path.Ext(document.File) != ".toml" {
			continue
		}
		content, err := s.library.Read(document)
		if err == nil && content.Kind == links.Rules {
			offers = append(offers, namedRules{name: textfile.Printable(document.Title()), text: content.Text})
		}
	}
	return offers
}

func (m *onlineMenu) buildItems() []item {
	s := m.shell
	items := []item{
		link(s.Say("Make a room"), s.Say("You get a link and a code to give to a friend."), m.makeRoom),
		link(s.Say("Join a room"), s.Say("By its link or its code. If two are playing, you watch."), func() {
			m.askRoom("")
		}),
		link(s.Say("Play anyone"), s.Say("Be paired with whoever is waiting on this server."), m.pair),
	}
	choices := m.choiceItems()
	if len(choices) > 0 {
		items = append(items, heading(s.Say("In a room that you make")))
	}
	return slices.Concat(items, choices, s.identityItems())
}

// choiceItems are the mode's options, but for the one that chooses a rival, and the rules.
func (m *onlineMenu) choiceItems() []item {
	s := m.shell
	var items []item
	for i, row := range s.optionItems(m.entry) {
		if m.entry.Options[i].Name != m.entry.Duel.Online.Option {
			items = append(items, row)
		}
	}
	if len(m.rules) > 1 {
		detail := s.Say("Every rules file that you have opened is here.")
		items = append(items, dial(s.Say("Rules"), m.rules[m.chosen].name, detail, func(step int) {
			m.chosen = wrap(m.chosen, step, len(m.rules))
		}))
	}
	return items
}

// identityItems are the player's name and, where it can be chosen, their server.
func (s *Shell) identityItems() []item {
	name := link(s.Say("Your name"), s.Say("Other players see it."), func() { s.askName(func() {}) })
	name.Value = online.CleanName(s.library.Store.Settings().Name)
	items := []item{heading(s.Say("You")), name}
	if s.platform.Online.Server != "" {
		return items
	}
	server := link(s.Say("Server"), s.Say("Anyone can run one: it prints its address."), s.askServer)
	server.Note = textfile.Printable(s.server())
	return append(items, server)
}

func (s *Shell) askServer() {
	accept := func(text string) error {
		address, err := online.ParseAddress(cmp.Or(text, defaultServer))
		if err == nil {
			s.rememberServer(address.Server)
			s.top().enter()
		}
		return err
	}
	last := s.library.Store.Settings().Server
	s.askText(textRequest{title: s.Say("Server"), text: last, maxLength: maxLinkLength, accept: accept})
}

func (s *Shell) rememberServer(server string) {
	if s.platform.Online.Server == "" && server != s.library.Store.Settings().Server {
		s.library.Store.ChangeSettings(func(settings *store.Settings) { settings.Server = server })
	}
}

func (m *onlineMenu) makeRoom() {
	game := &online.Game{Mode: m.entry.ID, Options: m.entry.Chosen, Rules: m.rules[m.chosen].text}
	m.shell.openRoom(online.Address{Server: m.shell.server(), Code: online.NewCode()}, game)
}

func (m *onlineMenu) pair() {
	m.shell.openRoom(online.Address{Server: m.shell.server()}, &online.Game{Mode: m.entry.ID})
}

func (m *onlineMenu) askRoom(text string) {
	s := m.shell
	s.askText(textRequest{
		title:     s.Say("Join a room"),
		lines:     []string{s.Say("Type its code, or paste its link.")},
		text:      text,
		maxLength: maxLinkLength,
		accept:    m.join,
	})
}

func (m *onlineMenu) join(text string) error {
	s := m.shell
	address, err := online.ParseRoom(text, s.server())
	if err != nil {
		return err
	}
	if s.platform.Online.Server != "" {
		address.Server = s.server() // no other can be reached, so only the link's code counts
	}
	s.openRoom(address, nil)
	return nil
}

// Join enters a room by its link, or by its code on the player's server.
func (s *Shell) Join(text string) error {
	m, err := s.openOnline()
	if err != nil {
		return err
	}
	return m.join(text)
}

// offerRoom asks before it follows a pasted link, because another site's address can look like a room's.
func (s *Shell) offerRoom(link string) error {
	m, err := s.openOnline()
	if err != nil {
		return err
	}
	m.askRoom(link)
	return nil
}

// openOnline shows the online menu of the first mode that has one. Any game in play is saved first.
func (s *Shell) openOnline() (*onlineMenu, error) {
	i := slices.IndexFunc(s.library.Modes, func(entry *library.Entry) bool { return entry.PlaysOnline() })
	if i < 0 {
		return nil, lang.Errorf("This game cannot be played online.")
	}
	m := s.newOnlineMenu(s.library.Modes[i])
	s.endRefusal()
	s.toMainMenu()
	s.open(m)
	return m, nil
}

func isRoomLink(text string) bool {
	_, err := online.ParseRoom(text, "")
	return err == nil && len(text) <= maxLinkLength
}
