package share

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/links"
)

// rulesMenu stands before a game under opened rules, so that no clock starts unasked. The rules can be played in any
// mode that takes them.
type rulesMenu struct {
	ui.Menu
	entry *library.Entry
}

func newRulesMenu(s *ui.Shell, entry *library.Entry) *rulesMenu {
	m := &rulesMenu{entry: entry}
	m.Menu = ui.Menu{Shell: s, Title: entry.Origin.Title, Build: m.buildItems}
	return m
}

func (m *rulesMenu) buildItems() []ui.Item {
	s, entry := m.Shell, m.entry
	modeName := s.Translate(s.Library.Find(entry.ID).Name)
	m.Subtitle = s.Say("Rules for %s", modeName)
	start := func() { s.Go(to.Launch{Entry: entry}) }
	items := []ui.Item{
		ui.Link(s.Say("Play"), s.Say("These rules have their own records."), start),
		ui.Dial(s.Say("Mode"), modeName, m.warning(), m.changeMode),
	}
	items = append(items, offer.Options(s, entry)...)
	return append(items, linkItem(s, s.Say("Send these rules"), "", entry.Origin))
}

// warning names the keys that do not apply to the chosen mode.
func (m *rulesMenu) warning() string {
	session, err := engine.NewSession(m.entry.Mode, m.entry.Setup(0))
	if err != nil {
		return m.Shell.Explain(err)
	}
	return m.Shell.Word(session.Warning())
}

func (m *rulesMenu) changeMode(step int) {
	l := m.Shell.Library
	var choices []links.Content
	for _, mode := range l.Modes {
		content := m.entry.Origin
		content.Mode = mode.ID
		if content.CheckRules(mode.Mode) == nil {
			choices = append(choices, content)
		}
	}
	now := slices.IndexFunc(choices, func(c links.Content) bool { return c.Mode == m.entry.ID })
	m.entry = l.EntryFor(choices[ui.Wrap(now, step, len(choices))])
}
