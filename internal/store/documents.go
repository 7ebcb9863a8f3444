package store

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"puyo64/textfile"
)

// A document is an ordinary text file that the player has opened or made, such as a collection of
// levels or a rules file. Its kind is a folder, such as a mode's ID, and its name is its file's.

// maxNameRunes keeps a name in any script within a file system's 255 bytes.
const maxNameRunes = 56

var (
	unsafeInName = regexp.MustCompile(`[/\\:*?"<>|]`)
	deviceName   = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`) // Windows reserves these
)

// DocumentName returns the nearest name to a title that is safe on every file system.
func DocumentName(title string) string {
	name := []rune(unsafeInName.ReplaceAllString(textfile.Printable(title), "_"))
	safe := strings.Trim(string(name[:min(len(name), maxNameRunes)]), ". ")
	if safe == "" || deviceName.MatchString(safe) {
		return DocumentName("_" + safe)
	}
	return safe
}

func documentFolder(kind string) string { return path.Join(documentsFolder, DocumentName(kind)) }

func documentFile(kind, name string) string {
	return path.Join(documentFolder(kind), DocumentName(name))
}

// Documents returns the names of the documents of a kind, in order.
func (s *Store) Documents(kind string) []string {
	var names []string
	for _, file := range s.documentFiles() {
		if path.Dir(file) == documentFolder(kind) {
			names = append(names, path.Base(file))
		}
	}
	return names
}

// documentFiles lists the files of all documents, as they will be once every change is written.
func (s *Store) documentFiles() []string {
	files := slices.AppendSeq(s.files.list(documentsFolder), maps.Keys(s.documents))
	files = slices.DeleteFunc(files, func(file string) bool {
		text, changed := s.documents[file]
		return changed && text == nil
	})
	slices.Sort(files)
	return slices.Compact(files)
}

// Document returns a document's text.
func (s *Store) Document(kind, name string) (string, error) {
	file := s.findDocument(kind, name)
	text, changed := s.documents[file]
	if changed && text == nil {
		return "", fs.ErrNotExist
	}
	if changed {
		return *text, nil
	}
	data, err := s.files.read(file)
	return textfile.Decode(data), err
}

// findDocument allows for a file that the player has put in the folder under a name of their own.
func (s *Store) findDocument(kind, name string) string {
	if name != DocumentName(name) && slices.Contains(s.Documents(kind), name) {
		return path.Join(documentFolder(kind), name)
	}
	return documentFile(kind, name)
}

// AddDocument keeps a text and returns its name. It overwrites nothing: a name that another text
// has is given a number. A text that is there already under that name is kept once.
func (s *Store) AddDocument(kind, name, text string) string {
	taken := s.Documents(kind)
	for n := 1; ; n++ {
		candidate := numbered(DocumentName(name), n)
		// Some file systems ignore letter case.
		i := slices.IndexFunc(taken, func(other string) bool { return strings.EqualFold(other, candidate) })
		if i < 0 {
			s.PutDocument(kind, candidate, text)
			return candidate
		}
		there, err := s.Document(kind, taken[i])
		if err == nil && there == textfile.Decode([]byte(text)) {
			return taken[i]
		}
	}
}

// numbered returns the nth name to try: "set.txt", "set 2.txt" and so on.
func numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	const maxExtension = 8
	extension := path.Ext(name)
	if len(extension) > maxExtension {
		extension = ""
	}
	suffix := fmt.Sprintf(" %d%s", n, extension)
	stem := []rune(strings.TrimSuffix(name, extension))
	return DocumentName(string(stem[:min(len(stem), maxNameRunes-len(suffix))]) + suffix)
}

// PutDocument replaces a document's text, or makes the document. It may be called on every edit.
func (s *Store) PutDocument(kind, name, text string) {
	file := s.findDocument(kind, name)
	shown := textfile.Decode([]byte(text))
	s.apply(&change{
		file:  file,
		whole: true,
		show:  func() { s.documents[file] = &shown },
		write: func() error { return s.files.write(file, []byte(shown)) },
	})
}

// RemoveDocument deletes a document.
func (s *Store) RemoveDocument(kind, name string) {
	file := s.findDocument(kind, name)
	s.apply(&change{
		file:  file,
		whole: true,
		show:  func() { s.documents[file] = nil },
		write: func() error { return s.files.remove(file) },
	})
}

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
