package store

import (
	"cmp"
	"encoding/hex"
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

// maxNameBytes keeps a name, with a number after it, within a file system's 255 bytes.
const maxNameBytes = 240

// unsafeInName are the characters that some file system refuses. A name has each as a percent escape.
const unsafeInName = `/\:*?"<>|`

// deviceName matches the names that Windows reserves.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)

// documentName returns the nearest name to the given one that is safe on every file system.
// It leaves a safe name as it is.
func documentName(name string) string {
	var safe strings.Builder
	name = strings.TrimRight(strings.TrimSpace(textfile.Printable(name)), ". ")
	for i, char := range name {
		isBadStart := i == 0 && (char == '.' || deviceName.MatchString(name))
		if isBadStart || strings.ContainsRune(unsafeInName, char) {
			fmt.Fprintf(&safe, "%%%02X", char)
		} else {
			safe.WriteRune(char)
		}
	}
	return cmp.Or(withSuffix(safe.String(), ""), "_")
}

// withSuffix puts a suffix before a name's extension, and shortens the name if there is no room.
func withSuffix(name, suffix string) string {
	const maxExtension = 8
	extension := path.Ext(name)
	if len(extension) > maxExtension {
		extension = ""
	}
	stem := strings.TrimSuffix(name, extension)
	room := maxNameBytes - len(suffix+extension)
	if len(stem) > room {
		stem = strings.TrimRight(strings.ToValidUTF8(stem[:room], ""), ". ")
	}
	return stem + suffix + extension
}

// escaped matches the escapes that names are made with: the unsafe characters, the percent sign itself, and at the
// start a dot or a device's first letter.
var escaped = regexp.MustCompile(`%(2[25AF]|3[ACEF]|[57]C)|^%(2E|[4-7][0-9A-F])`)

// NameForTitle returns the name of a document from which [DocumentTitle] gives the title back.
func NameForTitle(title, extension string) string {
	title = escaped.ReplaceAllStringFunc(title, func(escape string) string { return "%25" + escape[1:] })
	return documentName(title + extension)
}

// DocumentTitle returns the title that a file's name stands for.
func DocumentTitle(name string) string {
	return escaped.ReplaceAllStringFunc(strings.TrimSuffix(name, path.Ext(name)), func(escape string) string {
		char, _ := hex.DecodeString(escape[1:]) // The pattern allows only hexadecimal digits.
		return string(char)
	})
}

func documentFolder(kind string) string { return path.Join(documentsFolder, documentName(kind)) }

func documentFile(kind, name string) string {
	return path.Join(documentFolder(kind), documentName(name))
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
	if name != documentName(name) && slices.Contains(s.Documents(kind), name) {
		return path.Join(documentFolder(kind), name)
	}
	return documentFile(kind, name)
}

// AddDocument keeps a text and returns its name. It overwrites nothing: a name that another text
// has is given a number. A text that is there already under that name is kept once.
func (s *Store) AddDocument(kind, name, text string) string {
	return s.newShelf().add(kind, name, text)
}

// shelf adds documents, and lists the folders and reads each file only once, however many it adds.
type shelf struct {
	store *Store
	taken map[string]string    // the files, by their lower case, because some file systems ignore case
	tried map[string]int       // how many numbers have been tried after each name
	kept  map[[2]string]string // the name that a text has, by the name that it asked for and the text
}

func (s *Store) newShelf() *shelf {
	sh := &shelf{store: s, taken: map[string]string{}, tried: map[string]int{}, kept: map[[2]string]string{}}
	for _, file := range s.documentFiles() {
		sh.taken[strings.ToLower(file)] = file
	}
	return sh
}

func (sh *shelf) add(kind, name, text string) string {
	name = documentName(name)
	wanted := strings.ToLower(documentFile(kind, name))
	key := [2]string{wanted, textfile.Decode([]byte(text))}
	for sh.kept[key] == "" {
		sh.tried[wanted]++
		candidate := documentFile(kind, numbered(name, sh.tried[wanted]))
		file, isTaken := sh.taken[strings.ToLower(candidate)]
		if !isTaken {
			file = candidate
			sh.taken[strings.ToLower(file)] = file
			sh.store.PutDocument(kind, path.Base(file), text)
		}
		there, err := sh.store.Document(kind, path.Base(file))
		if err == nil {
			sh.kept[[2]string{wanted, there}] = path.Base(file)
		}
		if !isTaken {
			return path.Base(file)
		}
	}
	return sh.kept[key]
}

// numbered returns the nth name to try: "set.txt", "set 2.txt" and so on.
func numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	return withSuffix(name, fmt.Sprintf(" %d", n))
}

// RenameDocument changes the letter case of a document's name. On a file system that ignores case the two names are
// one file, so a copy and a removal would lose it.
func (s *Store) RenameDocument(kind, from, to string) {
	text, err := s.Document(kind, from)
	if err != nil {
		return
	}
	old, file := s.findDocument(kind, from), documentFile(kind, to)
	s.apply(&change{
		file: file,
		show: func() {
			s.documents[old] = nil
			s.documents[file] = &text
		},
		write: func() error {
			if !s.files.exists(old) { // Another copy of the game has removed it.
				return s.files.write(file, []byte(text))
			}
			return s.files.rename(old, file)
		},
	})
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
