// Package download hands the player a file: as a browser's download, or at a path that they type.
package download

import "puyo64/app/internal/screens/ui"

// File is something for the player to keep.
type File struct {
	Name string // that is suggested, with its extension
	Type string // its media type, such as "text/csv"
	Data []byte

	Asking, Done string // the titles of the dialogs before and after it is saved
	Next         string // a sentence on what to do with it
}

// IsPossible reports whether the machine's files are the player's. Over SSH they are the server's.
func IsPossible(s *ui.Shell) bool { return !s.Platform.IsRemote && !s.Library.Store.IsGuest() }
