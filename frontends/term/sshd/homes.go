package sshd

import (
	"io/fs"
	"os"
	"path/filepath"

	"puyo64/lang"
)

// homeOf returns the folder for the files of a key's owner. If they must play as a guest, it
// returns "" and the reason.
func (s *Server) homeOf(key string) (home string, whyGuest lang.Phrase) {
	if key == "" {
		return "", lang.Phrasef("You came without an SSH key, so your records last only for this visit.")
	}
	players := filepath.Join(s.config.Folder, "players")
	home = filepath.Join(players, key)
	size, isKnown := sizeOf(home)
	if size > s.limits.playerBytes {
		return "", lang.Phrasef("Your files fill their room on this server, so this visit is not kept.")
	}
	if !isKnown && countOf(players) >= s.limits.keptPlayers {
		return "", lang.Phrasef("This server has no room for more players' files, so this visit is not kept.")
	}
	return home, lang.Phrase{}
}

// sizeOf adds up the files in a folder, and reports whether there is such a folder.
func sizeOf(folder string) (size int64, exists bool) {
	_ = filepath.Walk(folder, func(_ string, file fs.FileInfo, _ error) error {
		if file != nil { // else another session of the same player has just removed it
			size += file.Size()
			exists = true
		}
		return nil
	})
	return size, exists
}

func countOf(folder string) int {
	entries, _ := os.ReadDir(folder) // there is none before the first player
	return len(entries)
}
