package screens

import (
	"puyo64/internal/store"
	"puyo64/lang"
	"puyo64/view"
)

// The name of an exported file is this, the date and ".json".
const exportPrefix = "puyo64-progress"

// transferItems offers to carry the player's progress to another browser or computer, or from one.
// How a file is given and taken differs by platform: see transfer_disk.go and transfer_js.go.
func (s *Shell) transferItems() []item {
	if s.platform.IsRemote || s.library.Store.IsGuest() { // the machine's files are not the player's
		return nil
	}
	return []item{
		heading(s.Say("Your progress")),
		link(s.Say("Export"),
			s.Say("Put your records, saved games, puzzles and settings in one file."), s.offerExport),
		link(s.Say("Import"),
			s.Say("Merge in a file that was exported elsewhere. Nothing here is lost."), s.offerImport),
	}
}

func (s *Shell) exportName() string {
	return exportPrefix + s.library.Now().Format("-2006-01-02-150405") + ".json"
}

// importProgress merges an exported file, and says what it brought.
func (s *Shell) importProgress(name string, data []byte) error {
	s.Save() // a game in play takes part in the merge
	imported, err := s.library.Import(data)
	if err != nil {
		return lang.Errorf("%s %w", name, err)
	}
	s.endRefusal()
	s.toMainMenu()
	s.tell(view.Dialog{Mood: view.Glad, Title: s.Say("Imported"), Lines: s.describeImport(imported)})
	return nil
}

func (s *Shell) describeImport(imported store.Imported) []string {
	if imported == (store.Imported{}) {
		return []string{s.Say("All of its games were here already.")}
	}
	return []string{
		s.Count(imported.Games, "%d more game in your records", "%d more games in your records"),
		s.Count(imported.Saves, "%d saved game to continue", "%d saved games to continue"),
		s.Count(imported.Documents, "%d file of puzzles, levels or rules", "%d files of puzzles, levels or rules"),
	}
}
