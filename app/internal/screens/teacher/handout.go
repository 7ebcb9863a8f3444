package teacher

import (
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/download"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/store"
)

// handout offers the ways in which a set reaches a class.
type handout struct {
	ui.Menu
	entry *library.Entry
	// The sheet is made ahead, because a browser opens a tab only during the key or the tap that asks for it.
	sheet    string
	sheetErr error
}

// OpenHandout shows the link, the QR code and the sheet of a set. The library must have a trainer.
func OpenHandout(s *ui.Shell, entry *library.Entry) {
	h := &handout{entry: entry}
	title, levels := entry.Collection().Title, entry.LevelList()
	h.Menu = ui.Menu{Shell: s, Title: title, Build: h.buildItems}
	h.Subtitle = s.Count(len(levels), "%d puzzle, kept under Opened", "%d puzzles, kept under Opened")
	s.Open(h)
	trainer, language := s.Library.Trainer(), s.Language
	s.StartJob(h, func(j *ui.Job) {
		j.KeepGoing()
		sheet, err := trainer.Sheet(title, levels, language, j.KeepGoing)
		j.Post(func() {
			h.sheet = sheet
			h.sheetErr = err
			h.Rebuild()
		})
	})
}

func (h *handout) buildItems() []ui.Item {
	s := h.Shell
	detail := s.Say("Pupils open it, play, and send you one line each.")
	items := []ui.Item{ui.Link(s.Say("Link and QR code"), detail, func() { s.Go(to.Link{Content: h.entry.Collection()}) })}
	if download.IsPossible(s) {
		items = append(items, h.sheetItem())
	}
	items = append(items,
		ui.Link(s.Say("Try it"), s.Say("See what the class will see."), func() { s.Go(to.Levels{Entry: h.entry}) }),
		offer.CheckHandIns(s),
	)
	return append(items, offer.PageAddress(s)...)
}

func (h *handout) sheetItem() ui.Item {
	s := h.Shell
	row := ui.Link(s.Say("Sheet to print"), s.Say("The answers have a page of their own."), nil)
	switch {
	case h.sheetErr != nil:
		row.Detail = s.Explain(h.sheetErr)
	case h.sheet == "":
		row.Value = "…"
	default:
		row.Value = s.Say("ready")
		row.Choose = func() {
			download.Show(s, download.File{
				Name: store.NameForTitle(h.Title, ".html"), Type: "text/html", Data: []byte(h.sheet),
				Asking: row.Label, Done: s.Say("Saved"), Next: s.Say("Open it in a browser, and print it."),
			})
		}
	}
	return row
}
