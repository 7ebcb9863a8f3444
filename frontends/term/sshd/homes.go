package sshd

import (
	"io/fs"
	"os"
	"path/filepath"

	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/lang"
)

// home is where a visit's files go.
type home struct {
	folder string      // empty for a guest
	notice lang.Phrase // what the player should know of it, if anything
}

// homeOf finds a player's folder, or the reason why they must play as a guest.
func (s *Server) homeOf(player identity, modes []engine.Mode) home {
	if player.hash == "" {
		return home{notice: lang.Phrasef("You came without an SSH key, so your records last only for this visit.")}
	}
	players := filepath.Join(s.config.Folder, "players")
	folder := filepath.Join(players, player.hash)
	if player.certificateHash != "" {
		earlier := filepath.Join(players, player.certificateHash)
		err := s.moveHome(earlier, folder, modes)
		if err != nil {
			s.config.Log.Warn("a certificate's files stay in its own folder", "folder", earlier, "error", err)
			folder = earlier
		}
	}
	size, isKnown := sizeOf(folder)
	switch {
	case size > s.limits.playerBytes:
		return home{notice: lang.Phrasef("Your files fill their room on this server, so this visit is not kept.")}
	case isKnown:
		return home{folder: folder}
	case countOf(players) >= s.limits.keptPlayers:
		return home{notice: lang.Phrasef("This server has no room for more players' files, so this visit is not kept.")}
	}
	// A client offers its keys in an order of its own, so a player who has several must learn which one counted.
	return home{
		folder: folder,
		notice: lang.Phrasef("A first visit: your records are kept for the SSH key %s", player.fingerprint),
	}
}

// moveHome gives a key the folder that an earlier server named by its certificate, if there is one. Where the key
// has a folder too, the two are merged as by Export and Import, and the old one is kept under another name.
func (s *Server) moveHome(from, to string, modes []engine.Mode) error {
	s.moving.Lock()
	defer s.moving.Unlock()
	if !exists(from) {
		return nil
	}
	if !exists(to) {
		return os.Rename(from, to)
	}
	progress, err := store.Open(from, modes...).Export()
	if err != nil {
		return err
	}
	merged := store.Open(to, modes...)
	_, err = merged.Import(progress)
	if err != nil {
		return err
	}
	err = merged.Flush()
	if err != nil {
		return err
	}
	return os.Rename(from, from+".merged")
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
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
