package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/view"
)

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
