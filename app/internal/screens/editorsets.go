package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/view"
)

// maxSetTitle leaves room in a file's name for its extension and a number.
const maxSetTitle = 40

// editorItems returns the item that leads to a mode's editor, if it has one.
func (s *Shell) editorItems(entry *library.Entry) []item {
	if !entry.HasEditor() {
		return nil
	}
	help := s.Say("Build your own, have it checked, and send it as a link.")
	return []item{link(s.Translate(entry.Editor().Title()), help, func() { s.openSets(entry) })}
}

// openSets lists the player's collections or, if there are none, goes straight to a first level.
func (s *Shell) openSets(entry *library.Entry) {
	if len(s.library.Sets(entry)) == 0 {
		s.beginSet(entry, "")
		return
	}
	m := &menu{shell: s, title: s.Translate(entry.Editor().Title()), subtitle: s.Say("Your sets")}
	m.build = func() []item {
		var items []item
		for _, set := range s.library.Sets(entry) {
			items = append(items, link(textfile.Printable(set.Title()), "", func() { s.openSet(set) }))
		}
		return append(items, link(s.Say("New set"), "", func() { s.beginSet(entry, "") }))
	}
	s.open(m)
}

// beginSet opens a new collection, and the editor over it on its first level.
func (s *Shell) beginSet(entry *library.Entry, part string) {
	list := s.newSetList(s.library.NewSet(entry, s.Say("My set")))
	s.open(list)
	list.edit(0, part)
}

func (s *Shell) openSet(document library.Document) {
	set, err := s.library.OpenSet(document)
	if err != nil {
		s.Notify(s.Say("Cannot open %s: %v", document.File, err))
		return
	}
	s.open(s.newSetList(set))
}

// editPosition begins a level from a position, in the first editor that can take it.
func (s *Shell) editPosition(w *engine.World) {
	for _, entry := range s.editors() {
		part, err := entry.Editor().Capture(w)
		if err == nil {
			s.beginSet(entry, part)
			return
		}
		s.notifyError(err)
	}
}

// editPositionHints returns the hint for editPosition, if it would lead anywhere.
func (s *Shell) editPositionHints(w *engine.World) []view.KeyHint {
	for _, entry := range s.editors() {
		_, err := entry.Editor().Capture(w)
		if err == nil {
			return []view.KeyHint{s.keyHint(editPositionKey, s.Say("edit"))}
		}
	}
	return nil
}

const editPositionKey engine.Key = "e"

func (s *Shell) editors() []*library.Entry {
	modes := slices.Clone(s.library.Modes)
	return slices.DeleteFunc(modes, func(entry *library.Entry) bool { return !entry.HasEditor() })
}

// setList is the menu of one collection that is being made.
type setList struct {
	menu
	set      *library.LevelSet
	findings map[string]engine.Finding // by part, as far as they are known
}

func (s *Shell) newSetList(set *library.LevelSet) *setList {
	l := &setList{set: set, findings: map[string]engine.Finding{}}
	l.menu = menu{shell: s, build: l.buildItems, decorate: l.preview}
	return l
}

// enter has each level examined in the background.
func (l *setList) enter() {
	l.rebuild()
	l.shell.cancelJobs(l)
	editor := l.set.Entry.Editor()
	unknown := slices.DeleteFunc(slices.Clone(l.set.Parts), l.isExamined)
	l.shell.startJob(l, func(j *job) {
		for _, part := range unknown {
			if !j.yield() {
				return
			}
			finding := editor.Examine(part, j.yield)
			j.post(func() { l.learn(part, finding) })
		}
	})
}

func (l *setList) isExamined(part string) bool {
	_, known := l.findings[part]
	return known
}

func (l *setList) learn(part string, finding engine.Finding) {
	l.findings[part] = finding
	i := slices.Index(l.set.Parts, part)
	if i >= 0 && i < len(l.items) {
		l.items[i] = l.levelItem(i)
	}
}

func (l *setList) buildItems() []item {
	s := l.shell
	l.title = textfile.Printable(l.set.Title())
	l.subtitle = s.Say("Saved as you go")
	var items []item
	for i := range l.set.Parts {
		items = append(items, l.levelItem(i))
	}
	items = append(items, link(s.Say("Add another"), "", func() { l.edit(len(l.set.Parts), "") }))
	if len(l.set.Parts) == 0 {
		items[0].Label = s.Say("Begin the first")
		return items
	}
	return append(items,
		link(s.Say("Play the set"), "", func() { s.openDocument(l.set.Document()) }),
		link(s.Say("Share the set"), s.Say("One link holds them all."), l.share),
		link(s.Say("Rename the set"), "", l.rename),
	)
}

func (l *setList) levelItem(i int) item {
	s, part := l.shell, l.set.Parts[i]
	board, _ := l.picture(i)
	label := fmt.Sprintf("%d  %s", i+1, cmp.Or(board.Title, s.Say("Untitled")))
	row := link(label, "", func() { l.edit(i, part) })
	if l.isExamined(part) {
		row.Value = s.Word(l.findings[part].Summary)
		row.Detail = s.Word(l.findings[part].Words)
	}
	return row
}

func (l *setList) picture(i int) (board view.Board, ok bool) {
	if i >= len(l.set.Parts) {
		return board, false
	}
	draft, err := l.set.Entry.Editor().Open(l.set.Parts[i])
	if err != nil {
		return board, false
	}
	board.Language = l.shell.Language
	draft.Picture(&board)
	return board, true
}

func (l *setList) preview(picture *view.Screen) {
	board, ok := l.picture(l.selected)
	if ok {
		board.Title = ""
		picture.Boards = []view.Board{board}
	}
}

// edit opens the editor on a part, which is to be the level at i.
func (l *setList) edit(i int, part string) {
	draft, err := l.set.Entry.Editor().Open(part)
	if err != nil {
		l.shell.Notify(l.shell.Say("This one must be mended in its file: %v", err))
		return
	}
	l.shell.cancelJobs(l)
	l.selected = i
	l.shell.open(&editor{shell: l.shell, set: l.set, index: i, draft: draft, text: draft.Text()})
}

// share first asks about a level that is known to be no good.
func (l *setList) share() {
	s := l.shell
	share := func() { s.shareLevels(l.set.Entry, l.set.Title(), l.set.Text()) }
	i := slices.IndexFunc(l.set.Parts, func(part string) bool { return l.isExamined(part) && !l.findings[part].Sound })
	if i < 0 {
		share()
		return
	}
	why := s.Word(l.findings[l.set.Parts[i]].Words)
	s.ask(view.Dialog{Title: s.Say("Number %d is not finished", i+1), Lines: []string{why}},
		answer{key: engine.KeyEnter, label: s.Say("share anyway"), then: share})
}

func (l *setList) rename() {
	l.shell.askText(textRequest{
		title:     l.shell.Say("Rename the set"),
		text:      l.set.Title(),
		maxLength: maxSetTitle,
		accept: func(title string) error {
			if strings.Trim(title, ". ") == "" {
				return lang.Errorf("A set needs a name.")
			}
			l.set.Rename(title)
			l.rebuild()
			return nil
		},
	})
}

func (s *Shell) shareLevels(entry *library.Entry, title, text string) {
	s.openShare(links.Content{Kind: links.Levels, Mode: entry.ID, Title: title, Text: text})
}
