package program

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/textfile"
)

// Stdin is the file name that stands for standard input.
const Stdin = "-"

// Read returns the whole of a file that the command line names. A link in a name's place is its own text.
func Read(name string, stdin io.Reader) ([]byte, error) {
	switch {
	case name == Stdin:
		return textfile.Read(stdin)
	case IsLink(name):
		return []byte(name), nil
	}
	return textfile.ReadFile(name)
}

// Load is [Read], but in place of a link, or of a file that holds one, it returns the file that the link stands for.
func Load(name string, stdin io.Reader, modes []engine.Mode) ([]byte, error) {
	data, err := Read(name, stdin)
	if err != nil {
		return nil, err
	}
	if !IsLink(name) && !links.Carries(Title(name), data, modes) {
		return data, nil
	}
	content, err := links.Decode(textfile.Decode(data), modes)
	if err != nil {
		return nil, err
	}
	return content.File()
}

// IsLink reports whether an argument is a link, and not the name of a file.
func IsLink(name string) bool {
	_, err := os.Stat(name)
	return err != nil && links.In(name)
}

// shortName returns what to call a file in a message.
func shortName(name string) string {
	switch {
	case name == Stdin:
		return "standard input"
	case IsLink(name):
		return "the link"
	}
	return name
}

// InFile puts a file's name before an error about it. It returns nil for nil.
func InFile(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", shortName(name), err)
}

// Expand replaces each pattern such as *.json by the files that it matches, which the shells of Windows leave to
// the program. A name that exists, or that matches nothing, stays as it is.
func Expand(names []string) []string {
	var files []string
	for _, name := range names {
		_, err := os.Stat(name)
		matches, _ := filepath.Glob(name) // A malformed pattern matches nothing.
		if err == nil || len(matches) == 0 {
			matches = []string{name}
		}
		files = append(files, matches...)
	}
	return files
}

// Title returns the name by which what a file holds may be known, which standard input and a link do not give.
func Title(name string) string {
	if name == Stdin || IsLink(name) {
		return ""
	}
	return filepath.Base(name)
}
