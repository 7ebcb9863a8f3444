package store

import "strings"

// RefreshDocuments is [Store.Refresh] for the documents alone. It reads nothing, so it may be
// called before every edit.
func (s *Store) RefreshDocuments() {
	clear(s.documents)
	for _, c := range s.writer.pending() {
		if strings.HasPrefix(c.file, documentsFolder+"/") {
			c.show()
		}
	}
}
