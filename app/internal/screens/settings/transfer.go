package settings

import (
	"puyo64/app/internal/screens/download"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/store"
	"puyo64/lang"
	"puyo64/view"
)

// The name of an exported file is this, the date and ".json".
const exportPrefix = "puyo64-progress"

// transferItems offers to carry the player's progress to another browser or computer, or from one.
// How a file is taken differs by platform: see transfer_disk.go and transfer_js.go.
func transferItems(s *ui.Shell) []ui.Item {
	if !download.IsPossible(s) {
		return nil
	}
	return []ui.Item{
		ui.Heading(s.Say("Your progress")),
		ui.Link(s.Say("Export"),
			s.Say("Put your records, saved games, puzzles and settings in one file."), func() { offerExport(s) }),
		ui.Link(s.Say("Import"),
			s.Say("Merge in a file that was exported elsewhere. Nothing here is lost."), func() { offerImport(s) }),
	}
}

func offerExport(s *ui.Shell) {
	data, err := s.Library.Store.Export()
	if err != nil {
		s.NotifyError(err)
		return
	}
	download.Save(s, download.File{
		Name:   exportPrefix + s.Library.Now().Format("-2006-01-02-150405") + ".json",
		Type:   "application/json",
		Data:   data,
		Asking: s.Say("Export your progress"),
		Done:   s.Say("Exported"),
		Next:   s.Say("Choose Import in Settings, in any other browser or on any other computer."),
	})
}

// Import merges an exported file, and says what it brought.
func Import(s *ui.Shell, name string, data []byte) error {
	s.Save() // a game in play takes part in the merge
	imported, err := s.Library.Import(data)
	if err != nil {
		return lang.Errorf("%s %w", name, err)
	}
	chooseLanguage(s)
	s.EndRefusal()
	s.Go(to.Home{})
	ui.Tell(s, view.Dialog{Mood: view.Glad, Title: s.Say("Imported"), Lines: describeImport(s, imported)})
	return nil
}

func describeImport(s *ui.Shell, imported store.Imported) []string {
	if imported == (store.Imported{}) {
		return []string{s.Say("All of its games were here already.")}
	}
	var lines []string
	add := func(count int, line string) {
		if count > 0 {
			lines = append(lines, line)
		}
	}
	add(imported.Games, s.Count(imported.Games, "%d more game in your records", "%d more games in your records"))
	add(imported.Saves, s.Count(imported.Saves, "%d saved game to continue", "%d saved games to continue"))
	add(imported.Documents, s.Count(imported.Documents, "%d file of puzzles, levels or rules", "%d files of puzzles, levels or rules"))
	add(imported.Tries, s.Count(imported.Tries, "%d more puzzle in your practice", "%d more puzzles in your practice"))
	return lines
}
