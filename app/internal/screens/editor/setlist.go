package editor

import (
	"cmp"
	"fmt"
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/view"
)

// setList is the menu of one collection that is being made.
type setList struct {
	ui.Menu
	set      *library.LevelSet
	findings map[string]engine.Finding // by part, as far as they are known
}

func newSetList(s *ui.Shell, set *library.LevelSet) *setList {
	l := &setList{set: set, findings: map[string]engine.Finding{}}
	l.Menu = ui.Menu{Shell: s, Build: l.buildItems, Decorate: l.preview}
	return l
}

// Enter has each level examined in the background.
func (l *setList) Enter() {
	l.Rebuild()
	l.Shell.CancelJobs(l)
	editor := l.set.Entry.Editor()
	unknown := slices.DeleteFunc(slices.Clone(l.set.Parts), l.isExamined)
	l.Shell.StartJob(l, func(j *ui.Job) {
		for _, part := range unknown {
			if !j.KeepGoing() {
				return
			}
			finding := editor.Examine(part, j.KeepGoing)
			j.Post(func() { l.learn(part, finding) })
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
	if i >= 0 && i < len(l.Items) {
		l.Items[i] = l.levelItem(i)
	}
}

func (l *setList) buildItems() []ui.Item {
	s := l.Shell
	l.Title = textfile.Printable(l.set.Title())
	l.Subtitle = s.Say("Saved as you go")
	var items []ui.Item
	for i := range l.set.Parts {
		items = append(items, l.levelItem(i))
	}
	items = append(items, ui.Link(s.Say("Add another"), "", func() { l.edit(len(l.set.Parts), "") }))
	if len(l.set.Parts) == 0 {
		items[0].Label = s.Say("Begin the first")
		return items
	}
	return append(items,
		ui.Link(s.Say("Play the set"), "", func() { s.Go(to.Document{Document: l.set.Document()}) }),
		ui.Link(s.Say("Share the set"), s.Say("One link holds them all."), l.share),
		ui.Link(s.Say("Rename the set"), "", l.rename),
	)
}

func (l *setList) levelItem(i int) ui.Item {
	s, part := l.Shell, l.set.Parts[i]
	board, _ := l.picture(i)
	label := fmt.Sprintf("%d  %s", i+1, cmp.Or(board.Title, s.Say("Untitled")))
	row := ui.Link(label, "", func() { l.edit(i, part) })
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
	board.Language = l.Shell.Language
	draft.Picture(&board)
	return board, true
}

func (l *setList) preview(picture *view.Screen) {
	board, ok := l.picture(l.Selected)
	if ok {
		board.Title = ""
		picture.Boards = []view.Board{board}
	}
}

// edit opens the editor on a part, which is to be the level at i.
func (l *setList) edit(i int, part string) {
	draft, err := l.set.Entry.Editor().Open(part)
	if err != nil {
		l.Shell.Notify(l.Shell.Say("This one must be mended in its file: %v", err))
		return
	}
	if part != "" { // the editor solves a level, and lets it be tried at no cost
		l.Shell.Library.NoteHelp(l.set.Entry, engine.Setup{Level: i + 1, Text: part}, store.Solution)
	}
	l.Shell.CancelJobs(l)
	l.Selected = i
	l.Shell.Open(&editor{shell: l.Shell, set: l.set, index: i, draft: draft, text: draft.Text()})
}

// share first asks about a level that is known to be no good, or is not yet known to be good.
func (l *setList) share() {
	s := l.Shell
	anyway := ui.Answer{Key: engine.KeyEnter, Label: s.Say("share anyway"), Then: func() {
		shareLevels(s, l.set.Entry, l.set.Title(), l.set.Text())
	}}
	unsound := slices.IndexFunc(l.set.Parts, func(part string) bool { return l.isExamined(part) && !l.findings[part].Sound })
	unknown := slices.IndexFunc(l.set.Parts, func(part string) bool { return !l.isExamined(part) })
	switch {
	case unsound >= 0:
		why := s.Word(l.findings[l.set.Parts[unsound]].Words)
		ui.Ask(s, view.Dialog{Title: s.Say("Number %d is not finished", unsound+1), Lines: []string{why}}, anyway)
	case unknown >= 0:
		why := s.Say("It may have no solution. The list says so when the search is done.")
		ui.Ask(s, view.Dialog{Title: s.Say("Number %d is still being checked", unknown+1), Lines: []string{why}}, anyway)
	default:
		anyway.Then()
	}
}

func (l *setList) rename() {
	ui.AskText(l.Shell, ui.TextRequest{
		Title:     l.Shell.Say("Rename the set"),
		Text:      l.set.Title(),
		MaxLength: maxSetTitle,
		Accept: func(title string) error {
			title = textfile.Name(title, maxSetTitle)
			if title == "" {
				return lang.Errorf("A set needs a name.")
			}
			l.set.Rename(title)
			l.Rebuild()
			return nil
		},
	})
}
